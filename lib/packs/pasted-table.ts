import { sum } from "@/lib/dice/dice";
import { sumOfDice } from "@/lib/dice/odds";
import { quote } from "@/lib/import/text";
import { Refusal } from "@/lib/refusal";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { type PastedLine, pastedLines } from "./pasted-lines";
import { rangesOf } from "./row-ranges";

export interface PastedTable {
  /** Each is as likely as the next, so a range is its row repeated. */
  rows: string[];
  /** What was left out or had to be guessed. */
  notes: string[];
}

type Note = (note: string) => void;

interface Weighed {
  line: PastedLine;
  text: string;
  weight: number;
}

const HEADER_WORD = String.raw`(\d*d(\d+|%)|#|no\.?|die|dice|roll|results?|effects?|name|description|outcome|text)`;
const HEADER = new RegExp(String.raw`^(${HEADER_WORD}[\s:,;]*)+$|^\d*d\d+:|\(\d*d\d+\)$|:$|\btable$`, "i");
const HEADER_LINES = 3;

const unreadable = (why: string): Refusal => new Refusal("bad_table", why, 400);

/** "3 rats" and "10 gold" only start with numbers. A table's own are set apart, or count up from its lowest face. */
function isNumbered(lines: readonly PastedLine[]): boolean {
  const numbered = lines.filter(({ faces }) => faces);
  const [first] = numbered;
  if (!first?.faces) return false;
  const body = lines.length - lines.indexOf(first);
  const climbs = numbered.slice(1).filter(({ faces }, at) => faces?.from === (numbered[at]?.faces?.to ?? 0) + 1);
  const startsLow = numbered.some(({ faces }) => faces && faces.from <= 3);
  if (numbered.length === 1) return first.apart && lines.length <= 2 && body === 1;
  if (numbered.every(({ apart }) => apart) && numbered.length * 2 > lines.length) return true;
  return startsLow && climbs.length * 3 >= (numbered.length - 1) * 2 && numbered.length * 4 >= lines.length;
}

function leaveOut({ place, whole }: PastedLine, note: Note): void {
  note(`Line ${place}, ${quote(whole)}, was taken for a heading and left out.`);
}

function unnumberedRows(lines: readonly PastedLine[], note: Note): Weighed[] {
  const isList = lines.filter(({ kind }) => kind === "bullet").length * 2 >= lines.length;
  const header = lines.slice(0, Math.min(HEADER_LINES, lines.length - 1)).findLastIndex(({ kind, whole }, index) => {
    return kind === "heading" || (kind === "plain" && HEADER.test(whole) && (index === 0 || !/table$/i.test(whole)));
  });
  const start = isList ? lines.findIndex(({ kind }) => kind === "bullet") : header + 1;
  return lines.flatMap((line, index) => {
    if (index >= start && line.kind !== "heading") return { line, text: line.whole, weight: 1 };
    leaveOut(line, note);
    return [];
  });
}

/** How many ways there are to roll each number: all alike, unless the heading names dice that add up, such as 2d6. */
function waysToRoll(headings: readonly PastedLine[], lowest: number, note: Note): (face: number) => number {
  const [dice, count, sides] = /\b([2-9])d(\d{1,2})\b/i.exec(headings.map(({ whole }) => whole).join(" ")) ?? [];
  if (!dice || Number(count) !== lowest) {
    if (lowest > 1)
      note(
        `The numbers start at ${lowest}, and each is as likely as the next. For a sum of dice, put a heading such as 2d6 above them.`,
      );
    return () => 1;
  }
  if (Number(sides) ** lowest > PACK_LIMITS.rows) {
    throw unreadable(
      `${dice} has more than ${PACK_LIMITS.rows} outcomes. Number the rows for one die, up to a d${PACK_LIMITS.rows}.`,
    );
  }
  note(`The rows keep the chances that they have on ${dice}.`);
  const ways = sumOfDice([{ count: lowest, sides: Number(sides) }]);
  return (face) => Number(ways.get(face) ?? 0);
}

function numberedRows(lines: readonly PastedLine[], note: Note): Weighed[] {
  const headings = lines.slice(
    0,
    lines.findIndex(({ faces }) => faces),
  );
  for (const heading of headings) leaveOut(heading, note);
  const rows: (Weighed & { from: number; to: number })[] = [];
  for (const line of lines.slice(headings.length)) {
    const above = rows.at(-1);
    if (line.faces || !above) rows.push({ line, text: line.text, weight: 1, from: 0, to: 0, ...line.faces });
    else if (line.kind === "heading" || headings.some(({ whole }) => whole === line.whole)) leaveOut(line, note);
    // Text from a PDF breaks where the page did.
    else if (above.text === "" || /^\p{Ll}/u.test(line.whole)) above.text = `${above.text} ${line.whole}`.trim();
    else
      throw unreadable(
        `Line ${line.place}, ${quote(line.whole)}, has no number. Give it one, join it to the line above, or remove it.`,
      );
  }

  const backwards = rows.find(({ from, to }) => to < from);
  if (backwards)
    throw unreadable(`Line ${backwards.line.place} runs backwards, from ${backwards.from} to ${backwards.to}.`);
  const hasRanges = rows.some(({ from, to }) => from !== to);
  // Markdown numbers every item 1, and a list may start again under a new heading.
  if (!hasRanges && new Set(rows.map(({ from }) => from)).size < rows.length) return rows;

  rows.sort((a, b) => a.from - b.from);
  const ways = waysToRoll(headings, rows[0]?.from ?? 1, note);
  return rows.map(({ line, text, from, to }, index) => {
    const before = rows[index - 1];
    if (before && from <= before.to)
      throw unreadable(`Lines ${before.line.place} and ${line.place} both cover ${from}.`);
    if (before && from > before.to + 1) note(`No row has the number ${before.to + 1}, so the die is smaller.`);
    return { line, text, weight: sum(Array.from({ length: to - from + 1 }, (_, step) => ways(from + step))) };
  });
}

/** Reads a table as it comes from a document, a PDF, Markdown or a spreadsheet. Throws a Refusal that names the line. */
export function readPastedTable(text: string): PastedTable {
  if (text.length > PACK_LIMITS.characters)
    throw unreadable(`This is too long: a whole pack holds ${PACK_LIMITS.characters} characters.`);
  const notes: string[] = [];
  const lines = pastedLines(text);
  const rows = (isNumbered(lines) ? numberedRows : unnumberedRows)(lines, (note) => notes.push(note));
  for (const { line, text } of rows) {
    if (text === "") throw unreadable(`Line ${line.place} has no words in it.`);
    if (text.length > PACK_LIMITS.rowLength) {
      throw unreadable(`Line ${line.place} has ${text.length} characters, and a row holds ${PACK_LIMITS.rowLength}.`);
    }
  }
  if (rows.some(({ line }) => line.joined))
    notes.push("Several columns were joined into each row. Copy only those that you want.");
  const size = sum(rows.map(({ weight }) => weight));
  if (size === 0) throw unreadable("Type or paste the rows, one to a line.");
  if (size > PACK_LIMITS.rows) throw unreadable(`This comes to ${size} rows, and a table holds ${PACK_LIMITS.rows}.`);
  return { rows: rows.flatMap(({ text, weight }) => Array.from({ length: weight }, () => text)), notes };
}

/** The rows as text to edit, which reads back as the same rows. */
export function tableAsText(rows: readonly string[]): string {
  return rangesOf(rows)
    .map(({ label, text }) => `${label}. ${text.replace(/\s+/g, " ")}`)
    .join("\n");
}
