import { Refusal } from "@/lib/refusal";
import { LIMITS } from "../limits";
import type { Entry } from "../schema/entry";
import type { Seat } from "../schema/seats";
import { eventsOf, type Held, momentOf, placeOf, playsIn, playsInForce } from "./plays";
import { changesRules, type RuleChange } from "./rules-then";

/** What `read_take_back` knows about an entry that someone wants to undo or amend. */
export interface Standing {
  holder: Entry;
  undoneBy: number | null;
  /** The latest later play still in force whose footprint overlaps the target's. */
  blocker: { version: number; type: string } | null;
}

/** All that an undo or an amendment needs from the ledger. */
export interface Rewind extends Standing {
  /** For a replay: every entry after the target's place, or null if they are too many. */
  later: Entry[] | null;
  ruleChanges: RuleChange[];
}

export type Target = Rewind & Held;

const NAMES: Record<string, string> = { tasteOfDarkness: "A Taste of Darkness", mightOfTheSoul: "Might of the Soul" };

export function heldIn({ holder }: Standing, version: number): Held | undefined {
  return playsIn(holder).find(({ play }) => play.version === version);
}

export function requireTarget(rewind: Rewind | null, version: number): Target {
  if (!rewind) throw new Refusal("no_such_entry", `There is no entry ${version} in the log.`, 404);
  const held = heldIn(rewind, version);
  if (!held) throw new Refusal("not_undoable", "Undos, seats, links and the board's controls cannot be undone.");
  if (rewind.undoneBy)
    throw new Refusal("already_undone", `Entry ${version} was already undone by entry ${rewind.undoneBy}.`);
  return { ...rewind, ...held };
}

/** The plays still in force that came after this one. */
export function playsAfter({ play }: Held, later: readonly Entry[]): Held[] {
  return playsInForce(later).filter((other) => placeOf(other.play) > placeOf(play));
}

/** The earliest version whose rules a correction may have to play under. */
export function earliestMoment(target: Held, later: readonly Entry[]): number {
  return playsAfter(target, later).reduce((least, { play }) => Math.min(least, momentOf(play)), momentOf(target.play));
}

function blockedBy(blocker: NonNullable<Standing["blocker"]>, target: Held, actor: Seat): Refusal {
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
export function whyNotAlone(target: Target, replay: boolean, actor: Seat): Refusal | null {
  if (!replay) return target.blocker && blockedBy(target.blocker, target, actor);
  if (!target.blocker && !changesRules(target.play)) return null;
  const why = `That is too far back to play again: a replay covers the last ${LIMITS.replay} entries.`;
  return new Refusal("replay_too_long", `${why} Use Correct on the character's card instead.`);
}
