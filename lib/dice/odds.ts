import Fraction from "fraction.js";
import type { Amount } from "./notation";

/** Each value, and how many equally likely outcomes give it. Whole counts keep every answer exact. */
export type Distribution = ReadonlyMap<number, bigint>;

function tally(pairs: Iterable<readonly [number, bigint]>): Distribution {
  const counts = new Map<number, bigint>();
  for (const [value, ways] of pairs) counts.set(value, (counts.get(value) ?? 0n) + ways);
  return counts;
}

export function certain(value: number): Distribution {
  return new Map([[value, 1n]]);
}

export function die(sides: number): Distribution {
  return new Map(Array.from({ length: sides }, (_, index) => [index + 1, 1n]));
}

export function mapped(from: Distribution, change: (value: number) => number): Distribution {
  return tally([...from].map(([value, ways]) => [change(value), ways]));
}

/** Two independent rolls, joined. */
export function joined(a: Distribution, b: Distribution, join: (a: number, b: number) => number): Distribution {
  return tally([...a].flatMap(([x, xWays]) => [...b].map(([y, yWays]) => [join(x, y), xWays * yWays] as const)));
}

/** `ways[n]` counts the rolls that are n above the least. A running sum keeps 40d100 quick enough for a form. */
function withDie(ways: readonly bigint[], sides: number): bigint[] {
  let running = 0n;
  return Array.from({ length: ways.length + sides - 1 }, (_, above) => {
    running += (ways[above] ?? 0n) - (ways[above - sides] ?? 0n);
    return running;
  });
}

export function distributionOf({ dice, flat }: Amount): Distribution {
  const each = dice.flatMap(({ count, sides }) => Array.from({ length: count }, () => sides));
  const least = each.length + flat;
  return tally(each.reduce(withDie, [1n]).map((ways, above) => [Math.max(0, least + above), ways]));
}

export function mean(of: Distribution): Fraction {
  let weighted = 0n;
  let outcomes = 0n;
  for (const [value, ways] of of) {
    weighted += BigInt(value) * ways;
    outcomes += ways;
  }
  return new Fraction(weighted, outcomes);
}

export function chance(of: Distribution, holds: (value: number) => boolean): Fraction {
  return mean(mapped(of, (value) => (holds(value) ? 1 : 0)));
}
