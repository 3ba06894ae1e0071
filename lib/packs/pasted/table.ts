import { quote } from "@/lib/import/text";
import { rangesOf } from "@/lib/packs/row-ranges";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { DICE, diceField, diceNamedIn, rowsByResult } from "./dice";
import { foundryLines, jsonIn } from "./foundry";
import { HEADER_WORD, type Note, type PastedLine, pastedLines, TITLE_LINES, unreadable } from "./lines";
import { withMarksEscaped } from "./plain-words";
import { withHalvesApart } from "./side-by-side";
import { joinWrapped } from "./wrapped-rows";

export interface PastedTable {
  /** One for each result, lowest first, so a range is its row repeated. */
  rows: string[];
  /** Left out, it is one die with a side for each row. */
  dice?: string;
  /** What was left out or had to be guessed. */
  notes: string[];
}

interface Read {
  rows: readonly { line: PastedLine; text: string }[];
  dice?: string;
}

const HEADER = new RegExp(String.raw`^(${HEADER_WORD}[\s:,;]*)+$`, "i");
const ONLY_DICE = new RegExp(`^${DICE}$`, "i");
/** A title may look like this, but so may a row: "Paranoia (1d4)". */
const LIKE_A_TITLE = new RegExp(String.raw`^\d*d\d+:|\(${DICE}\)$|:$`, "i");
const HEADER_LINES = 3;
/** Enough for the longest table, wrapped in a narrow column. */
const MAX_LINES = 2000;

/** How many rows follow on from the first, whatever lies between them. */
function runLength(numbered: readonly PastedLine[]): number {
  let [length, next] = [0, numbered[0]?.faces?.from];
  for (const { faces } of numbered) {
    if (faces && faces.from === next) [length, next] = [length + 1, faces.to + 1];
  }
  return length;
}

/** "3 rats" and "10 gold" only start with numbers. A table's own are set apart, or count up from its lowest face. */
function isNumbered(lines: readonly PastedLine[]): boolean {
  const numbered = lines.filter(({ faces }) => faces);
  const [first] = numbered;
  if (!first?.faces) return false;
  const { from, to, open } = first.faces;
  const start = lines.indexOf(first);
  const dice = start <= HEADER_LINES ? diceNamedIn(lines.slice(0, start)) : [];
  const opensTheDice = dice.some(({ results }) => open === "down" || results[0] === from);
  if (numbered.length === 1)
    return (opensTheDice && from < to) || (first.apart && lines.length <= 2 && first === lines.at(-1));
  if (opensTheDice) return true;
  if (numbered.every(({ apart }) => apart) && numbered.length * 2 > lines.length) return true;
  // A line that goes on from the one above says nothing against the numbers.
  const starts = lines.filter(({ whole }) => !/^\p{Ll}/u.test(whole));
  const hasRanges = numbered.filter(({ faces }) => faces?.open || faces?.from !== faces?.to).length > 1;
  const climbs = numbered.every(({ faces }, at) => (faces?.from ?? 0) > (numbered[at - 1]?.faces?.to ?? -1));
  if (hasRanges && climbs && numbered.length * 2 > starts.length && lines.length - start === numbered.length)
    return true;
  const run = runLength(numbered);
  const steps = numbered.slice(1).filter(({ faces }, at) => faces?.from === (numbered[at]?.faces?.to ?? 0) + 1).length;
  const counts = steps * 3 >= (numbered.length - 1) * 2 || (run > 1 && run * 5 >= numbered.length * 3);
  const startsLow = numbered.some(({ faces }) => faces && (faces.from <= 3 || faces.open === "down"));
  return startsLow && counts && (hasRanges || numbered.length * 4 >= starts.length);
}

function leaveOut({ place, whole }: PastedLine, note: Note): void {
  if (!ONLY_DICE.test(whole)) note(`Line ${place}, ${quote(whole)}, was taken for a heading and left out.`);
}

