import Fraction from "fraction.js";
import { countWork } from "@/lib/budget";
import type { Branches, Dice, Roll } from "./dice";
import { chancesOf, type Distribution, sumOfDice } from "./odds";

/** Every way that something can go, each with its exact chance. */
export type Ways<Result> = [result: Result, chance: Fraction][];

export const CERTAIN = new Fraction(1);

/** A place where a run can go several ways, and the way that it is going now. */
interface Fork {
  ways: Ways<unknown>;
  taken: number;
}

/** The cost of arithmetic on fractions grows with their length. */
function countArithmetic(a: Fraction, b: Fraction): void {
  countWork((a.d * b.d).toString(16).length);
}

function times(a: Fraction, b: Fraction): Fraction {
  if (a === CERTAIN || b === CERTAIN) return a === CERTAIN ? b : a;
  countArithmetic(a, b);
  return a.mul(b);
}

/** Joins the ways that have the same key. */
export function merged<Result>(ways: Ways<Result>, keyOf: (result: Result) => string): Ways<Result> {
  if (ways.length === 1) return ways;
  const byKey = new Map<string, Ways<Result>[number]>();
  for (const [result, chance] of ways) {
    const key = keyOf(result);
    const soFar = byKey.get(key)?.[1];
    if (soFar) countArithmetic(soFar, chance);
    byKey.set(key, [result, soFar?.add(chance) ?? chance]);
  }
  return [...byKey.values()];
}

/** Dice that fall every way in turn, so that the odds of a rule come from running the rule. */
export class BranchingDice implements Dice, Branches {
  readonly branches = this;
  private forks: Fork[] = [];
  private passed = 0;

  /** Runs `play`, which rolls these dice, once for each way that they can fall. */
  waysOf<Result>(play: () => Result): Ways<Result> {
    const { forks, passed } = this;
    const ways: Ways<Result> = [];
    this.forks = [];
    try {
      do {
        this.passed = 0;
        countWork(10);
        const result = play();
        ways.push([
          result,
          this.forks.reduce((chance, { ways, taken }) => times(chance, ways[taken]?.[1] ?? CERTAIN), CERTAIN),
        ]);
      } while (this.takeNextWay());
      return ways;
    } finally {
      this.forks = forks;
      this.passed = passed;
    }
  }

  /** Carries every way on through `next`, until that gives null. Between rounds, ways with the same key are joined. */
  follow<Step>(
    start: Ways<Step>,
    next: (now: Step, round: number) => Step | null,
    keyOf: (now: Step) => string,
  ): Ways<Step> {
    const ended: Ways<Step> = [];
    for (let [going, round] = [start, 0]; going.length > 0; round++) {
      const onward: Ways<Step> = [];
      for (const [now, chance] of going) {
        for (const [after, odds] of this.waysOf(() => next(now, round))) {
          if (after === null) ended.push([now, times(chance, odds)]);
          else onward.push([after, times(chance, odds)]);
        }
      }
      going = merged(onward, keyOf);
    }
    return merged(ended, keyOf);
  }

  inRounds<Step>(start: Step, next: (now: Step, round: number) => Step | null, keyOf: (now: Step) => string): Step {
    return this.fork(() => this.follow([[start, CERTAIN]], next, keyOf));
  }

  pick(distribution: () => Distribution): number {
    return this.fork(() => {
      const values = distribution();
      countWork(10 * values.size);
      return chancesOf(values);
    });
  }

  roll(count: number, sides: number): Roll {
    const total = this.pick(() => sumOfDice([{ count, sides }]));
    return { count, sides, faces: count === 1 ? [total] : [], total, typed: false };
  }

  /** A fork's ways are worked out the first time that a run comes to it. */
  private fork<Result>(waysFromHere: () => Ways<Result>): Result {
    const at = this.passed++;
    const fork = this.forks[at] ?? { ways: waysFromHere(), taken: 0 };
    this.forks[at] = fork;
    return fork.ways[fork.taken]?.[0] as Result;
  }

  private takeNextWay(): boolean {
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.ways.length) return true;
      this.forks.pop();
    }
    return false;
  }
}
