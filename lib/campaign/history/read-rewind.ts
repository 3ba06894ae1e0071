import { LIMITS } from "../limits";
import type { Command } from "../schema/commands";
import type { Entry } from "../schema/entry";
import { replayOrderOf } from "./plays";
import type { RuleChange } from "./rules-then";
import { type EntryStatus, earliestOriginalVersion, findPlay, type Rewind } from "./take-back";

/** The three questions that an undo or an amendment asks of one campaign's ledger. */
export type LedgerQuestion =
  { ask: "standing"; version: number } | { ask: "entries"; after: number } | { ask: "ruleChanges"; after: number };

/**
 * Gathers what a command needs from the ledger, which is nothing unless it is an undo or an amendment. It yields its
 * questions so that the engine does no I/O. "entries" is answered with null where they are too large to hold.
 */
export function* rewindFor(command: Command, latest: number): Generator<LedgerQuestion, Rewind | null, unknown> {
  if (command.type !== "undo" && command.type !== "amend") return null;
  const standing = (yield { ask: "standing", version: command.version }) as EntryStatus | null;
  const target = standing && !standing.undoneBy && findPlay(standing, command.version);
  if (!standing || !target) return standing && { ...standing, later: null, ruleChanges: [] };

  const after = replayOrderOf(target.play);
  const later =
    command.replay && latest - after <= LIMITS.replay ? ((yield { ask: "entries", after }) as Entry[] | null) : null;
  if (!later && command.type === "undo") return { ...standing, later, ruleChanges: [] };
  const ruleChanges = (yield {
    ask: "ruleChanges",
    after: earliestOriginalVersion(target, later ?? []) - 1,
  }) as RuleChange[];
  return { ...standing, later, ruleChanges };
}
