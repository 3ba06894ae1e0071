import { LIMITS } from "../limits";
import type { Command } from "../schema/commands";
import type { Entry } from "../schema/entry";
import { originalVersionOf, replayOrderOf } from "./plays";
import { amendmentsOf, findTarget, type Rewind, type Target } from "./take-back";

/** The entries with `after` < version <= `until`. */
export interface LedgerRange {
  after: number;
  until: number;
}

/** The earliest entry that a correction may have to bring back, or take its rules from. */
function earliestNeeded(target: Target): number {
  const versions = [target, ...target.later].map(({ play }) => originalVersionOf(play));
  return Math.min(...versions, ...amendmentsOf(target).flatMap(({ undoes }) => undoes ?? []));
}

/**
 * Gathers what a command needs from the ledger, which is nothing unless it is an undo or an amendment. It yields the
 * ranges that it wants, so that the engine does no I/O. Null answers a range that is too large to hold.
 */
export function* rewindFor(command: Command, latest: number): Generator<LedgerRange, Rewind | null, Entry[] | null> {
  if ((command.type !== "undo" && command.type !== "amend") || command.version > latest) return null;
  const tooLong = { entries: null };
  if (latest - command.version > LIMITS.replay) return tooLong;

  let entries: Entry[] = [];
  let [first, needed] = [latest + 1, command.version];
  while (needed < first) {
    const earlier = yield { after: needed - 1, until: first - 1 };
    if (!earlier) return tooLong;
    [entries, first] = [[...earlier, ...entries], needed];
    const target = findTarget(entries, command.version);
    if (!target) return { entries };
    if (latest - replayOrderOf(target.play) > LIMITS.replay) return tooLong;
    needed = earliestNeeded(target);
  }

  // Formats 1 and 2 could undo a change of rules with no replay, and it still holds for what was played under it.
  const undoneAlone: Entry[] = [];
  for (const { type, undoes, withReplay } of entries) {
    if (type !== "undo" || withReplay || !undoes || undoes >= first) continue;
    const found = yield { after: undoes - 1, until: undoes };
    if (!found) return tooLong;
    undoneAlone.push(...found);
  }
  return { entries: [...undoneAlone, ...entries] };
}
