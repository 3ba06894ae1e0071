import { sum } from "@/lib/dice/dice";
import type { Numbers } from "@/lib/rules/pack/numbers";
import { allOf } from "@/lib/words/lists";
import { author, following, ruling, tunable } from "./clauses";
import type { Section } from "./section";

export function marksInWords({ maxIntegrity }: Numbers): string {
  const marks = Array.from({ length: maxIntegrity - 1 }, (_, index) => maxIntegrity - 1 - index);
  return `The ${marks.length} Mutations take ${allOf(marks)} marks: ${sum(marks)} in all.`;
}

function corruptingSpells({ corruptsFromLevel: from }: Numbers, dm: string): string {
  const byLevel = from === null ? "no level does it by itself" : `so does every spell of level ${from} or higher`;
  return `The spells that the ${dm} tags corrupt, and ${byLevel}. The ${dm} can also add a mark directly. Fumbling a spell that corrupts is still one mark.`;
}

/** `dm` is what this table calls whoever runs it. These sections use none of 5e's words. */
export function corruptionSections(numbers: Numbers, dm: string): Section[] {
  const top = numbers.maxIntegrity;
  const gift = top - 1;
  return [
    {
      id: "corruption",
      title: "Corruption",
      clauses: [
        author(
          "Arcane, Divine and Primal magic all bend reality, and something notices: a being from beyond time and space, a god hungry for souls, or entropy itself.",
        ),
        tunable(
          numbers,
          "Two dice show how you are holding up. Integrity starts at {maxIntegrity} and never goes higher. Void starts at 1.",
          (n) =>
            `Two dice show how you are holding up. Integrity starts at ${n.maxIntegrity} and never goes higher. Void starts at 1.`,
        ),
        author(
          "When you Fumble a spell, or cast one of certain greater spells, mark Corruption: your Integrity drops by 1.",
        ),
        ruling(`Corruption is not a third number. It is how far your Integrity is below ${top}.`),
        tunable(
          numbers,
          `The spells that the ${dm} tags corrupt, and so does {corruptsFromLevel}.`,
          (n) => corruptingSpells(n, dm),
          ruling,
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
        following(
          numbers,
          (n) =>
            `When Integrity meets Void you suffer a Mutation, a scar on your body or your being. Integrity goes back to ${n.maxIntegrity}, and Void goes up by 1.`,
        ),
        following(numbers, (n) => `At Void ${n.maxIntegrity - 1}, the level 1 spells you know need no Measure.`),
        following(
          numbers,
          (n) =>
            `At Void ${n.maxIntegrity} you join the Void for good: replaced by something alien, absorbed by a god or consumed by entropy.`,
        ),
        ruling(
          "Void only rises, though the text once says that it goes down. Which end you meet follows your magic: Arcane, Divine or Primal, in that order.",
        ),
        ruling(`Marks land one at a time, and any left over carry on after the reset. ${marksInWords(numbers)}`),
        ruling(
          `At Void ${gift} a level 1 spell can't Fumble, as nothing is rolled. Any other mark is your last, so you confirm it first. There is no Void ${top + 1}.`,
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
        tunable(
          numbers,
          "Take the Measure of an Ability that fits. A Rule of 7 removes {anchorRuleOf7} Corruption and a Hit removes {anchorHit}.",
          (n) =>
            `Talk it over with the ${dm}, then Take the Measure of an Ability that fits. A Rule of 7 removes ${n.anchorRuleOf7} Corruption and a Hit removes ${n.anchorHit}, raising your Integrity as much. You get one try for each rest.`,
        ),
        ruling(
          "The roll decides, and a Rule of 7 counts in place of a Hit. A miss or a Fumble changes nothing, but your try and the night's recovery are gone. An unused try keeps until the next rest.",
        ),
        ruling("A rest of several nights gives one try for each night, taken one after another."),
        ruling(
          `Anything above ${top} is lost, and you can't try at ${top}, so never at Void ${gift}. Anchoring never lowers Void or heals a Mutation.`,
        ),
        ruling("The app keeps your work, and the Ability if you name it. Nerve and Health stay on your own sheet."),
      ],
    },
  ];
}
