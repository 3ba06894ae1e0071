import { type Caster, proficiencyBonus } from "@/lib/campaign/characters/classes";
import { sum } from "@/lib/dice/dice";
import { ABILITIES, modifier } from "@/lib/rules/fifth-edition";
import { unusualCaster } from "../caster";
import {
  classAt,
  type Draft,
  fixedHitPoints,
  hasGuessedLevel,
  type Stated,
  totalLevel,
  type WrittenClass,
} from "../draft";
import { hitDieOf } from "../hit-dice";
import { NO_CLASS, NO_MAX_HP, type Warn, warnAbout } from "../warnings";
import { readSaves, readScores } from "./abilities";
import { type ActiveModifier, activeModifiers, flatValue, ofKind, startingClass } from "./modifiers";
import { type BeyondCharacter, type BeyondClass, parseBeyondCharacter } from "./schema";
import { readSpells } from "./spells";

const EXHAUSTION = 4;
const FIXED_HIT_POINTS = 1;
const CASTERS_BY_DIVISOR: Record<number, Caster> = { 1: "full", 2: "half", 3: "third" };

interface ClassDice extends WrittenClass {
  sides: number;
  spent: number;
}

/** D&D Beyond stores no totals, so each is worked out from the base numbers and the modifiers. */
export function readBeyondCharacter(document: unknown, warnOfFile: Warn): Draft {
  const character = parseBeyondCharacter(document);
  const warn = warnAbout(character.name, warnOfFile);
  const classes = readClasses(character, warn);
  const modifiers = activeModifiers(character);
  const abilities = readScores(character, modifiers, warn);
  const maxHp = readMaxHp(character, classes, modifiers, modifier(abilities.con), warn);
  const exhausted = character.conditions.find(({ id }) => id === EXHAUSTION);
  return {
    name: character.name,
    classes,
    hitDice: classes.map(({ sides, level, spent }) => ({ sides, count: level, spent })),
    abilities,
    saves: readSaves(character, modifiers, abilities, proficiencyBonus(classes), warn),
    maxHp,
    hp: maxHp && Math.max(0, maxHp - (character.removedHitPoints ?? 0)),
    tempHp: character.temporaryHitPoints,
    exhaustion: exhausted?.level,
    spells: readSpells(character, warn),
    slots: (key) => {
      const rows =
        key === "pact" ? character.pactMagic : character.spellSlots.filter(({ level }) => level === Number(key));
      return { used: sum(rows.map(({ used = 0 }) => used)) };
    },
    stated: statedBy(character, classes),
  };
}

function statedBy(character: BeyondCharacter, classes: readonly ClassDice[]): Stated {
  const hasLevels = !hasGuessedLevel(classes);
  const hasBaseHp = character.preferences.hitPointType === FIXED_HIT_POINTS || Boolean(character.baseHitPoints);
  const scores = [...character.stats, ...character.overrideStats];
  const abilities = ABILITIES.filter((_, at) => scores.some(({ id, value }) => id === at + 1 && value));
  const maxHp = Boolean(character.overrideHitPoints) || (hasLevels && hasBaseHp && abilities.includes("con"));
  return { abilities, saves: hasLevels ? abilities : [], hitDice: hasLevels, maxHp };
}

function readClasses(character: BeyondCharacter, warn: Warn): ClassDice[] {
  const first = startingClass(character);
  if (!first) warn(NO_CLASS, "ifNew");
  return character.classes
    .toSorted((a, b) => Number(b === first) - Number(a === first))
    .map((entry) => {
      const { definition, level, hitDiceUsed = 0 } = entry;
      const sides = hitDieOf(definition.name, definition.hitDice, warn);
      return { ...classAt(definition.name, level, warn), caster: casterOf(entry), sides, spent: hitDiceUsed };
    });
}

function readMaxHp(
  character: BeyondCharacter,
  classes: readonly ClassDice[],
  modifiers: readonly ActiveModifier[],
  conModifier: number,
  warn: Warn,
): number | undefined {
  if (character.overrideHitPoints) return character.overrideHitPoints;
  const [first] = classes;
  if (!first) {
    warn(NO_MAX_HP, "ifNew");
    return undefined;
  }
  const level = totalLevel(classes);
  const fixed =
    sum(classes.map(({ sides, level }) => fixedHitPoints(sides) * level)) + first.sides - fixedHitPoints(first.sides);
  // With fixed hit points the stored base is not kept up to date.
  const rolled = character.preferences.hitPointType === FIXED_HIT_POINTS ? fixed : character.baseHitPoints;
  if (!rolled) warn("The file has no rolled hit points, so the average was used.", "ifNew");

  const perLevel = ofKind(modifiers, "bonus", "hit-points-per-level").map(
    (bonus) => flatValue(bonus) * (bonus.classLevel ?? level),
  );
  // On an item, or with dice, the same modifier means healing.
  const flat = ofKind(modifiers, "bonus", "hit-points")
    .filter(({ source, dice, restriction }) => source !== "item" && !dice.diceString && !restriction)
    .map(flatValue);
  const total = (rolled || fixed) + conModifier * level + sum(perLevel) + sum(flat);
  return Math.max(level, total) + (character.bonusHitPoints ?? 0);
}

/** The class's own divisor of spell slots, for a homebrew class or one that casts only through its subclass. */
function casterOf({ definition, subclassDefinition }: BeyondClass): Caster | undefined {
  const casts = definition.canCastSpells || subclassDefinition.canCastSpells;
  const byDivisor = casts ? CASTERS_BY_DIVISOR[definition.spellRules.multiClassSpellSlotDivisor ?? 3] : undefined;
  return unusualCaster(definition.name, subclassDefinition.name, byDivisor);
}
