import "server-only";
import { upgradeEntry } from "@/lib/campaign/formats/upgrade";
import type { LaterNotices, Strike } from "@/lib/campaign/history/strikes";
import type { Entry } from "@/lib/campaign/schema/entry";
import { Refusal } from "@/lib/refusal";
import { sqlFunction } from "@/lib/server/database";
import { wayBackFromDamage } from "@/lib/server/database-faults";

/** Small, because the embedded database does one thing at a time, and another table's command may be waiting. */
const PAGE_BYTES = 192 * 1024;

export interface LedgerRow {
  entry: Entry;
  /** The sender's seat and idempotency key. */
  request: string | null;
  undoneBy: number | null;
  strikes: Strike[];
  notices: LaterNotices[];
}

/** "story" leaves out before-images and dice, which only an undo and an export need. */
export type Depth = "story" | "whole";

const readEntries = sqlFunction<
  { p_campaign: string; p_after: number; p_until: number; p_bytes: number; p_whole: boolean },
  LedgerRow[]
>("read_entries");

function missing(version: number): Refusal {
  const message = `Entry ${version} of this campaign's log is missing, so the database is damaged. ${wayBackFromDamage()}`;
  return new Refusal("database_damaged", message, 503);
}

/** Every entry with `after` < version <= `until`, oldest first, in pages. `until` must not pass the campaign's version. */
export async function* ledgerPages(
  campaignId: string,
  after: number,
  until: number,
  depth: Depth,
): AsyncGenerator<LedgerRow[]> {
  for (let last = after; last < until; ) {
    const range = { p_campaign: campaignId, p_after: last, p_until: until };
    const rows = await readEntries({ ...range, p_bytes: PAGE_BYTES, p_whole: depth === "whole" });
    if (rows.length === 0) throw missing(last + 1);
    for (const { entry } of rows) if (entry.version !== ++last) throw missing(last);
    yield rows.map((row) => ({ ...row, entry: upgradeEntry(row.entry) }));
  }
}
