import "server-only";
import { type LedgerRange, rewindFor } from "@/lib/campaign/history/read-rewind";
import { MAX_REPLAY_SIZE, type Rewind } from "@/lib/campaign/history/take-back";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Entry } from "@/lib/campaign/schema/entry";
import { ledgerPages } from "@/lib/server/store/ledger";
import type { Campaign } from "@/lib/server/store/store";

/** Null for any command but an undo or an amendment, and for an entry that does not exist. */
export async function readRewind({ id, version }: Campaign, command: Command): Promise<Rewind | null> {
  let size = 0;
  async function read({ after, until }: LedgerRange): Promise<Entry[] | null> {
    const entries: Entry[] = [];
    for await (const page of ledgerPages(id, after, until, "whole")) {
      size += JSON.stringify(page).length;
      if (size > MAX_REPLAY_SIZE) return null;
      entries.push(...page.map(({ entry }) => entry));
    }
    return entries;
  }

  const ranges = rewindFor(command, version);
  let step = ranges.next();
  while (!step.done) step = ranges.next(await read(step.value));
  return step.value;
}
