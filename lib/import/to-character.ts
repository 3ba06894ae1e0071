import { type ClassLevels, findClass } from "@/lib/campaign/characters/classes";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { bonus, characterSchema, hitPoints, type NewCharacter } from "@/lib/campaign/schema/character";
import { sum } from "@/lib/dice/dice";
import type { CharacterDetail } from "@/lib/protocol/previews";
import type { Magic } from "@/lib/rules/corruption/events";
import { HIT_DICE, type HitDie } from "@/lib/rules/fifth-edition";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { type DicePool, type Draft, eachAbility, MAX_CLASSES, type WrittenIncarnum } from "./draft";
import { type SpellSources, toFavourites } from "./favourites";
import { fitList, fitName, fitNumber } from "./fit";
import { countOf } from "./hit-dice";
import { fitSlots } from "./slots";
import { statedOf } from "./stated";
import { type Warn, warnAbout } from "./warnings";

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

const FIELDS = characterSchema.shape;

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
  return { character, detail: { ...statedOf(draft, character), unlevelled } };
}

/** A Fighter 16 / Cleric 4 casts as a cleric. */
function magicOf(classes: readonly ClassLevels[]): Magic {
  const known = classes.toSorted((a, b) => b.level - a.level).flatMap(({ name }) => findClass(name) ?? []);
  return (known.find(({ caster }) => caster !== "none") ?? known[0])?.magic ?? "arcane";
}

function fitHitDice(pools: readonly DicePool[], warn: Warn): Pick<NewCharacter, "hitDice" | "hitDiceSpent"> {
  const hitDice: Partial<Record<HitDie, number>> = {};
  const hitDiceSpent: Partial<Record<HitDie, number>> = {};
  for (const sides of new Set(pools.map((pool) => pool.sides))) {
    const same = pools.filter((pool) => pool.sides === sides);
    const spent = sum(same.map((pool) => pool.spent));
    const die = HIT_DICE.find((candidate) => candidate === `d${sides}`);
    if (!die) warn(`Hit Dice run from d4 to d12, so the d${sides} dice were skipped.`);
    const count = fitNumber(countOf(same), FIELDS.hitDice.valueType.shape.max, "A Hit Dice count", warn);
    if (!die || count === 0) continue;
    hitDice[die] = count;
    if (spent >= 1) hitDiceSpent[die] = Math.min(count, Math.floor(spent));
  }
  return { hitDice, hitDiceSpent };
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
