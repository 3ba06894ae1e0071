import type { ClassLevels } from "@/lib/campaign/characters/classes";
import { sum } from "@/lib/dice/dice";
import type { Magic } from "@/lib/rules/corruption/events";
import { ABILITIES, type Ability } from "@/lib/rules/fifth-edition";
import type { KnownSpell } from "./favourites";
import type { SlotsInFile } from "./slots";
import { quote } from "./text";
import type { Warn } from "./warnings";

export interface WrittenClass extends ClassLevels {
  /** The file does not settle its level. */
  guessed?: true;
}

export interface DicePool {
  sides: number;
  count: number;
  spent: number;
}

/** What a format's reader found, before any of it is held to the campaign's limits. */
export interface Draft {
  name: string;
  /** The starting class comes first. */
  classes: WrittenClass[];
  hitDice: DicePool[];
  abilities: Record<Ability, number>;
  saves: Record<Ability, number>;
  maxHp?: number;
  hp?: number;
  tempHp?: number;
  exhaustion?: number;
  spells: KnownSpell[];
  slots?: SlotsInFile;
  magic?: Magic;
  incarnum?: WrittenIncarnum;
  integrity?: number;
  void?: number;
  npc?: boolean;
  stated: Stated;
  /** Warnings that hold only if this character is new. */
  ifNew?: string[];
}

/** What a file gives itself. The rest is a default or a guess, which must not overwrite someone who is already here. */
export interface Stated {
  abilities: readonly Ability[];
  /** Given only as a modifier, which two scores share. */
  modifiers?: readonly Ability[];
  saves: readonly Ability[];
  hitDice: boolean;
  maxHp: boolean;
  /** The character's level, where it has a field of its own. */
  level?: number;
}

/** Some of these mean a number only once the character's maximum at this table is known. */
export interface WrittenIncarnum {
  left?: number;
  lost?: number;
  percent?: number;
  outOf?: number;
}

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "strength",
  dex: "dexterity",
  con: "constitution",
  int: "intelligence",
  wis: "wisdom",
  cha: "charisma",
};

export const MAX_CLASSES = 20;

export function eachAbility<T>(value: (ability: Ability) => T): Record<Ability, T> {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, value(ability)])) as Record<Ability, T>;
}

export function totalLevel(classes: readonly { level: number }[]): number {
  return sum(classes.map(({ level }) => level));
}

/** A class at the level that the file gives, or else at a guess of 1. */
export function classAt(name: string, level: number | undefined, warn: Warn): WrittenClass {
  if (level !== undefined) return { name, level };
  warn(`${quote(name)} has no level, so 1 was used.`, "ifNew");
  return { name, level: 1, guessed: true };
}

export function hasGuessedLevel(classes: readonly WrittenClass[]): boolean {
  return classes.some(({ guessed }) => guessed);
}

/** What a level gives in place of a roll. */
export function fixedHitPoints(sides: number): number {
  return sides / 2 + 1;
}
