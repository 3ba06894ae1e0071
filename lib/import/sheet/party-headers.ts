import { ABILITIES, type Ability } from "@/lib/rules/incarnum/soul";
import { ABILITY_NAMES } from "../draft";

/** Headers for the player, which stand in only when no column names the character. */
export const PLAYER_HEADERS = ["player", "player name"];

const HP = ["hp", "hit points", "health", "hps", "health points"];
const HIT_DICE = ["hit dice", "hit die", "hd"];
const CLASS = ["class", "classes"];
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
    ...qualified(["name"], ["character", "character's", "char", "pc", "hero"]),
    ...["character", "pc", "player character", "name", "full name", "names", "characters", "char", "hero"],
    ...["adventurer", "party member", "member", "alias", "who"],
    ...PLAYER_HEADERS,
  ],
  class: [
    ...qualified(CLASS, [...LEVEL, "and level"]),
    ...CLASS,
    ...qualified(CLASS, ["character", "char", "name", "main", "primary", "1", "subclass", "race", "and subclass"]),
  ],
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
  maxHp: [...qualified(HP, ["max", "maximum", "total"]), "hit point maximum", "hit point max", "mhp"],
  currentHp: qualified(HP, ["current", "cur", "curr", "now", "left", "remaining"]),
  hp: HP,
  hitDice: [...HIT_DICE, ...qualified(HIT_DICE, ["total", "max", "type"])],
  hitDiceSpent: qualified(HIT_DICE, ["spent", "used"]),
  hitDiceLeft: qualified(HIT_DICE, ["left", "remaining", "current"]),
  exhaustion: ["exhaustion", "exh", "exhaust", "levels of exhaustion", ...qualified(["exhaustion"], LEVEL)],
  incarnum: ["incarnum", ...qualified(["incarnum"], ["current", "points", "pool", "left"])],
  integrity: ["integrity", "integrity die"],
  void: ["void", "void die"],
  magic: ["magic", ...qualified(["magic"], ["type", "source"])],
  spells: ["spells", "spell list", ...qualified(["spells"], ["known", "prepared", "favourite", "favorite"])],
};

export type PartyField = keyof typeof PARTY_HEADERS;
