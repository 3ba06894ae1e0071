import { findClass } from "@/lib/campaign/characters/classes";
import { sum } from "@/lib/dice/dice";
import { sidesOf } from "@/lib/rules/fifth-edition";
import type { DicePool } from "./draft";
import { quote } from "./text";
import type { Warn } from "./warnings";

export function countOf(pools: readonly DicePool[]): number {
  return sum(pools.map(({ count }) => count));
}

/** The sides of a class's Hit Die: as the file has it, or else as the class usually does. */
export function hitDieOf(className: string, written: number | undefined, warn: Warn): number {
  const usual = findClass(className)?.die;
  if (!written && !usual) warn(`${quote(className)} has no Hit Die, so d8 was used.`);
  return written || sidesOf(usual ?? "d8");
}

/** A stat block has no class, and gives its Hit Dice in its formula for hit points: "5d8 + 10". */
export function statBlockDice(formula: string, spent = 0): DicePool[] {
  const [, count, sides] = /^\s*(\d+)d(\d+)/.exec(formula) ?? [];
  return count ? [{ count: Number(count), sides: Number(sides), spent }] : [];
}

/** For a file that gives only a count of spent Hit Dice. */
export function spendLargestFirst(pools: readonly DicePool[], count: number): DicePool[] {
  let owed = count;
  return pools
    .toSorted((a, b) => b.sides - a.sides)
    .map((pool) => {
      const spent = Math.max(0, Math.min(pool.count, owed));
      owed -= spent;
      return { ...pool, spent };
    });
}
