import Papa from "papaparse";
import { sum } from "@/lib/dice/dice";
import { Refusal } from "@/lib/refusal";
import { MAX_SHEET_CHARACTERS, MAX_SHEET_COLUMNS, MAX_SHEET_LINES, MAX_SHEET_ROWS } from "../limits";
import { quote, shorten } from "../text";
import type { Warn } from "../warnings";
import { cleanCell, isBlank } from "./cells";
import { type HeaderMatch, type Headers, headerMatcher } from "./headers";
import { fillMerged, type Merge } from "./merged-cells";

/** One tab of a workbook, or the whole of a text file. */
export interface Tab {
  name: string;
  text: string;
  merges?: Merge[];
}

export interface Row<Field extends string> {
  /** Where a person would look for it: "Row 4", or "Column 4" in a sheet that runs across. */
  place: string;
  name: string;
  /** Blank cells are left out. */
  cells: Partial<Record<Field, string>>;
}

export interface Table<Field extends string> {
  /** Each field that was found, with its header as typed. */
  columns: Partial<Record<Field, string>>;
  rows: Row<Field>[];
}

interface Line {
  row: number;
  place: string;
  cells: string[];
  afterGap: boolean;
  unclosedQuote: boolean;
}

interface Layout<Field extends string> extends HeaderMatch<Field> {
  tab: Tab;
  delimiter: string;
  across: boolean;
  headerAt: number;
}

const DELIMITERS = ["\t", ",", ";", "|"];
const LINES_TO_SEARCH = 40;
const SUMMARY = /^(party |grand |sub)?(totals?|sum|averages?|avg|mean):?$/i;

/**
 * Finds the header among tabs, titles and empty rows, and gives the named rows under it. Null without a header.
 * Of several tabs it reads the one whose header names the most fields.
 */
export function readTable<Field extends string>(
  tabs: readonly Tab[],
  headers: Headers<Field | "name">,
  warn: Warn,
): Table<Field | "name"> | null {
  if (sum(tabs.map(({ text }) => text.length)) > MAX_SHEET_CHARACTERS) {
    throw tooLarge(`${MAX_SHEET_CHARACTERS / 1e6} million characters`);
  }
  const [layout] = tabs
    .flatMap((tab) => layoutsOf({ ...tab, text: plainLines(tab.text) }, headers))
    .sort((a, b) => b.fields.size - a.fields.size);
  if (!layout) return null;
  const { name: tabName, text, merges = [] } = layout.tab;
  if (tabs.length > 1) warn(`Of the workbook's ${tabs.length} tabs, only ${quote(tabName)} was read.`);

  const parsed = parseLines(text, layout.delimiter, MAX_SHEET_ROWS + 1);
  if (parsed.length > MAX_SHEET_ROWS) throw tooLarge(`${MAX_SHEET_ROWS} rows`);
  if (parsed.some(({ cells }) => cells.length > MAX_SHEET_COLUMNS)) throw tooLarge(`${MAX_SHEET_COLUMNS} columns`);
  const unclosed = parsed.find((line) => line.unclosedQuote);
  if (unclosed) {
    const message = `${unclosed.place} opens a quotation mark that never closes. The file is truncated, or the mark is a stray one.`;
    throw new Refusal("unclosed_quote", message, 400);
  }

  fillMerged(parsed, merges, { ...layout, nameAt: layout.fields.get("name") ?? 0 });
  const [header, ...lines] = (layout.across ? transpose(parsed) : parsed).slice(layout.headerAt);
  if (!header) return null;
  for (const doubt of layout.doubts) warn(doubt);
  const used = new Set(layout.fields.values());
  const unused = header.cells.filter((label, index) => label !== "" && !used.has(index));
  if (unused.length > 0) warn(`These columns were not used: ${shorten(unused.join(", "), 400)}.`);
  return {
    columns: pick(header, layout.fields),
    rows: lines.flatMap((line) => toRow(line, header, layout.fields, warn) ?? []),
  };
}

