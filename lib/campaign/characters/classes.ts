import type { Magic } from "@/lib/rules/corruption/events";
import { ABILITIES, type Ability, type HitDie, modifier } from "@/lib/rules/fifth-edition";
import { characterLevel, proficiencyAt } from "@/lib/rules/pack/names";

export const CASTERS = ["full", "half", "third", "pact", "none"] as const;
export type Caster = (typeof CASTERS)[number];

export interface ClassFacts {
  name: string;
  die: HitDie;
  saves: Ability[];
  magic: Magic;
  caster: Caster;
}

export interface ClassLevels {
  name: string;
  level: number;
  caster?: Caster;
}

export const CLASSES: ClassFacts[] = [
  { name: "Artificer", die: "d8", saves: ["con", "int"], magic: "arcane", caster: "half" },
  { name: "Barbarian", die: "d12", saves: ["str", "con"], magic: "primal", caster: "none" },
  { name: "Bard", die: "d8", saves: ["dex", "cha"], magic: "arcane", caster: "full" },
  { name: "Cleric", die: "d8", saves: ["wis", "cha"], magic: "divine", caster: "full" },
  { name: "Druid", die: "d8", saves: ["int", "wis"], magic: "primal", caster: "full" },
  { name: "Fighter", die: "d10", saves: ["str", "con"], magic: "arcane", caster: "none" },
  { name: "Monk", die: "d8", saves: ["str", "dex"], magic: "arcane", caster: "none" },
  { name: "Paladin", die: "d10", saves: ["wis", "cha"], magic: "divine", caster: "half" },
  { name: "Ranger", die: "d10", saves: ["str", "dex"], magic: "primal", caster: "half" },
  { name: "Rogue", die: "d8", saves: ["dex", "int"], magic: "arcane", caster: "none" },
  { name: "Sorcerer", die: "d6", saves: ["con", "cha"], magic: "arcane", caster: "full" },
  { name: "Warlock", die: "d8", saves: ["wis", "cha"], magic: "arcane", caster: "pact" },
  { name: "Wizard", die: "d6", saves: ["int", "wis"], magic: "arcane", caster: "full" },
];

export function findClass(name: string): ClassFacts | undefined {
  return CLASSES.find((facts) => facts.name.toLowerCase() === name.trim().toLowerCase());
}

export function proficiencyBonus(classes: readonly ClassLevels[]): number {
  return proficiencyAt(characterLevel({ classes, hitDice: {} }));
}

/** Classes that we do not know add no dice. */
export function hitDiceOf(classes: readonly ClassLevels[]): Partial<Record<HitDie, number>> {
  const dice: Partial<Record<HitDie, number>> = {};
  for (const { name, level } of classes) {
    const die = findClass(name)?.die;
    if (die) dice[die] = (dice[die] ?? 0) + level;
  }
  return dice;
}

/** Only the first class gives save proficiencies. */
export function savesOf(classes: readonly ClassLevels[], scores: Record<Ability, number>): Record<Ability, number> {
  const proficient = findClass(classes[0]?.name ?? "")?.saves ?? [];
  const saves = { ...scores };
  for (const ability of ABILITIES) {
    saves[ability] = modifier(scores[ability]) + (proficient.includes(ability) ? proficiencyBonus(classes) : 0);
  }
  return saves;
}

export function casterOf({ name, caster }: ClassLevels): Caster {
  return caster ?? findClass(name)?.caster ?? "none";
}

/** The level at which pact slots cast, or null for someone who has none. */
export function pactLevel(classes: readonly ClassLevels[]): number | null {
  const warlock = classes.find((each) => casterOf(each) === "pact");
  return warlock ? Math.min(5, Math.ceil(warlock.level / 2)) : null;
}
