import type { DicePool } from "./draft";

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
