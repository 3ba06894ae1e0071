import { type ClassLevels, findClass } from "@/lib/campaign/characters/classes";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { bonus, characterSchema, hitPoints, type NewCharacter } from "@/lib/campaign/schema/character";
import { sum } from "@/lib/dice/dice";
import type { CharacterDetail } from "@/lib/protocol/previews";
import type { Magic } from "@/lib/rules/corruption/events";
import { ABILITIES, type Ability, HIT_DICE, type HitDie } from "@/lib/rules/fifth-edition";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { type KnownSpell, type SpellSources, toFavourites } from "./favourites";
import { fitList, fitName, fitNumber } from "./fit";
import { fitSlots, type SlotsInFile } from "./slots";
import { type Stated, statedOf } from "./stated";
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

/** Some of these mean a number only once the character's maximum at this table is known. */
export interface WrittenIncarnum {
  left?: number;
  lost?: number;
  percent?: number;
  outOf?: number;
}

/** The campaign that a file is read for. */
export interface Destination {
  rules: HouseRules;
  /** The campaign's own list. */
  spells: SpellSources["spells"];
  /** Only the DM may add an NPC. */
  isDm: boolean;
  /** Those whom the importer could update. */
  party?: readonly { name: string }[];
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
export function toCharacter(
  draft: Draft,
  { rules, spells, isDm }: Destination,
  warnOfFile: Warn,
): { character: NewCharacter; detail: CharacterDetail } {
  const warn = warnAbout(draft.name, warnOfFile);
  // An update takes only the sheet, so what play has done matters to a newcomer alone.
  const warnIfNew: Warn = (message) => warn(message, "ifNew");
  const name = fitName(draft.name, warn);
  if (name === "") warn("The file gives no name.");
  const classes = fitList(draft.classes, MAX_CLASSES, "classes", warn).map((entry) => ({
    name: fitName(entry.name, warn) || "Unknown class",
    level: fitNumber(entry.level, FIELDS.classes.element.shape.level, "A class level", warn),
    ...(entry.caster && { caster: entry.caster }),
  }));
  const { favourites, unlevelled } = toFavourites(draft.spells, { edition: rules.edition, spells }, warn);
  const sheet: NewCharacter = {
    name: name || "Unnamed",
    classes,
    ...fitHitDice(draft.hitDice, warn),
    abilities: eachAbility((key) =>
      fitNumber(draft.abilities[key], FIELDS.abilities.valueType, `A ${key.toUpperCase()} score`, warn),
    ),
    saves: eachAbility((key) => fitNumber(draft.saves[key], bonus, `A ${key.toUpperCase()} save`, warn)),
    ...fitHitPoints(draft, warn),
    ...(draft.tempHp ? { tempHp: fitNumber(draft.tempHp, hitPoints, "A temporary HP", warnIfNew) } : {}),
    exhaustion: fitExhaustion(draft.exhaustion ?? 0, rules.lethalExhaustion, warnIfNew),
    magic: draft.magic ?? magicOf(classes),
    favourites,
    ...(draft.slots && fitSlots(draft.slots, classes, rules.edition, warn)),
    ...(draft.npc && isDm && { npc: true }),
  };
  const character = {
    ...sheet,
    ...fitIncarnum(draft.incarnum ?? {}, newCharacter("", 0, sheet, rules).maxIncarnum, warnIfNew),
    ...fitTrack(draft, rules.maxIntegrity, warnIfNew),
  };
  return { character, detail: { ...statedOf(draft.stated, draft.magic, character), unlevelled } };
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
    warn(`A maximum of ${draft.maxHp} HP cannot be right, so it was left out.`);
    return { maxHp: null, hp: null };
  }
  const maxHp = fitNumber(draft.maxHp, hitPoints, "A maximum HP", warn);
  return { maxHp, hp: fitNumber(draft.hp ?? maxHp, hitPoints.max(maxHp), "A current HP", warn) };
}

function fitExhaustion(level: number, lethal: number, warn: Warn): number {
  const exhaustion = fitNumber(level, FIELDS.exhaustion.max(lethal), "Exhaustion", warn);
  if (exhaustion === lethal) warn(`Exhaustion ${exhaustion} is death at this table, so this character arrives dead.`);
  return exhaustion;
}

function fitIncarnum(written: WrittenIncarnum, max: number, warn: Warn): Pick<NewCharacter, "incarnum"> {
  const { left, lost, percent, outOf = max } = written;
  if (outOf !== max) warn(`The file's maximum Incarnum is ${outOf}, but at this table it is ${max}.`);
  const value = left ?? (percent === undefined ? undefined : (outOf * percent) / 100);
  if (value === undefined && lost === undefined) return {};
  if (value !== undefined && lost !== undefined && value + lost !== outOf) {
    warn(`Incarnum of ${value} with ${lost} lost does not add up to ${outOf}, and ${value} was used.`);
  }
  const incarnum = fitNumber(value ?? outOf - (lost ?? 0), FIELDS.incarnum.max(max), "Incarnum", warn);
  if (incarnum === 0) warn("At 0 Incarnum, this character arrives Possessed.");
  return { incarnum };
}

function fitTrack(draft: Draft, top: number, warn: Warn): Pick<NewCharacter, "integrity" | "void"> {
  if (draft.integrity === undefined && draft.void === undefined) return {};
  const track = {
    integrity: fitNumber(draft.integrity ?? top, FIELDS.integrity.max(top), "Integrity", warn),
    void: fitNumber(draft.void ?? 1, FIELDS.void.max(top), "Void", warn),
  };
  if (track.void === top) warn(`Void ${top} is the end, so this character arrives lost to the Void, and cannot act.`);
  const least = Math.min(top, track.void + 1);
  if (track.integrity >= least) return track;
  warn(`Integrity cannot be ${track.integrity} at Void ${track.void}, so it was set to ${least}.`);
  return { ...track, integrity: least };
}
