import { sum } from "@/lib/dice/dice";
import { ABILITIES, type Ability, modifier } from "@/lib/rules/fifth-edition";
import { ABILITY_NAMES, eachAbility } from "../draft";
import { quote } from "../text";
import type { Warn } from "../warnings";
import { type ActiveModifier, flatValue, ofKind } from "./modifiers";
import type { BeyondCharacter } from "./schema";

const USUAL_MAXIMUM = 20;

/** The `typeId` of each thing that a player can customise on a save. */
const CUSTOM = { override: 38, miscBonus: 39, magicBonus: 40, proficiency: 41 };

/** Levels 1 to 4 of a customised proficiency: none, half, whole and expertise. */
const PROFICIENCY_LEVELS = [0, 0.5, 1, 2];

const BONUS_TYPES = { proficiency: 1, attunedItems: 2 };

function statIdOf(ability: Ability): number {
  return ABILITIES.indexOf(ability) + 1;
}

export function readScores(
  character: BeyondCharacter,
  modifiers: readonly ActiveModifier[],
  warn: Warn,
): Record<Ability, number> {
  // A level's increase stays listed as unchosen when a feat was taken in its place.
  const isOpen = ({ source, componentId }: ActiveModifier): boolean =>
    source !== "class" || !character.feats.some((feat) => feat.componentId === (componentId ?? -1));
  if (ofKind(modifiers, "bonus", "choose-an-ability-score").some(isOpen)) {
    warn("An ability score increase has not been chosen yet, so it adds nothing.");
  }
  return eachAbility((ability) => {
    const id = statIdOf(ability);
    const stat = (stats: BeyondCharacter["stats"]): number | undefined => stats.find((entry) => entry.id === id)?.value;
    const ofScore = (type: string): ActiveModifier[] => ofKind(modifiers, type, `${ABILITY_NAMES[ability]}-score`);
    const override = stat(character.overrideStats);
    if (override) return override;
    const base = stat(character.stats);
    if (base === undefined) warn(`The file has no ${ability.toUpperCase()} score, so 10 was used.`, "ifNew");

    const bonuses = ofScore("bonus");
    const raises = ofKind(modifiers, "bonus", "ability-score-maximum").filter(({ statId }) => statId === id);
    const maximum = bonuses.map(maximumIn).reduce(larger, USUAL_MAXIMUM + sum(raises.map(flatValue)));
    const increased = Math.min(maximum, (base ?? 10) + sum(bonuses.map(flatValue)));
    // The player's "other modifier" ignores the maximum, and an item such as a giant's belt only ever raises a score.
    const score = ofScore("set")
      .map(flatValue)
      .reduce(larger, increased + (stat(character.bonusStats) ?? 0));
    return Math.max(score, Math.min(maximum, score + sum(ofScore("stacking-bonus").map(flatValue))));
  });
}

function larger(a: number, b: number): number {
  return Math.max(a, b);
}

/** Some features raise the maximum only in a note: "Maximum of 24", or "+2 to score maximum". */
function maximumIn({ restriction }: ActiveModifier): number {
  const match = /^\+(\d) to .{0,10}maximum|maximum \D{0,20}(\d\d)/i.exec(restriction);
  return Number(match?.[2] ?? USUAL_MAXIMUM + Number(match?.[1] ?? 0));
}

export function readSaves(
  character: BeyondCharacter,
  modifiers: readonly ActiveModifier[],
  scores: Record<Ability, number>,
  proficiency: number,
  warn: Warn,
): Record<Ability, number> {
  const attuned = character.inventory.filter(({ isAttuned }) => isAttuned).length;
  const bonusOf = (bonus: ActiveModifier): number => {
    const { restriction, dice, statId = 0, bonusTypes } = bonus;
    // An aura that needs its paladin to be awake is as good as always on.
    if (restriction.trim() !== "" && !/conscious|incapacitated/i.test(restriction)) {
      warn(`A save bonus that applies only sometimes was left out: ${quote(restriction)}.`);
      return 0;
    }
    if (dice.diceString) warn(`A save bonus of ${quote(dice.diceString)} was left out.`);
    const scaling = ABILITIES[statId - 1];
    return (
      flatValue(bonus) +
      // Aura of Protection, which is at least +1.
      (scaling ? Math.max(1, modifier(scores[scaling])) : 0) +
      (bonusTypes.includes(BONUS_TYPES.proficiency) ? proficiency : 0) +
      (bonusTypes.includes(BONUS_TYPES.attunedItems) ? attuned : 0)
    );
  };

  return eachAbility((ability) => {
    const ofSave = (type: string): ActiveModifier[] =>
      ofKind(modifiers, type, "saving-throws", `${ABILITY_NAMES[ability]}-saving-throws`);
    const custom = (type: number): number | undefined =>
      character.characterValues.find(({ typeId, valueId }) => typeId === type && valueId === statIdOf(ability))?.value;
    const granted = ["half-proficiency", "proficiency", "expertise"].findLastIndex((type) => ofSave(type).length > 0);
    const multiplier = PROFICIENCY_LEVELS[(custom(CUSTOM.proficiency) ?? granted + 2) - 1] ?? 0;
    const bonuses = [...ofSave("bonus").map(bonusOf), custom(CUSTOM.miscBonus) ?? 0, custom(CUSTOM.magicBonus) ?? 0];
    return custom(CUSTOM.override) ?? modifier(scores[ability]) + Math.floor(multiplier * proficiency) + sum(bonuses);
  });
}
