import { type ClassLevels, findClass, savesOf } from "@/lib/campaign/characters/classes";
import { slotsOf } from "@/lib/campaign/characters/slots";
import { ABILITIES } from "@/lib/rules/fifth-edition";
import { calculate } from "../arithmetic";
import { casterNamed, unusualCaster } from "../caster";
import {
  ABILITY_NAMES,
  classAt,
  type DicePool,
  type Draft,
  eachAbility,
  hasGuessedLevel,
  totalLevel,
  type WrittenClass,
} from "../draft";
import type { KnownSpell } from "../favourites";
import { countOf, hitDieOf, spendLargestFirst, statBlockDice } from "../hit-dice";
import { group, list, numberOf, prose, string } from "../lenient";
import { damageTypesIn, radianceOf } from "../radiance";
import type { SlotsInFile } from "../slots";
import { quote } from "../text";
import { NO_CLASS, NO_MAX_HP, STAT_BLOCK, type Warn, warnAbout } from "../warnings";

// Roll20 keeps a character as a flat list of attributes. Their names are those of the "D&D 5E by Roll20" sheet.

const character = group({ name: string, attribs: list(group({ name: string, current: prose, max: string })) });

const MULTICLASSES = ["multiclass1", "multiclass2", "multiclass3"];

interface Attributes {
  names: string[];
  text(name: string): string;
  number(name: string): number | undefined;
  max(name: string): number | undefined;
  isTicked(name: string): boolean;
}

export function isRoll20Character(document: Record<string, unknown>): boolean {
  return Array.isArray(document.attribs);
}

export function whyNotFifthEdition(document: Record<string, unknown>): string | null {
  const { name, attributes } = parse(document);
  const known = ["class", "npc", ...Object.values(ABILITY_NAMES)];
  if (known.some((attribute) => attributes.text(attribute) !== "")) return null;
  return `${quote(name)} has no class or ability scores from Roll20's 2014 D&D 5E sheet. Other sheets cannot be read.`;
}

function parse(document: unknown, warn: Warn = () => {}): { name: string; attributes: Attributes } {
  const { name, attribs } = character.parse(document);
  const byName = new Map(attribs.map((attribute) => [attribute.name.toLowerCase(), attribute]));
  const text = (key: string): string => byName.get(key)?.current.trim() ?? "";
  // The sheet's boxes take any text, and players type sums such as "35-9" into them.
  const amount = (key: string, typed = ""): number | undefined => {
    if (typed.trim() === "") return undefined;
    const value = numberOf(typed) ?? calculate(typed.slice(0, 100).replace(/[−–]/g, "-"));
    if (Number.isFinite(value) && typed.length <= 100) return value;
    warnAbout(name, warn)(`${quote(typed)} in ${quote(key)} was not understood.`);
    return undefined;
  };
  const attributes: Attributes = {
    names: [...byName.keys()],
    text,
    number: (key) => amount(key, text(key)),
    max: (key) => amount(key, byName.get(key)?.max),
    isTicked: (key) => !["", "0", "false"].includes(text(key)),
  };
  return { name, attributes };
}

export function readRoll20Character(document: unknown, warnOfFile: Warn): Draft {
  const { name, attributes } = parse(document, warnOfFile);
  const warn = warnAbout(name, warnOfFile);
  const npc = attributes.isTicked("npc");
  const classes = npc ? [] : readClasses(attributes, warn);
  const scores = eachAbility(
    (key) => attributes.number(ABILITY_NAMES[key]) ?? attributes.number(`${ABILITY_NAMES[key]}_base`),
  );
  const missing = ABILITIES.filter((key) => scores[key] === undefined);
  if (missing.length > 0)
    warn(`The file has no score for ${missing.join(", ").toUpperCase()}, so 10 was used.`, "ifNew");
  const abilities = eachAbility((key) => scores[key] ?? 10);
  const saves = eachAbility((key) => attributes.number(npc ? `npc_${key}_save` : `${ABILITY_NAMES[key]}_save_bonus`));
  const maxHp = attributes.max("hp");
  if (npc) warn(STAT_BLOCK);
  if (maxHp === undefined) warn(NO_MAX_HP, "ifNew");
  return {
    name,
    classes,
    hitDice: readHitDice(attributes, classes, warn),
    abilities,
    saves: eachAbility((key) => saves[key] ?? savesOf(classes, abilities)[key]),
    maxHp,
    hp: attributes.number("hp"),
    tempHp: attributes.number("hp_temp"),
    exhaustion: attributes.number("exhaustion_level"),
    spells: readSpells(attributes),
    slots: slotsIn(attributes, classes),
    npc,
    stated: {
      abilities: ABILITIES.filter((key) => !missing.includes(key)),
      saves: ABILITIES.filter((key) => saves[key] !== undefined),
      hitDice: !hasGuessedLevel(classes),
      maxHp: true,
    },
  };
}

