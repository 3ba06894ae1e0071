import type { Row } from "../rows";
import type { Entry } from "../schema/entry";
import { entryFromFormat1, recordFromFormat1 } from "./from-format-1";
import { entryFromFormat2, recordFromFormat2 } from "./from-format-2";

/** The shape of the JSON in records, ledger entries and export files. */
export const FORMAT = 3;

/** The first step leads from format 1 to 2, and so on. */
const STEPS = [
  { record: recordFromFormat1, entry: entryFromFormat1<Entry> },
  { record: recordFromFormat2, entry: entryFromFormat2 },
];

/** A stored record in today's format, before it is parsed. Harmless on one that is already. */
export function upgradeRecord(row: Row, format: number): Row {
  if (!row.data) return row;
  return { ...row, data: STEPS.slice(format - 1).reduce((data, step) => step.record(row.kind, data), row.data) };
}

/** The ledger is never rewritten, so an entry names its own format and is upgraded whenever it is read. */
export function upgradeEntry(entry: Entry): Entry {
  const { format = 1 } = entry;
  if (format >= FORMAT) return entry;
  return { ...STEPS.slice(format - 1).reduce((older, step) => step.entry(older), entry), format: FORMAT };
}
