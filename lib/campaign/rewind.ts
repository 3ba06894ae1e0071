import type { Roll } from "@/lib/dice/dice";
import { Refusal } from "@/lib/refusal";
import { restore } from "./before-images";
import { forbidden } from "./permissions";
import { type Command, type CommandOf, commandSchema } from "./schema/commands";
import type { Entry } from "./schema/entry";
import { parse } from "./schema/parse";
import type { Seat } from "./schema/seats";
import { controls } from "./state";
import type { Turn } from "./turn";

/** What the ledger knows about an entry that someone wants to undo or amend. */
export interface Rewind {
  target: Entry;
  undoneBy: number | null;
  /** The latest later entry still in force whose footprint overlaps the target's. */
  blocker: Entry | null;
}

const AMENDABLE = ["cast", "answerSave", "narrativeLoss", "assault"];
const NAMES: Record<string, string> = { tasteOfDarkness: "A Taste of Darkness", mightOfTheSoul: "Might of the Soul" };

function blockedBy(blocker: Entry, target: Entry, actor: Seat): Refusal {
  if (actor.role !== "dm") {
    return new Refusal("undo_blocked", "Something has happened to this character since. Ask the DM to put it right.");
  }
  const what = NAMES[blocker.type] ?? blocker.type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const corrections = target.events.flatMap((event) =>
    event.type === "incarnum" && event.who && event.from !== event.to
      ? [{ characterId: event.who.id, by: event.from - event.to }]
      : [],
  );
  const offer = corrections.map(({ by }) => (by > 0 ? `+${by}` : by)).join(", ");
  return new Refusal(
    "undo_blocked",
    `Entry ${blocker.version} (${what}) came later and built on it. ` +
      `Undo that first, or make a correction${offer ? ` of ${offer} Incarnum` : ""}.`,
    409,
    { blocker: { version: blocker.version, type: blocker.type }, corrections },
  );
}

export function requireTarget(rewind: Rewind | null, version: number): Rewind {
  if (!rewind) throw new Refusal("no_such_entry", `There is no entry ${version} in the log.`, 404);
  return rewind;
}

/** Seats and links have no before-images, so they let go of a character whose arrival is undone. */
function forget(turn: Turn, characterId: string): void {
  for (const seat of turn.state.seats.values()) {
    if (seat.claim !== characterId && !seat.characterIds.includes(characterId)) continue;
    const characterIds = seat.characterIds.filter((id) => id !== characterId);
    turn.put("seats", { ...seat, characterIds, claim: seat.claim === characterId ? null : seat.claim });
  }
  const { links } = turn.state;
  const personal = links.personal.filter((link) => link.characterId !== characterId);
  if (personal.length < links.personal.length) turn.set("links", { personal });
}

/** Puts back what an entry changed, and says so to exactly those who could see it. */
export function takeBack(turn: Turn, { target, undoneBy, blocker }: Rewind, amendment?: CommandOf<"amend">): void {
  const { version, before } = target;
  if (!before) throw new Refusal("not_undoable", "Undos, seats, links and the board's controls cannot be undone.");
  if (undoneBy) throw new Refusal("already_undone", `Entry ${version} was already undone by entry ${undoneBy}.`);
  if (blocker) throw blockedBy(blocker, target, turn.moment.actor);

  turn.state = restore(turn.state, before);
  for (const prompt of turn.state.prompts.values()) {
    if (prompt.kind === "request" && prompt.version === version) turn.remove("prompts", prompt.id);
  }
  for (const { kind, id, fields } of before) if (kind === "characters" && !fields) forget(turn, id);

  const fact = { type: "undone", version, amended: !!amendment, rerolled: amendment?.reroll ?? false } as const;
  const audiences = new Map(target.events.map(({ who, sight }) => [`${who?.id} ${sight}`, { who, sight }]));
  for (const { who, sight } of audiences.values()) turn.events.push({ ...fact, ...(who && { who }), sight });
}

/** Players may fix the bonus or level of their own save, but not make it vanish: that would be a free reroll. */
function checkPlayerAmendment(seat: Seat, target: Entry, { changes }: CommandOf<"amend">): void {
  const saver = target.events.find((event) => event.type === "save")?.who;
  if (!saver || !controls(seat, saver.id)) throw forbidden("You can amend only your own saving throws.");
  const { save: _, level, ...others } = changes;
  if (level === 0 || Object.keys(others).length > 0) {
    throw forbidden("You can change the bonuses and the level. Ask the DM for anything else.");
  }
}

/** The original command with the changes made, and the dice that it must use again. */
export function amended(
  seat: Seat,
  target: Entry,
  amendment: CommandOf<"amend">,
): { command: Command; rolls: Record<string, Roll> } {
  if (seat.role !== "dm") checkPlayerAmendment(seat, target, amendment);
  const { faces: _, save: oldSave, ...original } = target.command;
  if (!AMENDABLE.includes(String(original.type))) {
    throw new Refusal("not_amendable", "Only casts, single saves and losses can be amended. Undo it instead.");
  }

  const { changes, reroll } = amendment;
  if (reroll && !target.events.some(({ type }) => type === "save")) {
    throw new Refusal("nothing_to_reroll", "That entry has no saving throw to reroll.");
  }
  // Another caster has their own toggles.
  const sameCaster = (changes.characterId ?? original.characterId) === original.characterId;
  const save = { ...(sameCaster ? Object(oldSave) : {}), ...changes.save };
  const merged = { ...original, ...changes, ...(Object.keys(save).length > 0 && { save }) };
  const rolls = Object.entries(target.rolls).filter(([purpose]) => !(reroll && purpose.endsWith("save 1d20")));
  return { command: parse(commandSchema, merged, "The amendment"), rolls: Object.fromEntries(rolls) };
}