function readClasses({ text, number, isTicked }: Attributes, warn: Warn): WrittenClass[] {
  const entry = (written: string, level: number | undefined, subclass: string, slots = ""): WrittenClass => {
    const name = findClass(written)?.name ?? written;
    const stated = isTicked(`arcane_${name.toLowerCase()}`) ? "third" : casterNamed(slots);
    return { ...classAt(name, level, warn), caster: unusualCaster(name, subclass, stated) };
  };
  // A multiclass that was unticked keeps its name and level.
  const later = MULTICLASSES.filter((key) => isTicked(`${key}_flag`) && text(key) !== "").map((key) =>
    entry(text(key), number(`${key}_lvl`), text(`${key}_subclass`)),
  );
  const isCustom = isTicked("custom_class");
  const first = text(isCustom ? "cust_classname" : "class");
  if (first === "") {
    warn(NO_CLASS, "ifNew");
    return later;
  }
  const total = number("level");
  const level = number("base_level") ?? (total && Math.max(1, total - totalLevel(later)));
  return [entry(first, level, text("subclass"), isCustom ? text("cust_spellslots") : ""), ...later];
}

function readHitDice(attributes: Attributes, classes: readonly ClassLevels[], warn: Warn): DicePool[] {
  if (classes.length === 0) return statBlockDice(attributes.text("npc_hpformula"));
  const pools = classes.map(({ name, level }) => {
    const custom = findClass(name) ? undefined : attributes.number("cust_hitdietype");
    return { sides: hitDieOf(name, custom, warn), count: level, spent: 0 };
  });
  const total = countOf(pools);
  return spendLargestFirst(pools, total - (attributes.number("hit_dice") ?? total));
}

/** The sheet has one row for each level, pact slots included. What it calls "expended" is what is left. */
function slotsIn({ number }: Attributes, classes: readonly ClassLevels[]): SlotsInFile {
  const usual = slotsOf({ classes }, "2014");
  const pact = usual.find(({ key }) => key === "pact");
  return (key) => {
    const level = key === "pact" ? pact?.level : Number(key);
    const [left, max] = [number(`lvl${level}_slots_expended`), number(`lvl${level}_slots_total`)];
    if (!pact || level !== pact.level) return { left, max };
    const ordinary = usual.find((slots) => slots.key === String(level))?.max ?? 0;
    // Pact slots are spent first, so what is left is ordinary as far as it can be.
    return key === "pact" ? { left: left && Math.max(0, left - ordinary), max: max && max - ordinary } : { left };
  };
}

function readSpells({ names, text, isTicked }: Attributes): KnownSpell[] {
  return names.flatMap((name) => {
    const [, row, section] = /^(repeating_spell-(cantrip|\d|npc)_.+_)spellname$/.exec(name) ?? [];
    if (!row) return [];
    // The sheet rolls its two kinds of damage together, and "Radiant or Necrotic" is typed into one field.
    const fields = [text(`${row}spelldamagetype`), text(`${row}spelldamagetype2`)];
    const radiant = radianceOf([fields.flatMap(damageTypesIn)], [...fields, text(`${row}spelldescription`)].join(". "));
    const level = section === "cantrip" ? 0 : numberOf(section);
    return { name: text(name), level, radiant, concentration: isTicked(`${row}spellconcentration`) };
  });
}
