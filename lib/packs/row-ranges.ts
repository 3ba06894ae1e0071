/** A table's rows as a book prints them: a row that repeats is one line, such as "1–10". */
export function rangesOf(rows: readonly string[]): { label: string; text: string }[] {
  const starts = rows.flatMap((text, index) => (text === rows[index - 1] ? [] : [{ text, from: index + 1 }]));
  return starts.map(({ text, from }, index) => {
    const to = (starts[index + 1]?.from ?? rows.length + 1) - 1;
    return { label: from === to ? String(from) : `${from}–${to}`, text };
  });
}
