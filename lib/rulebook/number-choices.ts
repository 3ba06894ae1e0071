import { ABILITIES, FOE_TYPES } from "@/lib/rules/fifth-edition";
import { HOUSE_DICE, type Numbers, RANGES } from "@/lib/rules/pack/numbers";
import { ABILITY_NAMES, withArticle } from "@/lib/words/formula-words";
import { anyOf } from "@/lib/words/lists";
import { FOE_NAMES } from "@/lib/words/terms";
import { NO_STRAIN_LEVEL } from "./incarnum-losses";

type Value = Numbers[keyof Numbers];
type Options<Of = Value> = (readonly [Of, string])[];

function between({ min, max }: { min: number; max: number }, words: (value: number) => string = String): Options {
  return Array.from({ length: max - min + 1 }, (_, index) => [min + index, words(min + index)]);
}

const spellsFrom = (level: number): string =>
  level === 0 ? "any spell or cantrip" : `a spell of level ${level} or higher`;

export const ABILITY_OPTIONS = ABILITIES.map((ability) => [ability, ABILITY_NAMES[ability]] as const);
const DICE_OPTIONS = HOUSE_DICE.map((die) => [die, die] as const);
const ANCHORING_OPTIONS = between({ min: 0, max: RANGES.maxIntegrity.max });

/** The numbers that are one of a list, each option in the words that fit its sentence. */
export const ONE_OF: Partial<Record<keyof Numbers, Options>> = {
  strainFromLevel: between({ min: 0, max: NO_STRAIN_LEVEL }, (level) =>
    level === NO_STRAIN_LEVEL ? "no spell" : spellsFrom(level),
  ),
  strainSave: [
    [true, "calls for a save"],
    [false, "Strains, with no save"],
  ],
  strainAbility: ABILITY_OPTIONS,
  strainOnSuccess: [
    ["half", "half"],
    ["none", "nothing"],
  ],
  holyRadiant: [
    [true, "is Holy too"],
    [false, "is not Holy for that"],
  ],
  vileAbility: ABILITY_OPTIONS,
  pushDie: DICE_OPTIONS,
  lethalExhaustion: between(RANGES.lethalExhaustion),
  maxIntegrity: between(RANGES.maxIntegrity),
  corruptsFromLevel: [
    [null, "no other spell"],
    ...between({ min: 0, max: NO_STRAIN_LEVEL - 1 }, (level) => (level === 0 ? "every spell" : spellsFrom(level))),
  ],
  anchorHit: ANCHORING_OPTIONS,
  anchorRuleOf7: ANCHORING_OPTIONS,
};

export const SOME_OF: Partial<Record<keyof Numbers, Options<string>>> = {
  vileTypes: FOE_TYPES.map((type) => [type, FOE_NAMES[type]]),
  whisperDice: DICE_OPTIONS,
};

/** A number as its blank shows it. */
export function valueInWords(key: keyof Numbers, value: Value): string {
  if (!Array.isArray(value)) return ONE_OF[key]?.find(([option]) => option === value)?.[1] ?? String(value);
  if (key === "holyWords") return value.join(", ") || "none";
  const names = SOME_OF[key]?.flatMap(([option, name]) => ((value as string[]).includes(option) ? name : [])) ?? [];
  return anyOf(key === "vileTypes" ? names.map(withArticle) : names) || "none";
}
