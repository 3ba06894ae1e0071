import type { Numbers } from "@/lib/rules/pack/numbers";
import { ruling } from "./clauses";
import type { Section } from "./section";

export const coexistence = ({ maxIntegrity }: Numbers): Section => ({
  id: "both",
  title: "Playing with both",
  clauses: [
    ruling(
      "A character can follow either set of rules or both. Incarnum and Integrity never turn into each other.",
      "systems",
    ),
    ruling(
      "One cast is one entry: Strain first, then a mark for a Fumble or a tagged spell. The mark lands even if the Strain Possesses you.",
    ),
    ruling("A natural 1 on Strain is not a Fumble. The DM says what is, in a note that every player sees."),
    ruling(`Holy spells can still corrupt. Void ${maxIntegrity - 1} lifts the Measure, not the Strain.`),
    ruling(
      "The long rest is the Overnight Rest. Anchoring leaves that night's Incarnum alone; the nearest price in 5e is the night's HP, and the DM can withhold either.",
    ),
    ruling(
      "The Possessed can be released, but those in the Void cannot. The Void shows ahead of death, and death ahead of Possession.",
    ),
  ],
});
