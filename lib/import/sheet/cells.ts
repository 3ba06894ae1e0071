import { quote } from "../text";
import type { Warn } from "../warnings";

const MAX_CELL_LENGTH = 10_000;

/** Takes off what wraps a value: a spreadsheet's `="16"` or leading apostrophe, quotes left by a space, Markdown. */
export function cleanCell(cell: string): string {
  return cell
    .slice(0, MAX_CELL_LENGTH)
    .trim()
    .replace(/^=?"([^"]*)"$/, "$1")
    .replace(/^'(?=[\d=+@-])/, "")
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/\[\[([^[\]]{1,200})\]\]|\[([^[\]]{1,200})\]\([^()\s]{0,500}\)/g, "$1$2")
    .replace(/(\*\*|__|`)([^*_`].{0,200}?)\1/g, "$2")
    .replace(/(?<![\p{L}\d*_])([*_])(?=[\p{L}\d])([^*_]{1,200})\1(?![\p{L}\d])/gu, "$2")
    .trim();
}

export function isBlank(cell: string): boolean {
  return /^([-–—?.]*|#?n\/?a|nan|null|nil|none|tbd|\\n)$/i.test(cell);
}

/** A whole number as people write one: "16", "+3", "−1", "16.0", "16 (+3)", "45 hp", "Level 5" or "5th". */
export function parseWhole(cell: string): number | undefined {
  const text = cell
    .normalize("NFKC")
    .replace(/\s+/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/^(level|lvl|lv)\.?|(?<=\d)(st|nd|rd|th)?(-?level|hp|\*|\([^()]*\))?$/gi, "")
    .replace(/^(\d+)-$/, "-$1");
  // "1,000" could be one or a thousand, and "1 6" is no sixteen.
  if (!/^[+-]?\d+([.,]0{1,2}|(\.\d+)?e[+-]?\d+)?$/i.test(text) || /\d\s+\d/.test(cell)) return undefined;
  const value = Number(text.replace(",", "."));
  return Number.isSafeInteger(value) ? value : undefined;
}

/** "31/45" and "31 of 45" give both numbers, and a plain number only the first. */
export function parseOutOf(cell: string): { value: number; outOf?: number } | undefined {
  const [value, outOf, ...more] = cell.split(/\/|\bof\b/i).map(parseWhole);
  const isPair = /\/|\bof\b/i.test(cell);
  return value === undefined || (isPair && outOf === undefined) || more.length > 0 ? undefined : { value, outOf };
}

export function parseYesNo(cell: string): boolean | undefined {
  if (/^(y|yes|t|true|x|1([.,]0+)?|on|[✓✔☑✅]\uFE0F?)$/iu.test(cell)) return true;
  return /^(n|no|f|false|0([.,]0+)?|off|[✗✘☐❌])$/iu.test(cell) ? false : undefined;
}

/** Reads a row's cells by field, and names any that is filled but makes no sense. */
export type CellReader<Field extends string> = <T>(
  field: Field,
  parse: (cell: string) => T | undefined,
) => T | undefined;

export function cellReader<Field extends string>(
  cells: Partial<Record<Field, string>>,
  columns: Partial<Record<Field, string>>,
  warn: Warn,
): CellReader<Field> {
  return (field, parse) => {
    const cell = cells[field];
    if (cell === undefined) return undefined;
    const value = parse(cell);
    if (value === undefined) warn(`${quote(cell)} under ${quote(columns[field] ?? field)} was not understood.`);
    return value;
  };
}
