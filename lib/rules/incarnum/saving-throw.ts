import { type Dice, sum } from "@/lib/dice/dice";
import { certain, type Distribution, die, joined, mapped } from "@/lib/dice/odds";
import { Refusal } from "@/lib/refusal";
import { type Ability, sidesOf } from "@/lib/rules/fifth-edition";
import type { Rulings } from "@/lib/rules/pack/rulings";
import type { Changed } from "@/lib/rules/pack/tag-changes";
import { spendWhisperBonus } from "./dark-whispers";
import type { SaveEvent } from "./events";
import { half, type SaveToggles, type Soul, type SoulOutcome } from "./soul";

/** What is special about one save. Anything left out comes from the character's toggles. */
export interface SaveOptions extends Partial<SaveToggles> {
  /** Bardic Inspiration and the like, as "d6". */
  bonusDice?: string[];
  /** Replaces the sheet's save bonus, for a changed form. */
  saveBonus?: number;
  useWhisper?: boolean;
}

/** Everything about a save that is known before the dice, shared by the roll, the odds and the typed-dice form. */
export interface SavePlan {
  ability: Ability;
  mode: SaveEvent["mode"];
  bonus: number;
  dice: { label: string; sides: number; sign: 1 | -1 }[];
  flats: SaveEvent["extras"];
  usesWhisper: boolean;
}

export const WHISPER_LABEL = "Whisper";

export function planSave(soul: Soul, ability: Ability, options: SaveOptions, rules: Rulings): SavePlan {
  const { advantage, disadvantage, bless, bane, flat } = { ...soul.toggles, ...options };
  const hindered = disadvantage || (rules.edition === "2014" && soul.exhaustion >= 3);
  if (options.useWhisper && soul.whisperBonus === null) {
    throw new Refusal("no_whisper_bonus", "Dark Whispers: there is no bonus waiting to be used.");
  }

  const dice: SavePlan["dice"] = [];
  if (bless) dice.push({ label: "Bless", sides: 4, sign: 1 });
  if (bane) dice.push({ label: "Bane", sides: 4, sign: -1 });
  for (const extra of options.bonusDice ?? []) dice.push({ label: extra, sides: sidesOf(extra), sign: 1 });

  const flats = [
    { label: "bonus", value: flat },
    { label: WHISPER_LABEL, value: options.useWhisper ? (soul.whisperBonus ?? 0) : 0 },
    { label: "Exhaustion", value: rules.edition === "2024" ? -2 * soul.exhaustion : 0 },
  ].filter(({ value }) => value !== 0);

  const mode = advantage === hindered ? "normal" : advantage ? "advantage" : "disadvantage";
  const bonus = options.saveBonus ?? soul.saves[ability];
  return { ability, mode, bonus, dice, flats, usesWhisper: options.useWhisper ?? false };
}

const keep = (plan: SavePlan): ((...faces: number[]) => number) => (plan.mode === "advantage" ? Math.max : Math.min);

/** A tie saves, and a natural 1 or 20 is nothing special. */
export function savingThrow(
  soul: Soul,
  plan: SavePlan,
  against: number | Changed,
  dice: Dice,
): SoulOutcome & { succeeded: boolean } {
  const { value: dc, working } = typeof against === "number" ? { value: against, working: {} } : against;
  const { state, events } = plan.usesWhisper ? spendWhisperBonus(soul, "used") : { state: soul, events: [] };
  if (dice.branches) return { state, events, succeeded: dice.branches.pick(() => saveDistribution(plan, dc)) === 1 };

  const d20s = [dice.roll(1, 20, "save")];
  if (plan.mode !== "normal") d20s.push(dice.roll(1, 20, "second save"));
  const kept = keep(plan)(...d20s.map((roll) => roll.total));

  const rolled = plan.dice.map(({ label, sides, sign }, index) => {
    const twins = plan.dice.slice(0, index).filter((other) => other.label === label).length;
    return { label, value: sign * dice.roll(1, sides, `${label} ${twins + 1}`).total };
  });
  const extras = [...rolled, ...plan.flats];
  const total = kept + plan.bonus + sum(extras.map(({ value }) => value));
  const succeeded = total >= dc;

  const { ability, mode, bonus } = plan;
  const save: SaveEvent = { type: "save", ability, dc, ...working, mode, d20s, kept, bonus, extras, total, succeeded };
  return { state, events: [save, ...events], succeeded };
}

/** How much of a loss is left after a successful save. */
export type OnSuccess = "half" | "none";

export function lossAfterSave(total: number, onSuccess: OnSuccess, succeeded: boolean): number {
  if (!succeeded) return total;
  return onSuccess === "half" ? half(total) : 0;
}

/** 1 for each way to save, and 0 for each way to fail. */
function saveDistribution(plan: SavePlan, dc: number): Distribution {
  const d20 = plan.mode === "normal" ? die(20) : joined(die(20), die(20), keep(plan));
  const extras = plan.dice.reduce(
    (soFar, { sides, sign }) => joined(soFar, die(sides), (total, face) => total + sign * face),
    certain(plan.bonus + sum(plan.flats.map(({ value }) => value))),
  );
  return mapped(
    joined(d20, extras, (a, b) => a + b),
    (total) => (total >= dc ? 1 : 0),
  );
}
