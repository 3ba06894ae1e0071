import { CLASSES, findClass } from "@/lib/campaign/characters/classes";
import { sum } from "@/lib/dice/dice";
import { classOfCastingSubclass } from "../caster";
import type { WrittenClass } from "../draft";
import { quote, tidy, wordsOf } from "../text";
import type { Warn } from "../warnings";

const MAX_LENGTH = 400;

/** Short forms and misspellings that are not simply the start of a class's name. */
const NICKNAMES = new Map(
  Object.entries({
    bbn: "Barbarian",
    brd: "Bard",
    clr: "Cleric",
    drd: "Druid",
    ftr: "Fighter",
    mnk: "Monk",
    pally: "Paladin",
    rgr: "Ranger",
    rouge: "Rogue",
    sorceror: "Sorcerer",
    sorceress: "Sorcerer",
    lock: "Warlock",
    wlk: "Warlock",
  }),
);

interface Mention {
  name: string;
  level?: number;
}

/**
 * Reads "Wizard 10|Bard 10", "5 Ftr / 2 Wiz", "Life Cleric (5)" and the like. `levels` comes from the Level column,
 * and holds either the total or one level for each class.
 */
export function readClasses(cell: string, levels: readonly number[], warn: Warn): WrittenClass[] {
  const text = cell
    .slice(0, MAX_LENGTH)
    .normalize("NFKC")
    .replace(/\b20(14|24)\b|\b5(\.5)?e\b/gi, " ")
    // Brackets hold a level or a subclass, and only the level matters.
    .replace(/[([]([^()[\]]*)[)\]]/g, (_, inside: string) => ` ${numbersIn(inside).join(" ")} `);
  const numbers = numbersIn(text);
  const named = withoutRepeats(text.split(/[/|\\+;,&\n]|\band\b/i).flatMap(mentionsIn));
  const mentions = withoutSubclasses(named, numbers, levels, warn);
  if (mentions.length === 0) warn(`${quote(cell)} was not understood as a class.`);
  else if (numbers.length > mentions.length) warn(`${quote(cell)} has more levels than classes, so check them.`);

  const given = [numbers, levels].find(({ length }) => length === mentions.length);
  const classes = given
    ? mentions.map(({ name }, index) => ({ name, level: given[index] ?? 1 }))
    : shareLevels(mentions, levels, warn);
  const total = sum(classes.map(({ level }) => level));
  if (classes.length > 0 && levels.length > 0 && total !== sum(levels)) {
    warn(`The classes add up to level ${total}, which was used, but the level given is ${sum(levels)}.`);
  }
  return classes;
}

function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

function mentionsIn(part: string): Mention[] {
  const numbers = numbersIn(part);
  return namesIn(part).map((name, index) => ({ name, level: numbers[index] }));
}

/** "Fighter 5 / Eldritch Knight" names one class twice. */
function withoutRepeats(mentions: readonly Mention[]): Mention[] {
  return mentions.filter((mention, index) => {
    const outranks = (other: Mention, at: number): boolean =>
      other.name === mention.name && (at < index || other.level !== undefined);
    return mention.level !== undefined || !mentions.some(outranks);
  });
}

/** An unknown name beside a class is a homebrew class only if it has a level: not so in "Cleric / Life Domain". */
function withoutSubclasses(
  mentions: readonly Mention[],
  numbers: readonly number[],
  levels: readonly number[],
  warn: Warn,
): readonly Mention[] {
  const known = mentions.filter(({ name }) => findClass(name));
  if (known.length === 0 || numbers.length === mentions.length || levels.length === mentions.length) return mentions;
  return mentions.filter((mention) => {
    const isClass = known.includes(mention) || (mention.level !== undefined && numbers.length !== known.length);
    if (!isClass) warn(`${quote(mention.name)} was taken for a subclass or a species, and left out.`);
    return isClass;
  });
}

/** Every class named in the text, or else the text itself as a homebrew class. */
function namesIn(piece: string): string[] {
  const label = tidy(piece.replace(/\d+(st|nd|rd|th)?|(?<!\p{L})(level|lvl|lv|l)(?!\p{L})|[.:#*]/giu, " "));
  const words = wordsOf(label);
  const known = words.flatMap((word) => findClass(word)?.name ?? []);
  if (known.length > 0) return [...new Set(known)];
  const owner = classOfCastingSubclass(label);
  if (owner) return [owner];
  // Only when every word is one: "War Mage" is no warlock.
  const short = words.map(expand);
  if (short.every((name) => name !== undefined)) return short;
  return [label.replace(/^[\s-]+|[\s-]+$/g, "")];
}

function expand(word: string): string | undefined {
  const starting = CLASSES.find(({ name }) => word.length >= 3 && name.toLowerCase().startsWith(word));
  return NICKNAMES.get(word) ?? starting?.name;
}

/** Classes with no level of their own share what is left of the total. */
function shareLevels(mentions: readonly Mention[], levels: readonly number[], warn: Warn): WrittenClass[] {
  const open = mentions.filter(({ level }) => level === undefined);
  const left = Math.max(open.length, sum(levels) - sum(mentions.map(({ level }) => level ?? 0)));
  const isGuess = open.length > 1 || (open.length === 1 && levels.length === 0);
  const classes = mentions.map(
    (mention): WrittenClass => ({
      name: mention.name,
      level: mention.level ?? Math.ceil((left - open.indexOf(mention)) / open.length),
      ...(isGuess && mention.level === undefined && { guessed: true }),
    }),
  );
  if (isGuess) {
    const guess = classes.map(({ name, level }) => `${name} ${level}`).join(" / ");
    warn(`Not every class has a level, so ${quote(guess)} is a guess.`, "ifNew");
  }
  return classes;
}
