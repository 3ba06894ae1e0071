import type { Row } from "../rows";
import type { Entry } from "../schema/entry";
import { entryFromFormat1, recordFromFormat1 } from "./from-format-1";

/** The shape of the JSON in records, ledger entries and export files. */
export const FORMAT = 2;

/** A stored record in today's format, before it is parsed. Harmless on one that is already. */
export function upgradeRecord(row: Row, format: number): Row {
  return row.data && format < 2 ? { ...row, data: recordFromFormat1(row.kind, row.data) } : row;
}

/** The ledger is never rewritten, so an entry names its own format and is upgraded whenever it is read. */
export function upgradeEntry<Stored extends Pick<Entry, "format" | "events">>(entry: Stored): Stored {
  return (entry.format ?? 1) < 2 ? { ...entryFromFormat1(entry), format: FORMAT } : entry;
}
