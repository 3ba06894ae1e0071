import { readTableDice, upFrom } from "@/lib/dice/table-dice";
import { isRefusal } from "@/lib/refusal";
import { PACK_LIMITS } from "@/lib/rules/pack/pack";
import { type Faces, type Note, type PastedLine, unreadable } from "./lines";

export interface NumberedRow extends Faces {
  line: PastedLine;
  text: string;
}

/** Dice that a heading names. */
export interface NamedDice {
  notation: string;
  results: number[];
}

export const DICE = String.raw`\d{0,2}d(?:\d{1,4}|%)(?: ?\+ ?\d{0,2}d\d{1,3}){0,5}(?: ?[+-] ?\d{1,2}\b)?`;

/** The nearest to the rows first. */
export function diceNamedIn(headings: readonly { whole: string }[]): NamedDice[] {
  const named = headings.flatMap(({ whole }) => whole.match(new RegExp(String.raw`\b${DICE}(?!\w)`, "gi")) ?? []);
  return named
    .slice(-5)
    .reverse()
    .flatMap((typed) => {
      const notation = typed.toLowerCase().replaceAll(" ", "").replace("%", "100").replace(/\b1d/g, "d");
      const read = readTableDice(notation);
      return isRefusal(read) ? [] : { notation, results: read.results };
    });
}

/** One die from 1 up needs no name: its rows say it. */
export function diceField({ notation, results }: NamedDice): { dice?: string } {
  return results[0] === 1 && /^d\d+$/.test(notation) ? {} : { dice: notation };
}

/** A d10's 0 is its 10, when it comes after the 9. */
function withTens(rows: readonly NumberedRow[]): NumberedRow[] {
  return rows.map((row, at) => {
    if (row.to !== 0 || at === 0 || (row.from === 0 && rows[at - 1]?.to !== 9)) return row;
    return { ...row, from: row.from || 10, to: 10 };
  });
}

/** "6 or less" and "17+" run to the ends of the dice. */
function withEnds(row: NumberedRow, dice: NamedDice | undefined): NumberedRow {
  const [lowest = 1, highest] = [dice?.results[0], dice?.results.at(-1)];
  if (row.open === "down") return { ...row, from: Math.min(lowest, row.to) };
  if (row.open !== "up") return row;
  if (highest === undefined) {
    throw unreadable(
      `Line ${row.line.place} runs from ${row.from} up, but on what dice? Put a heading such as d20 above the rows.`,
    );
  }
  return { ...row, to: Math.max(highest, row.from) };
}

function inOrder(rows: readonly NumberedRow[]): NumberedRow[] {
  const sorted = rows.toSorted((a, b) => a.from - b.from);
  for (const [at, { line, from, to }] of sorted.entries()) {
    const before = sorted[at - 1];
    if (to < from) throw unreadable(`Line ${line.place} runs backwards, from ${from} to ${to}.`);
    if (before && from <= before.to)
      throw unreadable(`Lines ${before.line.place} and ${line.place} both cover ${from}.`);
  }
  return sorted;
}

/** With no dice that fit the numbers, each number is as likely as the next. */
function plainDie(lowest: number, highest: number, named: NamedDice | undefined, note: Note): number[] {
  if (highest - lowest >= PACK_LIMITS.rows) {
    throw unreadable(`This comes to ${highest - lowest + 1} rows, and a table holds ${PACK_LIMITS.rows}.`);
  }
  if (lowest === 0 && (highest === 9 || highest === 99)) {
    note(`The row for 0 is now ${highest + 1}, as it is on the dice.`);
    return [...upFrom(1, highest), 0];
  }
  if (named)
    note(
      `The heading says ${named.notation}, but the rows run from ${lowest} to ${highest}, each as likely as the next.`,
    );
  else if (lowest !== 1) {
    note(
      `The numbers start at ${lowest}, and each is as likely as the next. For a sum of dice, put a heading such as 2d6 above them.`,
    );
  }
  return upFrom(lowest, highest);
}

/** The row for each result of the table's dice, lowest first. */
export function rowsByResult(
  given: readonly NumberedRow[],
  named: readonly NamedDice[],
  note: Note,
): { rows: NumberedRow[]; dice?: string } {
  const rows = inOrder(withTens(given).map((row) => withEnds(row, named[0])));
  const [lowest, highest] = [rows[0]?.from ?? 1, rows.at(-1)?.to ?? 1];
  const isD66 = lowest === 11 && highest === 66 && rows.every(({ from, to }) => !/[07-9]/.test(`${from}${to}`));
  const candidates = isD66 ? [...named, ...diceNamedIn([{ whole: "d66" }])] : named;
  const dice = candidates.find(({ results }) => results[0] === lowest && results.at(-1) === highest);
  const results = dice?.results ?? plainDie(lowest, highest, named[0], note);
  const found = results.map((result) => rows.find(({ from, to }) => from <= result && result <= to));
  const missing = results[found.indexOf(undefined)];
  if (missing !== undefined) {
    // A plain list from which a row was deleted still means one chance for each.
    const isList = !dice && rows.every(({ from, to }) => from === to);
    if (!isList) throw unreadable(`No row has the number ${missing}. Add one, or widen the row before it.`);
    note(`No row has the number ${missing}, so the die is smaller.`);
  }
  const idle = rows.find((row) => !found.includes(row));
  if (idle) throw unreadable(`Line ${idle.line.place} has a number that ${dice?.notation} cannot roll.`);
  return { rows: found.filter((row) => row !== undefined), ...(dice && diceField(dice)) };
}
