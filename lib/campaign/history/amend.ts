import type { Rolls } from "@/lib/dice/dice";
import { Refusal } from "@/lib/refusal";
import { ask } from "../handlers/requests";
import type { Played } from "../play";
import { type CommandOf, commandSchema } from "../schema/commands";
import { parse } from "../schema/parse";
import type { Seat } from "../schema/seats";
import { forbidden } from "../seats/permissions";
import { controls } from "../state";
import type { Turn } from "../turn";
import { amendableIn, saverIn } from "./amendable";
import { asSent, eventsOf, type PlayInEntry, playsIn } from "./plays";
import type { Rewind } from "./take-back";

export const askTheDm = (): Refusal =>
  forbidden("You can change the bonuses, the level and whom the spell is on. Ask the DM for anything else.");

const notYourSave = (): Refusal => forbidden("You can amend only your own saving throws.");

/** Asked before anything else about the entry, since any other refusal would say what a secret one is. */
export function checkOwnSave(seat: Seat, rewind: Rewind | null, version: number): void {
  if (!rewind?.entries) return;
  const isOwn = rewind.entries.flatMap(playsIn).some((told) => {
    const saver = told.play.version === version && saverIn(eventsOf(told).filter(({ sight }) => sight !== "dm"));
    return saver && controls(seat, saver.id);
  });
  if (!isOwn) throw notYourSave();
}

/** Players may fix the bonus or level of their own save, but not make it vanish: that would be a free reroll. */
function checkPlayerAmendment(seat: Seat, target: PlayInEntry, { changes }: CommandOf<"amend">): void {
  const saver = saverIn(eventsOf(target));
  if (!saver || !controls(seat, saver.id)) throw notYourSave();
  const { save: _, level, targetIds, ...others } = changes;
  if ((level === 0 && target.play.command.level !== 0) || Object.keys(others).length > 0) throw askTheDm();
}

/** The rolls that are made afresh: a rerolled d20, and an amount whose dice are typed again. */
function isRolledAgain(purpose: string, { changes, reroll, faces }: CommandOf<"amend">): boolean {
  if (purpose === "save 1d20" || purpose === "second save 1d20") return reroll ?? false;
  return (
    !!faces?.length &&
    (["amount", "damage"] as const).some((field) => field in changes && purpose.startsWith(`${field} `))
  );
}

/** A die of the save that an earlier amendment switched off. It is kept against a reroll, but a typed one counts. */
function isSetAside(purpose: string, target: PlayInEntry): boolean {
  const save = eventsOf(target).find((event) => event.type === "save" && !event.trigger);
  if (purpose === "second save 1d20") return save?.type !== "save" || save.d20s.length < 2;
  const [, label, nth] = /^(Bless|Bane|d\d+) (\d) 1d\d+$/.exec(purpose) ?? [];
  const used = save?.type === "save" ? save.extras.filter((extra) => extra.label === label).length : 0;
  return label !== undefined && Number(nth) > used;
}

/** The original command with the changes made, and the dice that it must use again. */
export function amended(
  seat: Seat,
  target: PlayInEntry,
  amendment: CommandOf<"amend">,
): { command: CommandOf<Played>; rolls: Rolls } {
  if (seat.role !== "dm") checkPlayerAmendment(seat, target, amendment);
  if (!amendableIn(target.play)) {
    throw new Refusal("not_amendable", "Only casts, single saves, losses and amounts can be amended. Undo it instead.");
  }
  const { changes, reroll, faces } = amendment;
  if (reroll && !saverIn(eventsOf(target)))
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
  };
  const rolls = Object.entries(target.play.rolls).filter(
    ([purpose]) => !isRolledAgain(purpose, amendment) && !(faces?.length && isSetAside(purpose, target)),
  );
  return {
    command: parse(commandSchema, merged, "The amendment") as CommandOf<Played>,
    rolls: Object.fromEntries(rolls),
  };
}

/** A player's amendment that something has built on becomes a request, which the DM grants with a replay. */
export function askForAmendment(turn: Turn, target: PlayInEntry, amendment: CommandOf<"amend">): void {
  amended(turn.sending.actor, target, amendment);
  const { version, changes, reroll, faces } = amendment;
  const saver = turn.character(saverIn(eventsOf(target))?.id ?? "");
  ask(turn, saver, "amend", "", version, { changes, ...(reroll && { reroll }), ...(faces && { faces }) });
}
