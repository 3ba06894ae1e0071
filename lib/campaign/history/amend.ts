import type { Rolls } from "@/lib/dice/dice";
import { Refusal } from "@/lib/refusal";
import { ask } from "../handlers/requests";
import type { Played } from "../play";
import type { Amendment } from "../schema/amendment";
import { type CommandOf, commandSchema } from "../schema/commands";
import type { FactOf } from "../schema/entry";
import { parse } from "../schema/parse";
import type { Seat } from "../schema/seats";
import { forbidden } from "../seats/permissions";
import { controls } from "../state";
import type { Turn } from "../turn";
import { amendableIn, saverIn, savesIn } from "./amendable";
import { asSent, eventsOf, type PlayInEntry, playsIn } from "./plays";
import type { Rewind } from "./take-back";

export const askTheDm = (): Refusal =>
  forbidden("You can change the bonuses, the level and whom the spell is on. Ask the DM for anything else.");

export const notYourSave = (): Refusal => forbidden("You can amend only your own saving throws.");

/** Call this before any other check of the entry, since another refusal could tell a player what a secret entry is. */
export function checkOwnSave(seat: Seat, rewind: Rewind | null, version: number): void {
  if (!rewind?.entries) return;
  const isOwn = rewind.entries.flatMap(playsIn).some((told) => {
    const saver =
      told.play.version === version &&
      saverIn(
        told.play,
        eventsOf(told).filter(({ sight }) => sight !== "dm"),
      );
    return saver && controls(seat, saver.id);
  });
  if (!isOwn) throw notYourSave();
}

/** Players may fix the bonus or level of their own save, but not make it vanish: that would be a free reroll. */
function checkPlayerAmendment(seat: Seat, target: PlayInEntry, { changes }: CommandOf<"amend">): void {
  const saver = saverIn(target.play, eventsOf(target));
  if (!saver || !controls(seat, saver.id)) throw notYourSave();
  const { save: _, level, targetIds, ...others } = changes;
  if ((level === 0 && target.play.command.level !== 0) || Object.keys(others).length > 0) throw askTheDm();
}

/** Whether the amendment types new dice for this roll of an amount, so that the old roll is dropped. */
function isRetyped(purpose: string, { changes, faces }: CommandOf<"amend">): boolean {
  return (
    !!faces?.length &&
    (["amount", "damage"] as const).some((field) => field in changes && purpose.startsWith(`${field} `))
  );
}

/**
 * Whether this die was rolled for the save, and then switched off by an earlier amendment. It is normally kept, so that
 * switching it back on is no reroll, but a newly typed face replaces it.
 */
function isSetAside(purpose: string, save: FactOf<"save"> | undefined): boolean {
  if (purpose === "second save 1d20") return (save?.d20s.length ?? 0) < 2;
  const [, label, nth] = /^(Bless|Bane|d\d+) (\d) 1d\d+$/.exec(purpose) ?? [];
  return label !== undefined && Number(nth) > (save?.extras.filter((extra) => extra.label === label).length ?? 0);
}

/** The saves that an amendment is of, each with what the purposes of its dice begin with. */
function savesAmended(target: PlayInEntry, { saves }: Amendment): [prefix: string, save?: FactOf<"save">][] {
  const made = savesIn(eventsOf(target));
  const answered = amendableIn(target.play)?.saves;
  if (!answered && !saves) return [["", made[0]]];
  const places = (saves ?? []).map(({ promptId }) => answered?.findIndex((each) => each.promptId === promptId) ?? -1);
  if (places.length === 0 || places.includes(-1)) {
    throw new Refusal("no_such_save", "saves: Name the saves to change, from the entry's `amendable`.", 400);
  }
  return places.map((place) => [`${answered?.[place]?.promptId} `, made[place]]);
}

/** Each save's earlier choices, with the later ones over them. */
function mergedSaves(...lists: Amendment["saves"][]): Amendment["saves"] {
  const choices = new Map<string, object>();
  for (const { promptId, save } of lists.flatMap((list) => list ?? []))
    choices.set(promptId, { ...choices.get(promptId), ...save });
  return [...choices].map(([promptId, save]) => ({ promptId, save }));
}

/** The original command with the changes made, and the dice that it must use again. */
export function amended(
  seat: Seat,
  target: PlayInEntry,
  amendment: CommandOf<"amend">,
): { command: CommandOf<Played>; rolls: Rolls } {
  if (seat.role !== "dm") checkPlayerAmendment(seat, target, amendment);
  if (!amendableIn(target.play)) {
    throw new Refusal("not_amendable", "Only casts, saves, losses and amounts can be amended. Undo it instead.");
  }
  const { changes, reroll, faces } = amendment;
  const saves = savesAmended(target, changes);
  if (reroll && !saves.some(([, made]) => made))
    throw new Refusal("nothing_to_reroll", "That entry has no saving throw to reroll.");

  const { save: oldSave, except, ...original } = asSent(target.play);
  // Another caster has their own toggles.
  const sameCaster = (changes.characterId ?? original.characterId) === original.characterId;
  const save = { ...(sameCaster ? Object(oldSave) : {}), ...changes.save };
  const merged = {
    ...original,
    ...(!changes.characterIds && except ? { except } : {}),
    ...changes,
    ...(Object.keys(save).length > 0 && { save }),
    ...(changes.saves && { saves: mergedSaves(original.saves as Amendment["saves"], changes.saves) }),
  };
  const isThrownAgain = (purpose: string, made?: FactOf<"save">): boolean =>
    (!!reroll && /^(second )?save 1d20$/.test(purpose)) || (!!faces?.length && isSetAside(purpose, made));
  const rolls = Object.entries(target.play.rolls).filter(
    ([purpose]) =>
      !isRetyped(purpose, amendment) &&
      !saves.some(([prefix, made]) => purpose.startsWith(prefix) && isThrownAgain(purpose.slice(prefix.length), made)),
  );
  return {
    command: parse(commandSchema, merged, "The amendment") as CommandOf<Played>,
    rolls: Object.fromEntries(rolls),
  };
}

/** When later plays depend on a player's roll, their amendment becomes a request, which the DM grants with a replay. */
export function askForAmendment(turn: Turn, target: PlayInEntry, amendment: CommandOf<"amend">): void {
  amended(turn.sending.actor, target, amendment);
  const { version, changes, reroll, faces } = amendment;
  const saver = turn.character(saverIn(target.play, eventsOf(target))?.id ?? "");
  ask(turn, saver, "amend", "", version, { changes, ...(reroll && { reroll }), ...(faces && { faces }) });
}
