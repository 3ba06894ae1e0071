import { ABILITIES, type Ability } from "@/lib/rules/fifth-edition";
import { ABILITY_NAMES } from "../draft";
import type { CellReader } from "./cells";
import type { Row, Table } from "./table";

/** Headers for the player, which stand in only when no column names the character. */
export const PLAYER_HEADERS = ["player", "player name"];

const HP = ["hp", "hit points", "health", "hps", "health points"];
const HIT_DICE = ["hit dice", "hit die", "hd"];
const CLASS = ["class", "classes"];
const LEFT = ["current", "cur", "curr", "now", "left", "remaining"];
const MOST = ["max", "maximum", "total"];
const LOST = ["lost", "loss", "spent", "used", "missing", "drained"];
const WHO = ["character", "pc", "player character", "char", "hero", "adventurer", "party member", "member"];
const LEVEL = ["level", "lvl", "lv", "levels", "lev"];

/** Each noun with each word before or after it: "Max HP" and "HP max". */
function qualified(nouns: readonly string[], words: readonly string[]): string[] {
  return nouns.flatMap((noun) => words.flatMap((word) => [`${word} ${noun}`, `${noun} ${word}`]));
}

function perAbility<Suffix extends string>(
  suffix: Suffix,
  headers: (names: string[]) => string[],
): Record<`${Ability}${Suffix}`, string[]> {
  const entries = ABILITIES.map((ability) => [ability + suffix, headers([ability, ABILITY_NAMES[ability]])]);
  return Object.fromEntries(entries);
}

export const PARTY_HEADERS = {
  name: [
    ...qualified(["name"], WHO),
    ...WHO.flatMap((who) => [`${who}'s name`, `name of ${who}`, `${who} names`]),
    ...["character", "pc", "player character", "name", "full name", "names", "characters", "char", "hero"],
    ...["adventurer", "party member", "party members", "member", "alias", "who"],
    ...PLAYER_HEADERS,
  ],
  class: [
    ...qualified(CLASS, [...LEVEL, "and level"]),
    ...CLASS,
    ...qualified(CLASS, ["character", "char", "name", "main", "primary", "1", "subclass", "race", "and subclass"]),
  ],
  subclass: ["subclass", "subclasses", "archetype"],
  level: [...LEVEL, ...qualified(LEVEL, ["character", "char", "total", "current", "1"])],
  secondClass: ["multiclass", ...qualified(CLASS, ["2", "second", "2nd", "secondary"])],
  secondLevel: qualified(LEVEL, ["2", "second", "2nd", "secondary", "multiclass", "class 2"]),
  ...perAbility("", (names) => [...qualified(names, ["score", "ability", "stat"]), ...names]),
  ...perAbility("Modifier", (names) => qualified(names, ["mod", "modifier", "bonus"])),
  ...perAbility("Save", (names) =>
    qualified(names, [
      "save",
      "saves",
      "saving throw",
      "saving",
      "sv",
      "st",
      "save bonus",
      "save mod",
      "save modifier",
    ]),
  ),
  proficientSaves: ["saves", "saving throws", "save proficiencies", "saving throw proficiencies", "proficient saves"],
  maxHp: [...qualified(HP, MOST), "hit point maximum", "hit point max", "mhp"],
  currentHp: qualified(HP, LEFT),
  tempHp: [...qualified(HP, ["temp", "temporary", "tmp"]), "thp"],
  hpLost: [...qualified(HP, LOST), "damage taken"],
  hp: HP,
  hitDice: [...HIT_DICE, ...qualified(HIT_DICE, [...MOST, "type"])],
  hitDiceSpent: qualified(HIT_DICE, ["spent", "used"]),
  hitDiceLeft: qualified(HIT_DICE, [...LEFT, "unspent"]),
  exhaustion: ["exhaustion", "exh", "exhaust", "levels of exhaustion", ...qualified(["exhaustion"], LEVEL)],
  incarnum: ["incarnum", ...qualified(["incarnum"], [...LEFT, "points", "pool"])],
  maxIncarnum: qualified(["incarnum"], MOST),
  incarnumLost: qualified(["incarnum"], LOST),
  incarnumPercent: qualified(["incarnum"], ["percent", "percentage"]),
  integrity: ["integrity", ...qualified(["integrity"], [...LEFT, "die"])],
  void: ["void", ...qualified(["void"], ["die", "current", "level"])],
  magic: ["magic", ...qualified(["magic"], ["type", "source"])],
  spells: ["spells", "spell list", ...qualified(["spells"], ["known", "prepared", "favourite", "favorite"])],
};

export type PartyField = keyof typeof PARTY_HEADERS;
export type Read = CellReader<PartyField>;
export type Cells = Row<PartyField>["cells"];
export type Columns = Table<PartyField>["columns"];
