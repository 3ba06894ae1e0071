import Papa from "papaparse";
import { Refusal } from "@/lib/refusal";
import { plainWords, withoutLinks } from "./plain-words";
import { withPlainRanges } from "./written-ranges";

export type Note = (note: string) => void;

export const unreadable = (why: string): Refusal => new Refusal("bad_table", why, 400);

export interface Faces {
  from: number;
  to: number;
  /** "17+" is open upwards, and "6 or less" downwards. */
  open?: "up" | "down";
}

/** One line of a pasted table, without its bullet, its number or the marks between its cells. */
export interface PastedLine {
  /** Counted from 1, as a person would look for it. */
  place: number;
  /** All its words, the number too. */
  whole: string;
  /** What follows the number. */
  text: string;
  faces: Faces | null;
  /** The number is set apart by a cell or a full stop, so it cannot be the row's first word. */
  apart: boolean;
  /** It had more cells than a number and a text. */
  joined: boolean;
  kind: "heading" | "bullet" | "plain";
}

export const HEADER_WORD = String.raw`(\d*d(\d+|%)|#|no\.?|die|dice|roll|results?|effects?|name|description|outcome|text)`;
/** The most lines that are looked through for a header. */
export const TITLE_LINES = 6;
const HEADER_CELL = new RegExp(`^${HEADER_WORD}$`, "i");
const [DOWN, UP] = ["(?:less|lower|fewer|below|under)", "(?:more|higher|greater|above|over|up)"];
const OPENS_DOWN = new RegExp(`^(≤|<=|up to)|${DOWN}`, "i");
const OPENS_UP = new RegExp(`^(≥|>=)|\\+|${UP}`, "i");
const RANGE = String.raw`(?:[(\[#]|(?:[≤≥]|[<>]=|[Uu]p to) ?)?(\d{1,4})(?:\.0+)?(?: ?(?:[-‐‑–—−]|--|to) ?(\d{1,4})|\+| (?:or|and) (?:${DOWN}|${UP}))?`;
const NUMBER_CELL = new RegExp(String.raw`^${RANGE}[.):\]]?$`, "i");
const NUMBER_FIRST = new RegExp(String.raw`^${RANGE}(?:([.):\]]+(?!\d)| [-–—:=] )| |$)`, "i");
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
const DATE_CELL = new RegExp(String.raw`^(\d\d?-${MONTH}|${MONTH}-\d\d?)[\t,;]`);
const BULLET = /^(?:[-*+–—] |[•◦▪‣·●○■\uF0B7] ?)(?:\[[ x]\] )?/u;
const RULE = /^[\s|:+]*[-=]{2,}[-=\s|:+]*$|^\|[-\s|:]*-[-\s|:]*$/;
/** A code fence, Excel's `sep=`, Obsidian's block id, and Homebrewery's blocks and breaks. */
const NO_CONTENT = /^\s*(```\w*|sep=.|\^[\w-]+|\{\{[^{}]*|\}\}|\\(page|column)|:+|<\/?div[^<>]*>)\s*$/;
/** A quoted block, whose first line may be the title of one of Obsidian's callouts. */
const QUOTED = /^\s*>(?![=\d])[> ]*(\[![\w-]+\][+-]? *)?/;

function facesIn([written, from = "", to = from]: RegExpExecArray): Faces {
  // Percentile dice write 100 as 00.
  const [first = 0, last = 0] = [from, to].map((face) => (face === "00" ? 100 : Number(face)));
  const open = OPENS_DOWN.test(written) ? "down" : OPENS_UP.test(written) ? "up" : undefined;
  return { from: from === "00" && to !== from ? 0 : first, to: last, ...(open && { open }) };
}

/** The row that holds a usual header, or -1. Titles may stand above it. */
function headerIn(rows: readonly string[][]): number {
  const top = rows.slice(0, TITLE_LINES);
  const isHeader = (cells: string[]): boolean =>
    cells.length > 1 && cells.some((cell) => HEADER_CELL.test(cell.trim()));
  // "Die, slowly" in a list of plain rows is no header: the rows under one have its cells.
  const isFollowed = (at: number): boolean =>
    rows.slice(at + 1).every((cells) => cells.length > 1 || !cells[0]?.trim());
  return top.findIndex(
    (cells, at) =>
      isHeader(cells) && isFollowed(at) && !rows.slice(0, at).some(([first = ""]) => NUMBER_CELL.test(first)),
  );
}

/** With no numbers to go by, a sheet shows itself by a known header, or by cells that no space follows. */
function isSheet(lines: readonly string[], mark: string): boolean {
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter: mark, newline: "\n" });
  const [header = []] = data;
  if (errors.length > 0) return false;
  const isEven =
    data.length > 2 &&
    header.length > 1 &&
    data.every((cells) => cells.length === header.length && !/^[ \d]/.test(cells[1] ?? ""));
  return isEven || headerIn(data) >= 0;
}

/** Commas and semicolons are common in prose, so they part cells only beside the rows' numbers, or in a sheet. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const filled = lines.filter((line) => /[\p{L}\p{N}]/u.test(line));
  const isUsual = (pattern: RegExp): boolean => filled.filter((line) => pattern.test(line)).length * 2 >= filled.length;
  if (isUsual(new RegExp(String.raw`^${RANGE}\. \S`))) return undefined;
  if (isUsual(/\|/)) return "|";
  if (isUsual(/\t/)) return "\t";
  const besideNumbers = (mark: string): boolean =>
    isUsual(new RegExp(`^[${mark}\\s]*"?${RANGE}"?\\s*${mark}(?!000)|${mark}("?${RANGE}"?)?\\s*$`));
  return [",", ";"].find(besideNumbers) ?? [",", ";"].find((mark) => isSheet(filled, mark));
}

/** Typed by hand, a row's own commas are not quoted, and a space follows them. */
function rejoined(cells: readonly string[], comma: string): string[] {
  const kept: string[] = [];
  for (const cell of cells) {
    const last = kept.at(-1)?.trim();
    kept.push(last && /^ +\S/.test(cell) && !NUMBER_CELL.test(last) ? `${kept.pop()}${comma}${cell}` : cell);
  }
  return kept;
}

function cellsOf(lines: readonly string[]): string[][] {
  const delimiter = delimiterOf(lines);
  if (!delimiter) return lines.map((line) => [line]);
  if (delimiter === "|") return lines.map((line) => line.split(/(?<!\\)\|/));
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  // A row that opens with someone's speech is not a spreadsheet's quoted cell.
  const rows = errors.length > 0 ? lines.map((line) => line.split(delimiter)) : data;
  if (delimiter === "\t") return rows;
  const width = rows[headerIn(rows)]?.length ?? 0;
  return rows.map((cells) => (cells.length === width ? cells : rejoined(cells, delimiter)));
}

function plain(cell: string): string {
  const text = plainWords(cell);
  return /^"((?:[^"]|"")*)"$/.exec(text)?.[1]?.replaceAll('""', '"').trim() ?? text;
}

function lineOf(place: number, given: readonly string[], isHeader: boolean): PastedLine {
  const bulleted = BULLET.test(`${given[0]} `);
  const cells = given.with(0, `${given[0]} `.replace(BULLET, "").trim()).filter(Boolean);
  const [first = "", ...others] = cells;
  const whole = cells.join(": ");
  const inCell = others.length > 0 ? NUMBER_CELL.exec(first) : null;
  const number = inCell ?? NUMBER_FIRST.exec(whole);
  const isHeading = /^#+( |$)/.test(whole) || (isHeader && !number);
  return {
    place,
    whole,
    text: inCell ? others.join(": ") : whole.slice(number?.[0].length).trim(),
    faces: number && facesIn(number),
    apart: inCell !== null || number?.[3] !== undefined,
    joined: others.length > (inCell ? 1 : 0),
    kind: isHeading ? "heading" : bulleted ? "bullet" : "plain",
  };
}

/** A long table is often printed in two halves, side by side: number, text, number, text. */
function halvesOf(cells: string[]): string[][] {
  const isDouble = cells.length === 4 && cells.every((cell, index) => NUMBER_CELL.test(cell) === (index % 2 === 0));
  return isDouble ? [cells.slice(0, 2), cells.slice(2)] : [cells];
}

/** The die's column may be the last. It counts up from 1, which a column of prices or weights does not. */
function withNumbersFirst(rows: string[][]): string[][] {
  const numberAtEnd = (cells: string[]): RegExpExecArray | null =>
    cells.length > 1 && !NUMBER_CELL.test(cells[0] ?? "") ? NUMBER_CELL.exec(cells.at(-1) ?? "") : null;
  const faces = rows
    .map(numberAtEnd)
    .filter((match) => match !== null)
    .map(facesIn);
  const countsUp = faces.length > 1 && faces.every((each, index) => each?.from === (faces[index - 1]?.to ?? 0) + 1);
  return rows.map((cells) => (countsUp && numberAtEnd(cells) ? [...cells.slice(-1), ...cells.slice(0, -1)] : cells));
}

/** Excel turns the range 1-2 into a date, which is 2-Jan or 1-Feb by where it is used. */
function refuseDates(lines: readonly string[]): void {
  for (const [at, line] of lines.entries()) {
    const date = DATE_CELL.exec(line)?.[1];
    if (date) {
      throw unreadable(
        `Line ${at + 1} starts with ${date}, a date that a spreadsheet may have made of a range. Type the range, such as 1-2, in its place.`,
      );
    }
  }
}

export function pastedLines(text: string): PastedLine[] {
  const lines = withoutLinks(text)
    .replace(/^\uFEFF/, "")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .split(/\r\n?|\n|\u2028/)
    .map((line) => line.replace(QUOTED, (_, callout) => (callout ? "# " : "")));
  refuseDates(lines);
  const rows = cellsOf(withPlainRanges(lines).map((line) => (NO_CONTENT.test(line) ? "" : line)));
  const isRule = (cells: string[]): boolean => RULE.test(`|${cells.join("|")}`);
  const firstRule = rows.findIndex(isRule);
  const filled = rows.map((row) => (isRule(row) ? [] : row.map(plain).filter((cell) => /[^\s,;]/.test(cell))));
  const header = headerIn(filled);
  return withNumbersFirst(filled).flatMap((cells, index) =>
    cells.length === 0
      ? []
      : halvesOf(cells).map((half) => lineOf(index + 1, half, index === firstRule - 1 || index === header)),
  );
}
