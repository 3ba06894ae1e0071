import { findClass } from "@/lib/campaign/characters/classes";
import { sidesOf } from "@/lib/rules/fifth-edition";
import { type DicePool, hasGuessedLevel, type WrittenClass } from "../draft";
import { countOf, spendLargestFirst } from "../hit-dice";
import { quote } from "../text";
import type { Warn } from "../warnings";
import { type CellReader, parseOutOf, parseWhole } from "./cells";
import type { PartyField } from "./party-headers";

/** "5d8", "d8", "4/6 d6", "4 of 6d6" or "3d8/5d8", where the first number is what is left. */
const POOL = /(?:(?<left>\d+) ?(?:d ?(?<leftSides>\d+) ?)?(?:\/|of) ?)?(?:(?<count>\d+) ?[x×]? ?)?d ?(?<sides>\d+)/gi;
/** After the dice: "(3 left)", ", 2 spent" or "(3/5)". */
const REMARK = /^\W*(\d+) ?(?:(spent|used)|left|remaining|unspent|(?:\/|of) ?\d+)\W*$/i;

export function readHitDice(
  read: CellReader<PartyField>,
  classes: readonly WrittenClass[],
  level: number,
  warn: Warn,
): DicePool[] {
  const derived = classes.flatMap(({ name, level: count }) => {
    const die = findClass(name)?.die;
    return die ? [{ sides: sidesOf(die), count, spent: 0 }] : [];
  });
  const unknown = classes.filter(({ name }) => !findClass(name));
  const written = read("hitDice", (cell) => parseHitDice(cell.slice(0, 200), derived, Math.max(1, level)));
  if (!written || written === derived) {
    for (const { name } of unknown) warn(`${quote(name)} is not a known class, so it adds no Hit Dice.`, "ifNew");
  } else if (level > 0 && countOf(written) !== level) {
    warn(
      `The sheet gives ${countOf(written)} Hit Dice at level ${level}, so check them.`,
      hasGuessedLevel(classes) ? "ifNew" : undefined,
    );
  }
  if (classes[0] && unknown.includes(classes[0])) {
    warn(`The save proficiencies of ${quote(classes[0].name)} are unknown.`, "ifNew");
  }
  const pools = written ?? derived;
  const [spent, left] = [read("hitDiceSpent", parseCount), read("hitDiceLeft", parseCount)];
  if (spent === undefined && left === undefined) return pools;
  return spendLargestFirst(pools, spent ?? countOf(pools) - (left ?? 0));
}

/** "3", "3/5", "3d8" or "3d8/5d8". */
function parseCount(cell: string): number | undefined {
  return parseOutOf(cell.replace(/(?<=\d) ?d ?\d+/gi, ""))?.value;
}

function parseHitDice(cell: string, derived: DicePool[], level: number): DicePool[] | undefined {
  const pair = parseOutOf(cell);
  if (pair?.outOf !== undefined) {
    return pair.outOf === countOf(derived) ? spendLargestFirst(derived, pair.outOf - pair.value) : undefined;
  }
  const written = [...cell.matchAll(POOL)].flatMap(({ groups = {} }) => poolsOf(groups, level));
  const rest = written.length > 0 ? cell.replace(POOL, "") : "";
  const [, remarked, asSpent] = REMARK.exec(rest) ?? [];
  // Any other number would be dropped unseen, but for the CON that a stat block adds.
  if (remarked === undefined && /\d/.test(rest.replace(/[+−-] ?\d+\s*$/, ""))) return undefined;
  const pools = withCounts(written, parseWhole(cell), derived, level);
  if (!pools || remarked === undefined) return pools;
  return spendLargestFirst(pools, asSpent ? Number(remarked) : countOf(pools) - Number(remarked));
}

function poolsOf(groups: Partial<Record<string, string>>, level: number): DicePool[] {
  const [count, sides] = [Number(groups.count ?? 0), Number(groups.sides)];
  if (groups.left === undefined) return [{ sides, count, spent: 0 }];
  const [left, leftSides] = [Number(groups.left), Number(groups.leftSides ?? sides)];
  // "5d10/2d8" is two classes, and so is "3d8/5d8" at level 8.
  const isTwoClasses = leftSides !== sides || left > count || (left > 0 && left + count === level);
  if (groups.leftSides === undefined || !isTwoClasses) return [{ sides, count, spent: Math.max(0, count - left) }];
  return [
    { sides: leftSides, count: left, spent: 0 },
    { sides, count, spent: 0 },
  ];
}

/** "5d10 + 2d8" stands as written. A bare "d8" or "8" names the die for the levels that no known class covers. */
function withCounts(
  dice: DicePool[],
  number: number | undefined,
  derived: DicePool[],
  level: number,
): DicePool[] | undefined {
  // Character sheets print "1d8" for a die a level, whatever the level.
  const isPerLevel = dice.every(({ count }) => count <= 1) && dice.length < level;
  if (dice.length > 0 && dice.every(({ count }) => count > 0) && !isPerLevel) return dice;

  const sizes = number === undefined ? dice.map(({ sides }) => sides) : [number];
  const uncovered = level - countOf(derived);
  const fresh = sizes.filter((size) => !derived.some(({ sides }) => sides === size));
  if (sizes.length === 0) return undefined;
  if (uncovered <= 0 && (fresh.length === 0 || number === level)) return derived;
  const sides = fresh[0] ?? sizes[0] ?? 0;
  if (fresh.length > 1 || (number !== undefined && (uncovered <= 0 || ![6, 8, 10, 12].includes(number)))) {
    return undefined;
  }
  if (uncovered > 0) return [...derived, { sides, count: uncovered, spent: 0 }];
  return sizes.length === 1 ? [{ sides, count: level, spent: 0 }] : undefined;
}
