import { formatChallengeRating } from "@/lib/rules/incarnum/vile-foe";
import { counted, FOE_NAMES } from "@/lib/words/terms";
import type { Day } from "./day";

const NUMBERS = [
  "no",
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve",
];

export function inWords(count: number): string {
  return NUMBERS[count] ?? decimal(count);
}

/** To one place, and none if it is whole. */
export function decimal(value: number): string {
  return String(Number(value.toFixed(1)));
}

/** A smaller mean would be shown as 0.0. */
export const LEAST_MEAN = 0.05;

export function signedMean(amount = 0): string {
  return Math.abs(amount) < LEAST_MEAN ? "0" : `${amount < 0 ? "−" : "+"}${Math.abs(amount).toFixed(1)}`;
}

function onSomeDays(chance = 1): string {
  return chance < 1 ? ` on ${Math.round(100 * chance)}% of days` : "";
}

/** "Spells of level 1, 1, 2 (1 Holy) · up to 2 Hit Dice to Incarnum · never Pushes Past" */
export function describeOwnDay({ spells, holy, rarerSpells = [], hitDice, shortRests, pushing }: Day): string {
  const holyOnes = holy > 0 ? ` (${Math.min(holy, spells.length)} Holy)` : "";
  return [
    spells.length > 0
      ? `Spells of level ${spells.join(", ")}${holyOnes}`
      : `No spells${rarerSpells.length > 0 ? " every day" : ""}`,
    ...rarerSpells.map(
      (spell) => `${spell.holy ? "a Holy one" : "one"} of level ${spell.level}${onSomeDays(spell.chance)}`,
    ),
    hitDice > 0 && shortRests > 0
      ? `up to ${counted(hitDice, "Hit Die", "Hit Dice")} to Incarnum`
      : "no Hit Dice to Incarnum",
    pushing ? `Pushes Past below ${pushing.below}, up to Exhaustion ${pushing.upTo}` : "never Pushes Past",
  ].join(" · ");
}

export function describeSharedDay({
  shortRests,
  foes,
  assaults,
  otherLoss,
}: Pick<Day, "shortRests" | "foes" | "assaults" | "otherLoss">): string {
  const foeNames = foes.map(
    ({ type, cr, chance }) => `${FOE_NAMES[type]} of CR ${formatChallengeRating(cr)}${onSomeDays(chance)}`,
  );
  const amounts = assaults.map(
    ({ amount, save }) => `${amount}${save ? ` (DC ${save.dc} ${save.ability.toUpperCase()})` : ""}`,
  );
  return [
    shortRests > 0 ? counted(shortRests, "short rest") : "no short rest",
    foes.length > 0 ? `Vile Foes: ${foeNames.join(", ")}` : "no Vile Foe",
    assaults.length > 0 ? `Assaults of ${amounts.join(", ")}` : "no Assault",
    otherLoss.trim() !== "" && `${otherLoss} lost in other ways`,
    "a long rest",
  ]
    .filter(Boolean)
    .join(" · ");
}
