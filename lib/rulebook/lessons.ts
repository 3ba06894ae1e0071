import type { RuledTable } from "@/lib/campaign/characters/status";
import type { System } from "@/lib/campaign/schema/character";
import { rulesInBrief } from "./brief";

/** One of a new player's three cards. */
export interface Lesson {
  title: string;
  lines: { system: System; lead?: string; text: string }[];
}

/** Clauses of a section in brief, by their places in it, and whether its title leads them. */
type Quote = [system: System, section: string, places: number[], titled?: true];

const LESSONS: Record<string, Quote[]> = {
  "This is your soul": [
    ["incarnum", "incarnum", [1]],
    ["incarnum", "possession", [0]],
    ["corruption", "corruption", [1]],
  ],
  "Spells cost it": [
    ["incarnum", "strain", [0, 1], true],
    ["corruption", "corruption", [2]],
    ["corruption", "mutations", [0, 2]],
  ],
  "This is how it comes back": [
    ["incarnum", "short-rest", [0], true],
    ["incarnum", "long-rest", [0], true],
    ["corruption", "anchoring", [0], true],
  ],
};

/** Quoted from the table's rulebook, so they have its numbers and only the rules that it plays. */
export function lessonsFor(table: RuledTable): Lesson[] {
  const sections = rulesInBrief(table);
  return Object.entries(LESSONS).map(([title, quotes]) => ({
    title,
    lines: quotes.flatMap(([system, id, places, titled]) => {
      const section = sections.find((each) => each.id === id);
      if (!section) return [];
      const text = places.map((place) => section.clauses[place]?.text).join(" ");
      return { system, text, ...(titled && { lead: section.title }) };
    }),
  }));
}

const GAMES: Record<System, string> = {
  incarnum: "Incarnum: D&D in which every spell burns a little of your soul.",
  corruption: "Corruption: magic wears your Integrity away, and draws you towards the Void.",
};

/** For someone who has only been sent a link. */
export function gameInALine(systems: readonly System[]): string {
  const [only, another] = systems;
  return only && !another
    ? `This table plays ${GAMES[only]}`
    : "This table plays Incarnum and Corruption: D&D in which spells burn your soul, and draw you towards the Void.";
}
