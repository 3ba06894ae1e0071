import { dequal } from "dequal";
import { type DiceBox, saveBoxes, termBoxes } from "@/components/features/soul/typed-faces";
import type { Amendment } from "@/lib/campaign/schema/amendment";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { readAmount } from "@/lib/dice/notation";
import { isRefusal } from "@/lib/refusal";
import type { SaveEvent } from "@/lib/rules/incarnum/events";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { NO_TOGGLES } from "@/lib/rules/incarnum/soul";
import type { Rulings } from "@/lib/rules/pack/rulings";
import { counted, signed } from "@/lib/words/terms";

type Save = NonNullable<Amendment["save"]>;

export const PLAIN_SAVE = { ...NO_TOGGLES, bonusDice: [], useWhisper: false } satisfies Save;

function differing<Values extends object>(was: Values, now: Values): Values {
  const same = (a: unknown, b: unknown): boolean => (typeof a === "object" ? dequal(a, b) : String(a) === String(b));
  const changed = Object.entries(now).filter(
    ([key, value]) => value !== undefined && !same(was[key as keyof Values], value),
  );
  return Object.fromEntries(changed) as Values;
}

/** Only what differs from the entry, so that a choice switched on and off again is no change. */
export function changesFrom(was: Amendment, { save: chosen = {}, ...others }: Amendment): Amendment {
  const save = differing<Save>({ ...PLAIN_SAVE, ...was.save }, chosen);
  const changes = differing<Amendment>(
    { waived: false, fumbled: false, damage: 0, targetIds: [], tags: [], ...was },
    others,
  );
  return { ...changes, ...(Object.keys(save).length > 0 && { save }) };
}

/** The dice that the amended save needs and has not rolled. */
export function newSaveBoxes(
  saved: SaveEvent,
  saver: OwnCharacter,
  was: Save,
  now: Save,
  reroll: boolean,
  rulings: Rulings,
): DiceBox[] {
  // Exhaustion gave disadvantage if the save's mode was worse than its toggles explain. If Dis was on as well, the
  // entry cannot show that, so the character's present Exhaustion is used.
  const hindered = was.disadvantage
    ? planSave(saver, saved.ability, PLAIN_SAVE, rulings).mode === "disadvantage"
    : saved.mode !== (was.advantage ? "advantage" : "normal");
  const choices = { ...now, useWhisper: false, disadvantage: hindered || !!now.disadvantage };
  const plan = planSave({ ...saver, exhaustion: 0, toggles: NO_TOGGLES }, saved.ability, choices, rulings);
  const d20s = ["d20", "2nd d20"].slice(0, reroll ? 0 : saved.d20s.length);
  const rolled = [...d20s, ...saved.extras.map(({ label }) => label)];
  return saveBoxes(plan).filter(({ label }) => !rolled.includes(label));
}

/** Boxes for a drain's dice and then its damage's, or what is wrong with either. */
export function drainBoxes({ amount = 0, damage = 0 }: Pick<Amendment, "amount" | "damage">): DiceBox[] | string {
  const [drain, harm] = [readAmount(amount), readAmount(damage)];
  if (isRefusal(drain)) return drain.message;
  if (isRefusal(harm)) return `Damage: ${harm.message}`;
  return [...termBoxes(drain), ...termBoxes(harm).map((box) => ({ ...box, label: `${box.label} HP` }))];
}

const TOGGLE_NAMES = {
  advantage: "advantage",
  disadvantage: "disadvantage",
  bless: "Bless",
  bane: "Bane",
  useWhisper: "the Whisper’s bonus",
} as const;

/** What a player asks to change: "level 3, with Bless". */
export function describeAmendment({
  changes,
  reroll,
  faces,
}: Pick<CommandOf<"amend">, "changes" | "reroll" | "faces">): string {
  const { level, save = {} } = changes;
  const toggles = Object.entries(TOGGLE_NAMES).map(([key, name]) => {
    const on = save[key as keyof typeof TOGGLE_NAMES];
    return on !== undefined && `${on ? "with" : "without"} ${name}`;
  });
  return [
    level !== undefined && `level ${level}`,
    changes.targetIds && `on ${counted(changes.targetIds.length, "target")}`,
    ...toggles,
    save.flat !== undefined && `a flat ${signed(save.flat)}`,
    save.bonusDice && `bonus dice: ${save.bonusDice.join(", ") || "none"}`,
    save.saveBonus !== undefined && `save bonus ${signed(save.saveBonus)}`,
    reroll && "a reroll",
    faces?.length && `typed dice ${faces.map((face) => (typeof face === "number" ? face : face.total)).join(", ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}
