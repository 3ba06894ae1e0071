import Fraction from "fraction.js";
import { asSum, type DiceGroup, OPERATIONS, type Term } from "./arithmetic";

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
  const counts = new Map<number, bigint>();
  for (const [x, xWays] of a) {
    for (const [y, yWays] of b) {
      const value = join(x, y);
      counts.set(value, (counts.get(value) ?? 0n) + xWays * yWays);
    }
  }
  return counts;
}

/** `ways[n]` counts the rolls that are n above the least. A running sum keeps 40d100 quick enough for a form. */
function withDie(ways: readonly bigint[], sides: number): bigint[] {
  let running = 0n;
  return Array.from({ length: ways.length + sides - 1 }, (_, above) => {
    running += (ways[above] ?? 0n) - (ways[above - sides] ?? 0n);
    return running;
  });
}

export function sumOfDice(dice: readonly DiceGroup[]): Distribution {
  const each = dice.flatMap(({ count, sides }) => Array.from({ length: count }, () => sides));
  return new Map(each.reduce(withDie, [1n]).map((ways, above) => [each.length + above, ways]));
}

function outcomesOf(term: Term): Distribution {
  if (typeof term === "number") return certain(term);
  if ("sides" in term) return sumOfDice([term]);
  const added = asSum(term);
  if (added) return mapped(sumOfDice(added.dice), (total) => total + added.flat);
  return joined(outcomesOf(term.left), outcomesOf(term.right), OPERATIONS[term.operator]);
}

/** What a term can come to, never below 0. */
export function distributionOf(term: Term): Distribution {
  return mapped(outcomesOf(term), (total) => Math.max(0, total));
}

/** Each value with its chance. */
export function chancesOf(of: Distribution): [value: number, chance: Fraction][] {
  const outcomes = [...of.values()].reduce((total, ways) => total + ways, 0n);
  return [...of].map(([value, ways]) => [value, new Fraction(ways, outcomes)]);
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
