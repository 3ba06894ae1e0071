import type { Work } from "@/lib/slices";

// Every limit on a pack or a command is on one piece, and legal pieces multiply. So work is counted as it is done.

/** What each kind of work counts for. A unit is about the work of rolling one die. */
export const WORK = {
  die: 1,
  /** For each group of dice, on top of its dice. */
  roll: 25,
  /** Working out one number, name or sign of a formula. */
  formulaPart: 1,
  /** Finding the least and the most that such a part can come to. */
  formulaBound: 4,
  step: 20,
  night: 10,
  /** Changing a record, and then for each other record of its kind, since they are copied. */
  change: 5,
  copy: 1 / 5,
  /** Comparing an entry that is played again with how it first went. */
  replayed: 2000,
  entryByte: 1 / 4,
} as const;

/** The work that one request may do without letting another through. */
export const REQUEST_BUDGET = 1_000_000;

/** Not a Refusal, so that code which catches one and carries on, as a replay does, cannot swallow it. */
class OverBudget extends Error {
  override readonly name = "OverBudget";
}

export function isOverBudget(error: unknown): boolean {
  return error instanceof Error && error.name === "OverBudget";
}

/** The budgets whose `run` has not yet returned, outermost first. */
const running: Budget[] = [];

/** Charges every running budget, and throws once one is passed. With none running it does nothing. */
export function countWork(units: number): void {
  for (const budget of running) budget.spent += units;
  for (const { spent, limit } of running) {
    if (spent > limit) throw new OverBudget(`This takes over ${limit} units of work.`);
  }
}

export class Budget {
  spent = 0;

  constructor(readonly limit: number) {}

  /** `work` must not await: other requests would be charged meanwhile. Several runs add up. */
  run<Result>(work: () => Result): Result {
    running.push(this);
    try {
      return work();
    } finally {
      running.pop();
    }
  }

  /** Is charged for each slice of the work, and for nothing that happens between them. */
  *runInSlices<Result>(work: Work<Result>): Work<Result> {
    for (;;) {
      const step = this.run(() => work.next());
      if (step.done) return step.value;
      yield;
    }
  }
}
