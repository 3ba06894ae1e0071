import { Refusal } from "@/lib/refusal";
import { LIMITS } from "../limits";
import type { Entry } from "../schema/entry";
import type { Seat } from "../schema/seats";
import { eventsOf, originalVersionOf, type PlayInEntry, playsIn, playsInForce, replayOrderOf } from "./plays";
import { changesRules, type RuleChange } from "./rules-then";

/** What `read_take_back` knows about an entry that someone wants to undo or amend. */
export interface EntryStatus {
  holder: Entry;
  undoneBy: number | null;
  /** The latest later play still in force whose footprint overlaps the target's. */
  blocker: { version: number; type: string } | null;
}

/** All that an undo or an amendment needs from the ledger. */
export interface Rewind extends EntryStatus {
  /** For a replay: every entry after the target's place, or null if they are too many. */
  later: Entry[] | null;
  ruleChanges: RuleChange[];
}

export type Target = Rewind & PlayInEntry;

const NAMES: Record<string, string> = { tasteOfDarkness: "A Taste of Darkness", mightOfTheSoul: "Might of the Soul" };

export function findPlay({ holder }: EntryStatus, version: number): PlayInEntry | undefined {
  return playsIn(holder).find(({ play }) => play.version === version);
}

export function requireTarget(rewind: Rewind | null, version: number): Target {
  if (!rewind) throw new Refusal("no_such_entry", `There is no entry ${version} in the log.`, 404);
  const held = findPlay(rewind, version);
  if (!held) throw new Refusal("not_undoable", "Undos, seats, links and the board's controls cannot be undone.");
  if (rewind.undoneBy)
    throw new Refusal("already_undone", `Entry ${version} was already undone by entry ${rewind.undoneBy}.`);
  return { ...rewind, ...held };
}

/** The plays still in force that came after this one. */
export function playsAfter({ play }: PlayInEntry, later: readonly Entry[]): PlayInEntry[] {
  return playsInForce(later).filter((other) => replayOrderOf(other.play) > replayOrderOf(play));
}

/** The earliest version whose rules a correction may have to play under. */
export function earliestOriginalVersion(target: PlayInEntry, later: readonly Entry[]): number {
  return playsAfter(target, later).reduce(
    (least, { play }) => Math.min(least, originalVersionOf(play)),
    originalVersionOf(target.play),
  );
}

function blockedBy(blocker: NonNullable<EntryStatus["blocker"]>, target: PlayInEntry, actor: Seat): Refusal {
  if (actor.role !== "dm") {
    return new Refusal("undo_blocked", "Something has happened to this character since. Ask the DM to put it right.");
  }
  const what = NAMES[blocker.type] ?? blocker.type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const corrections = eventsOf(target).flatMap((event) =>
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
    { blocker, corrections },
  );
}

/** Without its later entries at hand, a play can be taken back only if nothing has built on it. */
export function whyNeedsReplay(target: Target, replay: boolean, actor: Seat): Refusal | null {
  if (!replay) return target.blocker && blockedBy(target.blocker, target, actor);
  if (!target.blocker && !changesRules(target.play)) return null;
  const why = `That is too far back to play again: a replay covers the last ${LIMITS.replay} entries.`;
  return new Refusal("replay_too_long", `${why} Use Correct on the character's card instead.`);
}
