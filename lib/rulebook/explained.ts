import type { RuledTable } from "@/lib/campaign/characters/status";
import { isInBrief } from "./brief";
import { rulebookFor } from "./rulebook";
import type { Clause } from "./section";

/** The sections of the rulebook that explain each term. */
const TERMS = {
  Incarnum: ["incarnum", "possession"],
  Strain: ["strain"],
  "Holy spells": ["holy"],
  "Vile Foe": ["vile-foe"],
  Assault: ["assault"],
  "Might of the Soul": ["might"],
  "A Taste of Darkness": ["taste"],
  "Pushing Past": ["pushing-past"],
  "Dark Whispers": ["whispers"],
  "Integrity and Void": ["corruption", "mutations"],
  "Act of Anchoring": ["anchoring"],
};

export type TermName = keyof typeof TERMS;

/** A term's rule in brief, and the rulings on it. The bands are ours, but they are words on the screen, so they lead too. */
export function explain(term: TermName, table: RuledTable): { rule: Clause[]; rulings: Clause[] } {
  const clauses = rulebookFor(table).flatMap(({ id, clauses }) => (TERMS[term].includes(id) ? clauses : []));
  const rule = [...clauses.filter(isInBrief), ...clauses.filter(({ setting }) => setting === "bandsOnly")];
  return { rule, rulings: clauses.filter((clause) => !rule.includes(clause)) };
}
