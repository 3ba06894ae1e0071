import { type ClassLevels, findClass } from "@/lib/campaign/classes";
import { bonus, characterSchema, hitPoints, type NewCharacter } from "@/lib/campaign/schema/character";
import { sum } from "@/lib/dice/dice";
import { hasJoinedTheVoid, isReachable, type Magic } from "@/lib/rules/corruption/track";
import { AUTHORS } from "@/lib/rules/house/numbers";
import { ABILITIES, type Ability, HIT_DICE, type HitDie } from "@/lib/rules/incarnum/soul";
import type { Edition } from "@/lib/srd/spells";
import { type KnownSpell, toFavourites } from "./favourites";
import { fitList, fitName, fitNumber } from "./fit";
import { type Warn, warnAbout } from "./warnings";

export interface DicePool {
  sides: number;
  count: number;
  spent: number;
}

/** What a format's reader found, before any of it is held to the campaign's limits. */
export interface Draft {
  name: string;
  /** The starting class comes first. */
  classes: ClassLevels[];
  hitDice: DicePool[];
  abilities: Record<Ability, number>;
  saves: Record<Ability, number>;
  maxHp?: number;
  hp?: number;
  exhaustion?: number;
  spells: KnownSpell[];
  magic?: Magic;
  incarnum?: number;
  integrity?: number;
  void?: number;
}

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};

const FIELDS = characterSchema.shape;
export const MAX_CLASSES = 20;
const NON_CASTERS = ["Barbarian", "Fighter", "Monk", "Rogue"];

export function eachAbility<T>(value: (ability: Ability) => T): Record<Ability, T> {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, value(ability)])) as Record<Ability, T>;
}

export function totalLevel(classes: readonly { level: number }[]): number {
  return sum(classes.map(({ level }) => level));
}

/** What a level gives in place of a roll. */
export function fixedHitPoints(sides: number): number {
  return sides / 2 + 1;
}

/** Always a character that `addCharacter` takes: what does not fit is clamped or dropped, and named. */
export function toCharacter(draft: Draft, edition: Edition, warnOfFile: Warn): NewCharacter {
  const warn = warnAbout(draft.name, warnOfFile);
  const name = fitName(draft.name, warn);
  if (name === "") warn("The file gives no name.");
  const classes = fitList(draft.classes, MAX_CLASSES, "classes", warn).map((entry) => ({
    name: fitName(entry.name, warn) || "Unknown class",
    level: fitNumber(entry.level, FIELDS.classes.element.shape.level, "A class level", warn),
  }));
  const exhaustion = fitNumber(draft.exhaustion ?? 0, FIELDS.exhaustion, "Exhaustion", warn);
  if (exhaustion === AUTHORS.lethalExhaustion) warn(`Exhaustion ${exhaustion} is death under the Incarnum rules.`);
  return {
    name: name || "Unnamed",
    classes,
    ...fitHitDice(draft.hitDice, warn),
    abilities: eachAbility((key) =>
      fitNumber(draft.abilities[key], FIELDS.abilities.valueType, `A ${key.toUpperCase()} score`, warn),
    ),
    saves: eachAbility((key) => fitNumber(draft.saves[key], bonus, `A ${key.toUpperCase()} save`, warn)),
    ...fitHitPoints(draft, warn),
    exhaustion,
    magic: draft.magic ?? magicOf(classes),
    favourites: toFavourites(draft.spells, edition, warn),
    ...(draft.incarnum !== undefined && { incarnum: fitNumber(draft.incarnum, FIELDS.incarnum, "Incarnum", warn) }),
    ...fitTrack(draft, warn),
  };
}

/** A Fighter 16 / Cleric 4 casts as a cleric. */
function magicOf(classes: readonly ClassLevels[]): Magic {
  const known = classes.toSorted((a, b) => b.level - a.level).flatMap(({ name }) => findClass(name) ?? []);
  return (known.find(({ name }) => !NON_CASTERS.includes(name)) ?? known[0])?.magic ?? "arcane";
}

function fitHitDice(pools: readonly DicePool[], warn: Warn): Pick<NewCharacter, "hitDice" | "hitDiceSpent"> {
  const hitDice: Partial<Record<HitDie, number>> = {};
  const hitDiceSpent: Partial<Record<HitDie, number>> = {};
  for (const [sides, same] of groupBySides(pools)) {
    const die = HIT_DICE.find((candidate) => candidate === `d${sides}`);
    if (!die) warn(`Hit Dice run from d4 to d12, so the d${sides} dice were skipped.`);
    const count = fitNumber(same.count, FIELDS.hitDice.valueType.shape.max, "A Hit Dice count", warn);
    if (!die || count === 0) continue;
    hitDice[die] = count;
    if (same.spent >= 1) hitDiceSpent[die] = Math.min(count, Math.floor(same.spent));
  }
  return { hitDice, hitDiceSpent };
}

function groupBySides(pools: readonly DicePool[]): Map<number, Omit<DicePool, "sides">> {
  const groups = new Map<number, Omit<DicePool, "sides">>();
  for (const { sides, count, spent } of pools) {
    const before = groups.get(sides) ?? { count: 0, spent: 0 };
    groups.set(sides, { count: before.count + count, spent: before.spent + spent });
  }
  return groups;
}

function fitHitPoints(draft: Draft, warn: Warn): Pick<NewCharacter, "maxHp" | "hp"> {
  if (draft.maxHp === undefined) return { maxHp: null, hp: null };
  if (!(draft.maxHp >= 1)) {
    warn(`A maximum of ${draft.maxHp} HP cannot be right, so hit points are not tracked.`);
    return { maxHp: null, hp: null };
  }
  const maxHp = fitNumber(draft.maxHp, hitPoints, "A maximum HP", warn);
  return { maxHp, hp: fitNumber(draft.hp ?? maxHp, hitPoints.max(maxHp), "A current HP", warn) };
}

function fitTrack(draft: Draft, warn: Warn): Pick<NewCharacter, "integrity" | "void"> {
  if (draft.integrity === undefined && draft.void === undefined) return {};
  const track = {
    integrity: fitNumber(draft.integrity ?? AUTHORS.maxIntegrity, FIELDS.integrity, "Integrity", warn),
    void: fitNumber(draft.void ?? 1, FIELDS.void, "Void", warn),
  };
  if (isReachable({ ...track, maxIntegrity: AUTHORS.maxIntegrity })) return track;
  const integrity = hasJoinedTheVoid({ ...track, maxIntegrity: AUTHORS.maxIntegrity })
    ? AUTHORS.maxIntegrity
    : track.void + 1;
  warn(`Integrity cannot be ${track.integrity} at Void ${track.void}, so it was set to ${integrity}.`);
  return { ...track, integrity };
}
