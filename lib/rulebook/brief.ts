import type { RuledTable } from "@/lib/campaign/characters/status";
import { rulebookFor } from "./rulebook";
import type { Clause, Section } from "./section";

/** What the author or the table wrote. The rest only fills their silences. */
export function isInBrief({ source }: Clause): boolean {
  return source === "author" || source === "table";
}

/** The sections that are all the table's. They can be of any length, and are given room in this order. */
const TABLES_OWN = ["house", "moon", "words"];

export function isTablesOwn(id: string): boolean {
  return TABLES_OWN.includes(id);
}

/** The rulebook without our rulings, and with the table's own last. Leave the table's secrets out first. */
export function rulesInBrief(table: RuledTable): Section[] {
  return rulebookFor(table)
    .map((section) => ({ ...section, clauses: section.clauses.filter(isInBrief) }))
    .filter(({ clauses }) => clauses.length > 0)
    .toSorted((a, b) => TABLES_OWN.indexOf(a.id) - TABLES_OWN.indexOf(b.id));
}

export function textOf({ clauses }: Pick<Section, "clauses">): string {
  return clauses.map(({ text }) => text).join(" ");
}

/** What a sheet of A4 or Letter holds at the smallest size that is easy to read. */
export const LETTERS_TO_A_PAGE = 7500;
/** A heading takes about the room of this many letters. */
const A_HEADING = 70;

export interface Handout {
  parts: { id: string; title: string; paragraphs: string[] }[];
  /** How much room it takes, counted in letters. */
  length: number;
}

/** The rules in brief, cut to one page: house rules that do not fit are counted at the end. */
export function handoutOf(table: RuledTable): Handout {
  let length = 0;
  const parts = rulesInBrief(table).map((section) => {
    const { id, title, clauses } = section;
    length += A_HEADING;
    const all = isTablesOwn(id) ? clauses.map(({ text }) => text) : [textOf(section)];
    const paragraphs = all.filter((text) => {
      const fits = !isTablesOwn(id) || length + text.length + TABLES_OWN.length * A_HEADING <= LETTERS_TO_A_PAGE;
      if (fits) length += text.length + A_HEADING / 2;
      return fits;
    });
    const left = all.length - paragraphs.length;
    return { id, title, paragraphs: left > 0 ? [...paragraphs, `The rulebook has ${left} more.`] : paragraphs };
  });
  return { parts: parts.toSorted((a, b) => Number(b.id === "words") - Number(a.id === "words")), length };
}
