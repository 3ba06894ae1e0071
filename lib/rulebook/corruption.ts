import { author, ruling } from "./clauses";
import type { Section } from "./section";

/** `dm` is what this table calls whoever runs it. These sections use none of 5e's words. */
export function corruptionSections(dm: string): Section[] {
  return [
    {
      id: "corruption",
      title: "Corruption",
      clauses: [
        author(
          "Arcane, Divine and Primal magic all bend reality, and something notices: a being from beyond time and space, a god hungry for souls, or entropy itself.",
        ),
        author("Two dice show how you are holding up. Integrity starts at 6 and never goes higher. Void starts at 1."),
        author(
          "When you Fumble a spell, or cast one of certain greater spells, mark Corruption: your Integrity drops by 1.",
        ),
        ruling("Corruption is not a third number. It is how far your Integrity is below 6."),
        ruling(
          `The ${dm} tags the spells that corrupt, or adds a mark directly; no level does it by itself. Fumbling a tagged spell is still one mark.`,
        ),
        ruling(
          "The app never rolls when you Take the Measure. Roll at the table and enter what came of it: a Fumble, a Hit, a Rule of 7 or none of those.",
        ),
      ],
    },
    {
      id: "mutations",
      title: "Mutations and the Void",
      clauses: [
        author(
          "When Integrity meets Void you suffer a Mutation, a scar on your body or your being. Integrity goes back to 6, and Void goes up by 1.",
        ),
        author("At Void 5, the level 1 spells you know need no Measure."),
        author(
          "At Void 6 you join the Void for good: replaced by something alien, absorbed by a god or consumed by entropy.",
        ),
        ruling(
          "Void only rises, though the text once says that it goes down to 6. Which end you meet follows your magic: Arcane, Divine or Primal, in that order.",
        ),
        ruling(
          "Marks land one at a time, and any left over carry on after the reset. The five Mutations take 5, 4, 3, 2 and 1 marks: 15 in all.",
        ),
        ruling(
          "At Void 5 a level 1 spell can't Fumble, as nothing is rolled. Any other mark is your last, so you confirm it first. There is no sixth Mutation and no Void 7.",
        ),
        ruling("A Mutation is whatever you write, now or later. It has no rules of its own."),
        ruling(
          `Until the end, Integrity is always above Void, even in a correction. Only the ${dm}'s undo or correction brings anyone back from the Void.`,
        ),
      ],
    },
    {
      id: "anchoring",
      title: "Act of Anchoring",
      clauses: [
        author(
          "After an Overnight Rest you may give up regaining Nerve and Health to make something without magic, such as a poem, a prayer, a koan or a work of art. It must be heartfelt and have substance.",
        ),
        author(
          `Talk it over with the ${dm}, then Take the Measure of an Ability that fits. A Rule of 7 removes 2 Corruption and a Hit removes 1, raising your Integrity as much. You get one try for each rest.`,
        ),
        ruling(
          "The roll decides, and the 2 replaces the 1. A miss or a Fumble changes nothing, but your try and the night's recovery are gone. An unused try keeps until the next rest.",
        ),
        ruling(
          "Anything above 6 is lost, and you can't try at 6, so never at Void 5. Anchoring never lowers Void or heals a Mutation.",
        ),
        ruling("The app keeps your work, and the Ability if you name it. Nerve and Health stay on your own sheet."),
      ],
    },
  ];
}
