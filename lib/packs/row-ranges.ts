import { diceOfTable } from "@/lib/dice/table-dice";

/** A table's rows as a book prints them: a row that repeats is one line, such as "1–10". */
export function rangesOf(rows: readonly string[], dice?: string): { label: string; text: string }[] {
  const { results } = diceOfTable({ rows, dice });
  const starts = rows.flatMap((text, index) => (text === rows[index - 1] ? [] : [{ text, index }]));
  return starts.map(({ text, index }, nth) => {
    const [from, to] = [results[index], results[(starts[nth + 1]?.index ?? rows.length) - 1]];
    return { label: from === to ? String(from) : `${from}–${to}`, text };
  });
}
