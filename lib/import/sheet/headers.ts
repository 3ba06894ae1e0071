import { quote, wordsOf } from "../text";

/** The headers that name each field, the likeliest first. */
export type Headers<Field extends string> = Record<Field, readonly string[]>;

export interface HeaderMatch<Field extends string> {
  /** Where each field stands. */
  fields: Map<Field, number>;
  /** The headers that were read only by ignoring a part of them, or by their neighbour. */
  doubts: string[];
}

interface Meaning<Field> {
  field: Field;
  rank: number;
  doubt?: string;
}

/** In a note, these make it another quantity: "Con (base)" is not the score, nor "Integrity (lost)" the Integrity. */
const ANOTHER_QUANTITY = new Set([
  ...["max", "maximum", "min", "minimum", "temp", "temporary", "lost", "loss", "spent", "used", "missing", "gained"],
  ...["gain", "base", "bonus", "mod", "modifier", "start", "starting", "initial", "old", "previous", "last", "before"],
  ...["next", "change", "per", "percent", "dc", "check", "cost"],
]);

/** Alone in a header, these belong to the column before them: "HP, Max" or "Con, Mod, Save". */
const QUALIFIER = /^(max|maximum|current|now|left|temp|lost|spent|used|mod|modifier|save)\.?$/i;
const MOST_QUALIFIERS = 4;

function wordsIn(label: string): string[] {
  return wordsOf(label.slice(0, 80).replace("%", " percent"));
}

/** Finds the fields in one line of labels, whatever their case, spacing and punctuation. */
export function headerMatcher<Field extends string>(headers: Headers<Field>): (labels: string[]) => HeaderMatch<Field> {
  const meanings = new Map(
    (Object.keys(headers) as Field[]).flatMap((field) =>
      headers[field].map((label, rank) => [wordsIn(label).join(""), { field, rank }] as const),
    ),
  );

  function meaningOf(label: string): Meaning<Field> | undefined {
    // Under the wrong delimiter, ",Name," would pass for "Name".
    if (/^[,;|]|[,;|]$/.test(label)) return undefined;
    // "HP (max)" is read whole, and "Level (1-20)" without its note.
    const whole = meanings.get(wordsIn(label).join(""));
    const head = label.split(/[([]/, 1)[0] ?? "";
    const meaning = whole ?? meanings.get(wordsIn(head).join(""));
    if (whole || !meaning) return whole;
    const note = wordsIn(label.slice(head.length));
    if (note.some((word) => ANOTHER_QUANTITY.has(word))) return undefined;
    const isHarmless = note.every((word) => /^(\d+|e?s|to)$/.test(word) || meanings.get(word)?.field === meaning.field);
    if (isHarmless) return meaning;
    return { ...meaning, doubt: `The column ${quote(label)} was read as ${quote(head)}.` };
  }

  function qualifierOf(label: string, earlier: string[]): Meaning<Field> | undefined {
    const whole = `${earlier.findLast((other) => !QUALIFIER.test(other))} ${label}`;
    const meaning = meanings.get(wordsIn(whole).join(""));
    return meaning && { ...meaning, doubt: `The column ${quote(label)} was read as ${quote(whole)}.` };
  }

  return (labels) => {
    const found = labels.flatMap((label, index) => {
      const meaning = QUALIFIER.test(label)
        ? qualifierOf(label, labels.slice(Math.max(0, index - MOST_QUALIFIERS), index))
        : meaningOf(label);
      return meaning ? [{ ...meaning, index }] : [];
    });
    const match: HeaderMatch<Field> = { fields: new Map(), doubts: [] };
    found.sort((a, b) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)) || a.rank - b.rank);
    for (const { field, index, doubt } of found) {
      if (match.fields.has(field)) continue;
      match.fields.set(field, index);
      if (doubt) match.doubts.push(doubt);
    }
    return match;
  };
}