/** One kind of line end, and no bar inside a wiki link, as in `[[Odo Brandt\|Odo]]`, to be taken for a delimiter. */
function plainLines(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/\[\[[^[\]|\n]{1,200}\|(?=[^[\]|\n]{1,200}\]\])/g, "[[");
}

export function tooLarge(limit: string): Refusal {
  return new Refusal("sheet_too_large", `This sheet is too large: the limit is ${limit}.`, 413);
}

/** The lines that hold anything, up to `limit` of them. */
function parseLines(text: string, delimiter: string, limit: number): Line[] {
  const lines: Line[] = [];
  let number = 0;
  let lastFilled = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    fastMode: false,
    step: ({ data, errors }, parser) => {
      if (++number > MAX_SHEET_LINES) throw tooLarge(`${MAX_SHEET_LINES} rows, counting empty ones`);
      // Rules drawn in dashes, as under the header of a Markdown table, are as good as empty.
      const width = data.findLastIndex((cell) => /[^\s:=\cZ-]/.test(cell)) + 1;
      if (width === 0) return;
      lines.push({
        row: number - 1,
        place: `Row ${number}`,
        cells: data.slice(0, Math.min(width, MAX_SHEET_COLUMNS + 1)).map(cleanCell),
        afterGap: number > lastFilled + 1,
        unclosedQuote: errors.some(({ code }) => code === "MissingQuotes"),
      });
      lastFilled = number;
      if (lines.length >= limit) parser.abort();
    },
  });
  return lines;
}

function transpose(lines: readonly Line[]): Line[] {
  const width = Math.max(0, ...lines.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, index) => ({
    row: index,
    place: `Column ${index + 1}`,
    cells: lines.map(({ cells }) => cells[index] ?? ""),
    afterGap: false,
    unclosedQuote: false,
  }));
}

/**
 * Every line that could be the header, under each delimiter and direction. Counting delimiters instead would be
 * fooled by a title row, a `sep=` line, or "Wizard 10|Bard 10" in every row.
 */
function layoutsOf<Field extends string>(tab: Tab, headers: Headers<Field | "name">): Layout<Field | "name">[] {
  const matchHeader = headerMatcher(headers);
  const layouts = DELIMITERS.flatMap((delimiter) => {
    const lines = parseLines(tab.text, delimiter, LINES_TO_SEARCH);
    const along = (candidates: Line[], across: boolean): Layout<Field | "name">[] =>
      candidates.map(({ cells }, headerAt) => ({ tab, delimiter, across, headerAt, ...matchHeader(cells) }));
    return [...along(lines, false), ...along(transpose(lines).slice(0, 2), true)];
  });
  return layouts.filter(({ fields }) => fields.has("name"));
}

function pick<Field extends string>(line: Line, fields: Map<Field, number>): Partial<Record<Field, string>> {
  const cells: Partial<Record<Field, string>> = {};
  for (const [field, index] of fields) {
    const cell = line.cells[index] ?? "";
    // "Null" and "None" mean nothing in a column of numbers, but someone may well be called that.
    if (field === "name" ? cell !== "" : !isBlank(cell)) cells[field] = cell;
  }
  return cells;
}

function toRow<Field extends string>(
  line: Line,
  header: Line,
  fields: Map<Field | "name", number>,
  warn: Warn,
): Row<Field | "name"> | null {
  const filled = line.cells.filter((cell) => cell !== "");
  if (filled.length === 0 || line.cells.every((cell, index) => cell === header.cells[index])) return null;
  const cells = pick(line, fields);
  const { name } = cells;
  const isNote = filled.length === 1 && fields.size > 1 && (line.afterGap || /^(#|\/\/|\*)|:|\.$/.test(name ?? ""));
  if (name === undefined || isNote || SUMMARY.test(name)) {
    const why = name === undefined ? "it has no name" : "it reads as a note or a total";
    warn(`${line.place} (${quote(filled.join(", "))}) was skipped, as ${why}.`);
    return null;
  }
  if (line.cells.length > header.cells.length) {
    warn(`${line.place} (${quote(name)}) has more cells than the header, so check that its values line up.`);
  }
  return { place: line.place, name, cells };
}
