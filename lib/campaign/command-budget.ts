import { Budget, countWork, isOverBudget, REQUEST_BUDGET, WORK } from "@/lib/budget";
import { Refusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";
import { LIMITS } from "./limits";
import type { CommandType } from "./schema/commands";
import type { Entry } from "./schema/entry";

/** An undo or an amendment plays many entries again. */
const REPLAY_BUDGET = 10 * REQUEST_BUDGET;

const CORRECT = "Use Correct on the character's card instead.";
const ADVICE: Partial<Record<string, string>> = {
  longRest: "Take fewer nights at a time. If one night is too much, the rules page says which triggers to cut.",
  newDay: "Cut some of the steps that fire at dawn.",
  undo: CORRECT,
  amend: CORRECT,
};

function tooMuch(type: string, limit: string): Refusal {
  const advice = ADVICE[type] ?? "Take fewer characters at a time, or cut some of the house rules' steps.";
  return new Refusal("too_much_at_once", `This is more than ${limit}. ${advice}`);
}

/** Refuses a command as soon as its work passes the budget. */
export function withinBudget<Result>(
  type: CommandType,
  work: () => Result,
  budget = new Budget(REQUEST_BUDGET),
): Result {
  try {
    return budget.run(work);
  } catch (error) {
    // If it was an enclosing budget that ran out, such as a forecast's, its owner words the refusal.
    throw isOverBudget(error) && budget.spent > budget.limit ? tooMuch(type, "one command can work out") : error;
  }
}

/** Holds a command's work to the budget. A replay has one for each slice, and a larger one for them all. */
export function* slicesWithinBudget<Result>(type: CommandType, work: Work<Result>): Work<Result> {
  const all = new Budget(type === "undo" || type === "amend" ? REPLAY_BUDGET : REQUEST_BUDGET);
  for (;;) {
    const step = withinBudget(type, () => withinBudget(type, () => work.next()), all);
    if (step.done) return step.value;
    yield;
  }
}

/** Counts an entry piece by piece, so that one far too large is refused before most of it is written out. */
export function countEntry({ events, before, replayed = [], ...rest }: Entry): void {
  let bytes = 0;
  for (const piece of [rest, ...events, ...(before ?? []), ...replayed]) {
    const size = jsonBytes(piece) + ",".length;
    bytes += size;
    if (bytes > LIMITS.entryBytes) throw tooMuch(rest.type, "one entry of the log can hold");
    countWork(size * WORK.entryByte);
  }
}

export function jsonBytes(value: object): number {
  const json = JSON.stringify(value);
  // Encoding is the slow part, and ASCII needs none.
  return /^[ -~]*$/.test(json) ? json.length : new TextEncoder().encode(json).length;
}
