import Papa from "papaparse";
import { Refusal } from "@/lib/refusal";
import { MAX_SHEET_CHARACTERS, MAX_SHEET_COLUMNS, MAX_SHEET_LINES, MAX_SHEET_ROWS } from "../limits";
import { quote, shorten, wordsOf } from "../text";
import type { Warn } from "../warnings";
import { cleanCell, isBlank } from "./cells";

/** The headers that name each field, the likeliest first. */
export type Headers<Field extends string> = Record<Field, readonly string[]>;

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
  place: string;
  cells: string[];
  afterGap: boolean;
  unclosedQuote: boolean;
}

interface Layout<Field extends string> {
  delimiter: string;
  across: boolean;
  headerAt: number;
  fields: Map<Field, number>;
}

const DELIMITERS = ["\t", ",", ";", "|"];
const LINES_TO_SEARCH = 40;
const SUMMARY = /^(party |grand |sub)?(totals?|sum|averages?|avg|mean):?$/i;

/** Finds the header among titles and empty rows, and gives the named rows under it. Null without a header. */
export function readTable<Field extends string>(
  source: string,
  headers: Headers<Field | "name">,
  warn: Warn,
): Table<Field | "name"> | null {
  if (source.length > MAX_SHEET_CHARACTERS) throw tooLarge(`${MAX_SHEET_CHARACTERS / 1e6} million characters`);
  const text = source.replace(/\r\n?/g, "\n");
  const layout = findLayout(text, headers);
  if (!layout) return null;

  const parsed = parseLines(text, layout.delimiter, MAX_SHEET_ROWS + 1);
  if (parsed.length > MAX_SHEET_ROWS) throw tooLarge(`${MAX_SHEET_ROWS} rows`);
  if (parsed.some(({ cells }) => cells.length > MAX_SHEET_COLUMNS)) throw tooLarge(`${MAX_SHEET_COLUMNS} columns`);
  const unclosed = parsed.find((line) => line.unclosedQuote);
  if (unclosed) {
    const message = `${unclosed.place} opens a quotation mark that never closes. The file is truncated, or the mark is a stray one.`;
    throw new Refusal("unclosed_quote", message, 400);
  }

  const [header, ...lines] = (layout.across ? transpose(parsed) : parsed).slice(layout.headerAt);
  if (!header) return null;
  const used = new Set(layout.fields.values());
  const unused = header.cells.filter((label, index) => label !== "" && !used.has(index));
  if (unused.length > 0) warn(`These columns were not used: ${shorten(unused.join(", "), 400)}.`);
  return {
    columns: pick(header, layout.fields),
    rows: lines.flatMap((line) => toRow(line, header, layout.fields, warn) ?? []),
  };
}

function tooLarge(limit: string): Refusal {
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
    place: `Column ${index + 1}`,
    cells: lines.map(({ cells }) => cells[index] ?? ""),
    afterGap: false,
    unclosedQuote: false,
  }));
}

/**
 * The delimiter and direction under which one line names the most fields. Counting delimiters instead would be
 * fooled by a title row, a `sep=` line, or "Wizard 10|Bard 10" in every row.
 */
function findLayout<Field extends string>(
  text: string,
  headers: Headers<Field | "name">,
): Layout<Field | "name"> | undefined {
  const matchFields = fieldMatcher(headers);
  const layouts = DELIMITERS.flatMap((delimiter) => {
    const lines = parseLines(text, delimiter, LINES_TO_SEARCH);
    const layoutsOf = (candidates: Line[], across: boolean): Layout<Field | "name">[] =>
      candidates.map(({ cells }, headerAt) => ({ delimiter, across, headerAt, fields: matchFields(cells) }));
    return [...layoutsOf(lines, false), ...layoutsOf(transpose(lines).slice(0, 2), true)];
  });
  return layouts.filter(({ fields }) => fields.has("name")).sort((a, b) => b.fields.size - a.fields.size)[0];
}

function fieldMatcher<Field extends string>(headers: Headers<Field>): (labels: string[]) => Map<Field, number> {
  const keyOf = (label: string): string => wordsOf(label.slice(0, 80)).join("");
  const meanings = new Map(
    (Object.keys(headers) as Field[]).flatMap((field) =>
      headers[field].map((label, rank) => [keyOf(label), { field, rank }] as const),
    ),
  );
  return (labels) => {
    const found = labels.flatMap((label, index) => {
      // Under the wrong delimiter, ",Name," would pass for "Name".
      if (/^[,;|]|[,;|]$/.test(label)) return [];
      // "HP (max)" is read whole, and "Level (1-20)" without its note.
      const meaning = meanings.get(keyOf(label)) ?? meanings.get(keyOf(label.split(/[([]/, 1)[0] ?? ""));
      return meaning ? [{ ...meaning, index }] : [];
    });
    const fields = new Map<Field, number>();
    for (const { field, index } of found.sort((a, b) => a.rank - b.rank)) {
      if (!fields.has(field)) fields.set(field, index);
    }
    return fields;
  };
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
