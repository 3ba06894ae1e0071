import Papa from "papaparse";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView, EventView } from "@/lib/campaign/schema/view";
import { inForceIn, storyPlace, tellingsIn } from "@/lib/words/story";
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
  "Day",
  "Spell level",
  "DC",
  "Incarnum left",
];

/** Papa's own pattern misses a formula that runs over two lines. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

function lines(rows: unknown[][]): string {
  return rows.length > 0
    ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === "string" })}\r\n`
    : "";
}

type Dawn = [place: number, day: number];

/** A rest that was played again is told later in the log than the days that it began, so these are read first. */
async function dawnsIn(pages: Pages): Promise<Dawn[]> {
  const dawns: Dawn[] = [];
  for await (const page of pages) {
    for (const told of page.flatMap(inForceIn)) {
      for (const event of told.events) if (event.type === "day") dawns.push([storyPlace(told), event.day]);
    }
  }
  return dawns.sort(([a], [b]) => a - b);
}

/** The day on which the play at this place began. */
function dayAt(place: number, dawns: readonly Dawn[]): number {
  let [before, after] = [-1, dawns.length];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if ((dawns[middle]?.[0] ?? place) < place) before = middle;
    else after = middle;
  }
  return dawns[before]?.[1] ?? 1;
}

/** The spell's level, the first save's DC and the Incarnum left, where these events give them. */
function figuresIn(events: readonly EventView[]): (number | null)[] {
  return [
    events.find((event) => event.type === "cast")?.level ?? null,
    events.find((event) => event.type === "save")?.dc ?? null,
    events.findLast((event) => event.type === "incarnum")?.to ??
      events.find((event) => event.type === "arrived")?.incarnum ??
      null,
  ];
}

/** An entry that was played again gets new rows under its first number, beside its old ones, which read as undone. */
function rowsOf(entry: EntryView, settings: Settings, dawns: readonly Dawn[]): unknown[][] {
  return (entry.replayed ? tellingsIn(entry) : [entry]).flatMap((told) =>
    summariesOf(told, settings).map(({ who, working, change }) => [
      ...[told.version, told.at, told.type, told.actor?.name ?? "", who?.name ?? ""],
      ...[working.join(". "), change, entry.undoneBy ?? null, storyPlace(told)],
      dayAt(storyPlace(told), dawns),
      ...figuresIn(told.events.filter((event) => event.who?.id === who?.id)),
    ]),
  );
}

/**
 * One row for each character in each entry. The rows that are not undone, sorted by "Stands at", are the corrected
 * story. Text that a spreadsheet would run starts with an apostrophe. `again` is the same log, where `pages` can be
 * read only once.
 */
export async function* logCsv(pages: Pages, settings: Settings, again = pages): AsyncGenerator<string> {
  // The byte-order mark is how Excel knows that this is UTF-8.
  yield `\uFEFF${lines([COLUMNS])}`;
  const dawns = await dawnsIn(pages);
  for await (const page of again) yield lines(page.flatMap((entry) => rowsOf(entry, settings, dawns)));
}