/** How many lines above the rows are titles and column headers. */
function headingCount(lines: readonly PastedLine[]): number {
  if (lines.filter(({ kind }) => kind === "bullet").length * 2 >= lines.length) {
    return lines.findIndex(({ kind }) => kind === "bullet");
  }
  const isHeader = ({ kind, whole }: PastedLine, at: number): boolean =>
    at < HEADER_LINES
      ? kind === "heading" || (kind === "plain" && HEADER.test(whole))
      : kind === "heading" && !whole.startsWith("#");
  const headers = lines.slice(0, Math.min(TITLE_LINES, lines.length - 1)).findLastIndex(isHeader) + 1;
  const [first, ...rest] = lines;
  if (headers > 0 || !first || rest.length === 0) return headers;
  const isAlone = LIKE_A_TITLE.test(first.whole) && !rest.some(({ whole }) => LIKE_A_TITLE.test(whole));
  const countsRows = first.whole.includes(`(d${rest.length})`) || first.whole.startsWith(`d${rest.length} `);
  // "Paranoia (1d4)" over any other number of rows is one of them.
  const fits = diceNamedIn([first]).every(({ results }) => results.length === rest.length);
  return Number((isAlone && fits) || countsRows || /\btable$/i.test(first.whole));
}

function unnumberedRows(lines: readonly PastedLine[], note: Note): Read {
  const start = headingCount(lines);
  const rows = lines.flatMap((line, index) => {
    if (index >= start && line.kind !== "heading") return { line, text: line.whole };
    leaveOut(line, note);
    return [];
  });
  const [first] = lines;
  if (start === 0 && first?.joined)
    note(`Line ${first.place}, ${quote(first.whole)}, is a row. Remove it if it is a heading.`);
  const named = diceNamedIn(lines.slice(0, start));
  const dice = named.find(({ results }) => results.length === rows.length);
  if (named[0] && !dice)
    note(`The heading says ${named[0].notation}, but no numbers were found, so each row is as likely as the next.`);
  return { rows, ...(dice && diceField(dice)) };
}

function numberedRows(lines: readonly PastedLine[], note: Note): Read {
  const start = lines.findIndex(({ faces }) => faces);
  const headings = lines.slice(0, start);
  const body = lines.filter((line, index) => {
    const isRepeated = !line.faces && headings.some(({ whole }) => whole === line.whole);
    const isHeading = index < start || line.kind === "heading" || isRepeated;
    if (isHeading) leaveOut(line, note);
    return !isHeading;
  });
  const dice = diceNamedIn(headings);
  const rows = withHalvesApart(joinWrapped(body, note), body, dice);
  const hasRanges = rows.some(({ from, to, open }) => from !== to || open);
  // Markdown numbers every item 1, and a list may start again under a new heading.
  if (!hasRanges && new Set(rows.map(({ from }) => from)).size < rows.length) return { rows };
  return rowsByResult(rows, dice, note);
}

function readLines(text: string, note: Note): Read {
  const json = jsonIn(text);
  const lines = json ? foundryLines(json) : pastedLines(text);
  if (lines.length > MAX_LINES)
    throw unreadable(`This has ${lines.length} lines, and a table holds ${PACK_LIMITS.rows} rows.`);
  return (json || isNumbered(lines) ? numberedRows : unnumberedRows)(lines, note);
}

/** Reads a table from a document, a PDF, Markdown, a spreadsheet or Foundry. Throws a Refusal that names the line. */
export function readPastedTable(text: string): PastedTable {
  if (text.length > PACK_LIMITS.characters)
    throw unreadable(`This is too long: a whole pack holds ${PACK_LIMITS.characters} characters.`);
  const notes: string[] = [];
  const { rows, dice } = readLines(text, (note) => notes.push(note));
  for (const { line, text } of rows) {
    if (text === "") throw unreadable(`Line ${line.place} has no words in it.`);
    if (text.length > PACK_LIMITS.rowLength) {
      throw unreadable(`Line ${line.place} has ${text.length} characters, and a row holds ${PACK_LIMITS.rowLength}.`);
    }
  }
  if (rows.some(({ line }) => line.joined))
    notes.push("Several columns were joined into each row. Copy only those that you want.");
  if (rows.length === 0) throw unreadable("Type or paste the rows, one to a line.");
  if (rows.length > PACK_LIMITS.rows)
    throw unreadable(`This comes to ${rows.length} rows, and a table holds ${PACK_LIMITS.rows}.`);
  return { rows: rows.map(({ text }) => text), ...(dice && { dice }), notes };
}

/** The table as text to edit, which reads back the same. */
export function tableAsText(rows: readonly string[], dice?: string): string {
  const lines = rangesOf(rows, dice).map(
    ({ label, text }) => `${label}. ${withMarksEscaped(text.replace(/\s+/g, " "))}`,
  );
  return [...(dice ? [dice] : []), ...lines].join("\n");
}
