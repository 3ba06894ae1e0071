import { sum } from "@/lib/dice/dice";
import { ABILITIES, type Ability, countHitDice, type HitDice, modifier } from "@/lib/rules/fifth-edition";
import type { Rulings } from "./rulings";

const SHEET_NAMES = [
  "characterLevel",
  "proficiency",
  ...ABILITIES,
  ...ABILITIES.map((ability) => `${ability}Mod` as const),
  "best",
] as const;

/** These change in play, so a maximum cannot rest on them. */
export const PLAY_NAMES = ["incarnum", "exhaustion", "integrity", "void"] as const;

export const NAMES = [...SHEET_NAMES, ...PLAY_NAMES, "level", "cr"] as const;
export type Name = (typeof NAMES)[number];

/** All that a formula may know of a character. */
export interface Figures extends Record<(typeof PLAY_NAMES)[number], number> {
  classes: { name: string; level: number }[];
  abilities: Record<Ability, number>;
  hitDice: HitDice;
}

/** What only some formulas have: the level of a cast, or a foe's Challenge Rating. */
export type Circumstances = Partial<Record<"level" | "cr", number>>;

export function characterLevel({
  classes,
  hitDice,
}: {
  classes: readonly { level: number }[];
  hitDice: HitDice;
}): number {
  return Math.max(1, sum(classes.map(({ level }) => level)) || countHitDice(hitDice, "max"));
}

export function proficiencyAt(level: number): number {
  return 1 + Math.ceil(level / 4);
}

export function valueNamed(name: Name, who: Figures, rulings: Rulings, circumstances: Circumstances): number {
  switch (name) {
    case "level":
    case "cr":
      return circumstances[name] ?? 0;
    case "characterLevel":
      return characterLevel(who);
    case "proficiency":
      return proficiencyAt(characterLevel(who));
    case "best": {
      const best = Math.max(who.abilities.int, who.abilities.wis, who.abilities.cha);
      return rulings.longRest === "score" ? best : modifier(best);
    }
    case "incarnum":
    case "exhaustion":
    case "integrity":
    case "void":
      return who[name];
    default: {
      const score = who.abilities[name.slice(0, 3) as Ability];
      return name.endsWith("Mod") ? modifier(score) : score;
    }
  }
}
