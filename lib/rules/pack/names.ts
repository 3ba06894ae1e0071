import { sum } from "@/lib/dice/dice";
import { ABILITIES, type Ability, countHitDice, type HitDice, modifier } from "@/lib/rules/fifth-edition";
import type { Rulings } from "./rulings";
import { sameName } from "./same-name";
import { countIn, MAX_COUNT, type Tag } from "./tag";

const SHEET_NAMES = [
  "characterLevel",
  "proficiency",
  ...ABILITIES,
  ...ABILITIES.map((ability) => `${ability}Mod` as const),
  "best",
] as const;

/** These change in play, so a maximum cannot rest on them. */
export const PLAY_NAMES = ["incarnum", "exhaustion", "integrity", "void"] as const;

/** Each is known only in some formulas. */
export const CIRCUMSTANCES = ["level", "cr", "value", "amount"] as const;

export const NAMES = [...SHEET_NAMES, ...PLAY_NAMES, "maxIncarnum", ...CIRCUMSTANCES] as const;
export type PlainName = (typeof NAMES)[number];

/** These take a name in quotes: `count('Moonlight')` is the name "count:Moonlight". */
export const LOOKUPS = ["count", "classLevel"] as const;
type Lookup = (typeof LOOKUPS)[number];

export type Name = PlainName | `${Lookup}:${string}`;

/** The quoted text, if the name is this lookup. */
export function lookedUp(name: Name, lookup: Lookup): string | undefined {
  return name.startsWith(`${lookup}:`) ? name.slice(lookup.length + 1) : undefined;
}

/** All that a formula may know of a character. */
export interface Figures extends Record<(typeof PLAY_NAMES)[number] | "maxIncarnum", number> {
  classes: { name: string; level: number }[];
  abilities: Record<Ability, number>;
  hitDice: HitDice;
  tags: Tag[];
}

/** All that a formula may know of the table. */
export interface Surroundings extends Rulings {
  tableTags: readonly Tag[];
}

export interface Circumstances extends Partial<Record<(typeof CIRCUMSTANCES)[number], number>> {
  /** The tags that the caster chose for this cast. */
  chosen?: readonly string[];
  /** In a secret trigger, which alone counts secret tags. */
  secret?: boolean;
}

/** The character's count of a tag, plus the table's. */
export function countOf(tag: string, who: Figures, { tableTags }: Surroundings, circumstances: Circumstances): number {
  const { chosen, secret = false } = circumstances;
  const forThisCast = chosen?.some((each) => sameName(each, tag)) ? 1 : 0;
  return Math.min(MAX_COUNT, countIn(who.tags, tag, secret) + countIn(tableTags, tag, secret) + forThisCast);
}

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

export function valueNamed(name: Name, who: Figures, rulings: Surroundings, circumstances: Circumstances): number {
  switch (name) {
    case "level":
    case "cr":
    case "value":
    case "amount":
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
    case "maxIncarnum":
      return who[name];
    default: {
      const [tag, inClass] = [lookedUp(name, "count"), lookedUp(name, "classLevel")];
      if (tag) return countOf(tag, who, rulings, circumstances);
      if (inClass) return sum(who.classes.map((each) => (sameName(each.name, inClass) ? each.level : 0)));
      const score = who.abilities[name.slice(0, 3) as Ability];
      return name.endsWith("Mod") ? modifier(score) : score;
    }
  }
}
