// Every limit on a pack or a command is on one piece, and legal pieces multiply. So work is counted as it is done.
// A unit is about the work of rolling one die.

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
}
