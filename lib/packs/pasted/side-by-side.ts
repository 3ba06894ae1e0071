import type { NamedDice, NumberedRow } from "./dice";
import { type PastedLine, unreadable } from "./lines";

/** A row of the right half, inside the text of the row on its left. */
function rightOf(left: NumberedRow, from: number): { at: number; row: NumberedRow } | undefined {
  const found = new RegExp(String.raw` 0?${from === 100 ? "(?:100|0)" : from}(?: ?[-–—] ?(\d{1,3}))?[.:]? (?=\S)`).exec(
    left.text,
  );
  if (!found) return undefined;
  const to = found[1] === "00" ? 100 : Number(found[1] ?? from);
  return { at: found.index, row: { line: left.line, from, to, text: left.text.slice(found.index + found[0].length) } };
}

/** A table printed in two halves comes out of a PDF with only a space between them: "01–25 You glow. 51–75 You hum." */
export function withHalvesApart(
  rows: readonly NumberedRow[],
  lines: readonly PastedLine[],
  dice: readonly NamedDice[],
): readonly NumberedRow[] {
  const [lefts, rights]: [NumberedRow[], NumberedRow[]] = [[], []];
  for (const left of rows) {
    const right = rightOf(left, ((rights.at(-1) ?? rows.at(-1))?.to ?? 0) + 1);
    if (!right) break;
    lefts.push({ ...left, text: left.text.slice(0, right.at) });
    rights.push(right.row);
  }
  // "1 Lose 3 HP" over "2 Lose 4 HP" counts up too, so the dice or the ranges must bear it out.
  const endsDice = dice.some(({ results }) => results.at(-1) === rights.at(-1)?.to);
  const areRanges = rights.length > 1 && [...lefts, ...rights].every(({ from, to }) => from < to);
  const isDouble = dice.length > 0 ? endsDice : areRanges;
  if (!isDouble || rights.length < rows.length - 1) return rows;
  if (lines.length > rows.length) {
    throw unreadable("This table has two halves side by side, and their lines are mixed. Copy one half at a time.");
  }
  return [...lefts, ...rows.slice(lefts.length), ...rights];
}
