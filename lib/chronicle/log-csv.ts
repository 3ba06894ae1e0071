import Papa from "papaparse";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView } from "@/lib/campaign/schema/view";
import { passagesOf } from "./wording";

const COLUMNS = ["Entry", "Time (UTC)", "Command", "By", "Character", "What happened", "Change", "Undone by"];

/** Papa's own pattern misses a formula that runs over two lines. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

function lines(rows: unknown[][]): string {
  return rows.length > 0
    ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === "string" })}\r\n`
    : "";
}

/** One row for each character in each entry. Text that a spreadsheet would run starts with an apostrophe. */
export async function* logCsv(pages: AsyncIterable<EntryView[]>, settings: Settings): AsyncGenerator<string> {
  // The byte-order mark is how Excel knows that this is UTF-8.
  yield `\uFEFF${lines([COLUMNS])}`;
  for await (const page of pages) {
    const rows = page.flatMap((entry) =>
      passagesOf(entry, settings).map(({ who, phrases, change }) => [
        ...[entry.version, entry.at, entry.type, entry.actor?.name ?? "", who?.name ?? ""],
        ...[phrases.join(". "), change, entry.undoneBy ?? null],
      ]),
    );
    yield lines(rows);
  }
}
