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

export function distributionOf({ dice, flat }: Amount): Distribution {
  const total = dice
    .flatMap(({ count, sides }) => Array.from({ length: count }, () => die(sides)))
    .reduce((soFar, next) => joined(soFar, next, (a, b) => a + b), certain(flat));
  return mapped(total, (value) => Math.max(0, value));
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
