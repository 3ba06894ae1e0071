import type { Magic } from "@/lib/rules/corruption/track";
import { ABILITIES, type Ability, type HitDie, modifier } from "@/lib/rules/incarnum/soul";

export interface ClassFacts {
  name: string;
  die: HitDie;
  saves: Ability[];
  magic: Magic;
}

export interface ClassLevels {
  name: string;
  level: number;
}

export const CLASSES: ClassFacts[] = [
  { name: "Artificer", die: "d8", saves: ["con", "int"], magic: "arcane" },
  { name: "Barbarian", die: "d12", saves: ["str", "con"], magic: "primal" },
  { name: "Bard", die: "d8", saves: ["dex", "cha"], magic: "arcane" },
  { name: "Cleric", die: "d8", saves: ["wis", "cha"], magic: "divine" },
  { name: "Druid", die: "d8", saves: ["int", "wis"], magic: "primal" },
  { name: "Fighter", die: "d10", saves: ["str", "con"], magic: "arcane" },
  { name: "Monk", die: "d8", saves: ["str", "dex"], magic: "arcane" },
  { name: "Paladin", die: "d10", saves: ["wis", "cha"], magic: "divine" },
  { name: "Ranger", die: "d10", saves: ["str", "dex"], magic: "primal" },
  { name: "Rogue", die: "d8", saves: ["dex", "int"], magic: "arcane" },
  { name: "Sorcerer", die: "d6", saves: ["con", "cha"], magic: "arcane" },
  { name: "Warlock", die: "d8", saves: ["wis", "cha"], magic: "arcane" },
  { name: "Wizard", die: "d6", saves: ["int", "wis"], magic: "arcane" },
];

export function findClass(name: string): ClassFacts | undefined {
  return CLASSES.find((facts) => facts.name.toLowerCase() === name.trim().toLowerCase());
}

export function proficiencyBonus(classes: readonly ClassLevels[]): number {
  return (
    1 +
    Math.ceil(
      Math.max(
        1,
        classes.reduce((total, { level }) => total + level, 0),
      ) / 4,
    )
  );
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

/** The level at which a warlock's pact slots cast, or null for everyone else. */
export function pactLevel(classes: readonly ClassLevels[]): number | null {
  const warlock = classes.find(({ name }) => findClass(name)?.name === "Warlock");
  return warlock ? Math.min(5, Math.ceil(warlock.level / 2)) : null;
}
