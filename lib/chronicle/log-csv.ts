import Papa from "papaparse";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView } from "@/lib/campaign/schema/view";
import { storyPlace, tellingsIn } from "@/lib/words/story";
import { summariesOf } from "@/lib/words/summary";
import type { Pages } from "./chronicle";

const COLUMNS = [
  "Entry",
  "Time (UTC)",
  "Command",
  "By",
  "Character",
  "What happened",
  "Change",
  "Undone by",
  "Stands at",
];

/** Papa's own pattern misses a formula that runs over two lines. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

function lines(rows: unknown[][]): string {
  return rows.length > 0
    ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === "string" })}\r\n`
    : "";
}

/** An entry that was played again gets new rows under its first number, beside its old ones, which read as undone. */
function rowsOf(entry: EntryView, settings: Settings): unknown[][] {
  return (entry.replayed ? tellingsIn(entry) : [entry]).flatMap((told) =>
    summariesOf(told, settings).map(({ who, working, change }) => [
      ...[told.version, told.at, told.type, told.actor?.name ?? "", who?.name ?? ""],
      ...[working.join(". "), change, entry.undoneBy ?? null, storyPlace(told)],
    ]),
  );
}

/**
 * One row for each character in each entry. The rows that are not undone, sorted by "Stands at", are the corrected
 * story. Text that a spreadsheet would run starts with an apostrophe.
 */
export async function* logCsv(pages: Pages, settings: Settings): AsyncGenerator<string> {
  // The byte-order mark is how Excel knows that this is UTF-8.
  yield `\uFEFF${lines([COLUMNS])}`;
  for await (const page of pages) yield lines(page.flatMap((entry) => rowsOf(entry, settings)));
}
