import { Refusal } from "@/lib/refusal";
import { LIMITS } from "../limits";
import type { Entry, Play } from "../schema/entry";
import type { Seat } from "../schema/seats";
import { type PlayInEntry, playsInForce, replayOrderOf, versionsReplacedBy } from "./plays";

/** All that an undo or an amendment needs from the ledger. */
export interface Rewind {
  /** From the earliest entry that bears on the target to the ledger's end. Null if they are too many. */
  entries: Entry[] | null;
}

/** The play to be undone or amended. */
export interface Target extends PlayInEntry {
  /** The plays in force that came after it. */
  later: PlayInEntry[];
  entries: Entry[];
}

/** Characters of JSON that one replay may hold in memory. Ordinary play stays far below it. */
export const MAX_REPLAY_SIZE = 32_000_000;

const NAMES: Record<string, string> = { tasteOfDarkness: "A Taste of Darkness", mightOfTheSoul: "Might of the Soul" };

export function findTarget(entries: Entry[], version: number): Target | undefined {
  const inForce = playsInForce(entries);
  const found = inForce.find(({ play }) => play.version === version);
  if (!found) return undefined;
  return { ...found, entries, later: inForce.filter(({ play }) => replayOrderOf(play) > replayOrderOf(found.play)) };
}

export function tooLongToReplay(bound: string): Refusal {
  return new Refusal(
    "replay_too_long",
    `That is too far back to play again: ${bound}. Use Correct on the character's card instead.`,
  );
}

export function requireTarget(rewind: Rewind | null, version: number): Target {
  if (!rewind) throw new Refusal("no_such_entry", `There is no entry ${version} in the log.`, 404);
  const { entries } = rewind;
  if (!entries) {
    throw tooLongToReplay(`a replay covers the last ${LIMITS.replay} entries, or ${MAX_REPLAY_SIZE / 1e6} MB of them`);
  }
  const target = findTarget(entries, version);
  if (target) return target;
  if (!entries.find((entry) => entry.version === version)?.before) {
    throw new Refusal("not_undoable", "Undos, seats, links and the board's controls cannot be undone.");
  }
  const by = entries.findLast((entry) => entry.undoes === version || versionsReplacedBy(entry).includes(version));
  throw new Refusal("already_undone", `Entry ${version} was already undone by entry ${by?.version}.`);
}

/** The amendments that made a play what it is, latest first. */
export function amendmentsOf({ play, entries }: Target): Entry[] {
  const chain: Entry[] = [];
  let wanted: number | undefined = play.version;
  for (const entry of entries.toReversed()) {
    if (entry.version !== wanted || !entry.undoes) continue;
    chain.push(entry);
    wanted = entry.undoes;
  }
  return chain;
}

/** The plays that were in force just before an entry, and not just after it. */
function playsEndedBy({ version }: Entry, entries: readonly Entry[]): PlayInEntry[] {
  const inForceAt = (last: number): PlayInEntry[] => playsInForce(entries.filter((entry) => entry.version <= last));
  const left = new Set(inForceAt(version).map(({ play }) => play.version));
  return inForceAt(version - 1).filter(({ play }) => !left.has(play.version));
}

/**
 * The original play that the target amended, given the target's position in the order. An undo of the target restores
 * it.
 */
export function playAmendedBy(target: Target): PlayInEntry | undefined {
  const [amendment] = amendmentsOf(target);
  const amended =
    amendment && playsEndedBy(amendment, target.entries).find(({ play }) => play.version === amendment.undoes);
  if (!amended) return undefined;
  const replayOrder = replayOrderOf(target.play);
  return replayOrder === replayOrderOf(amended.play) ? amended : { ...amended, play: { ...amended.play, replayOrder } };
}

/** Later plays that the target's amendments made impossible. They get another try when it changes again. */
export function playsDroppedFor(target: Target): PlayInEntry[] {
  const { entries, later, play } = target;
  const dropped = new Map<number, PlayInEntry>();
  for (const amendment of amendmentsOf(target).filter((entry) => versionsReplacedBy(entry).length > 0)) {
    const undoneSince = new Set(entries.map(({ version, undoes }) => version >= amendment.version && undoes));
    for (const ended of playsEndedBy(amendment, entries)) {
      const { version } = ended.play;
      if (!undoneSince.has(version) && !dropped.has(version)) dropped.set(version, ended);
    }
  }
  for (const each of later) dropped.delete(each.play.version);
  return [...dropped.values()].filter((each) => replayOrderOf(each.play) > replayOrderOf(play));
}

/** Without `replay`, the refusal that names the latest play that would come out differently. */
export function blockedBy({ version, type }: Play, actor: Seat): Refusal {
  if (actor.role !== "dm") {
    return new Refusal("undo_blocked", "Something has happened to this character since. Ask the DM to put it right.");
  }
  const what = NAMES[type] ?? type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return new Refusal(
    "undo_blocked",
    `Entry ${version} (${what}) came later and built on it. Undo that first, or send this with "replay": true.`,
    409,
    { blocker: { version, type } },
  );
}
