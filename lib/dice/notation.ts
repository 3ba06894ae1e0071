import { isRefusal, orRefusal, Refusal } from "@/lib/refusal";
import { asSum, type RolledAmount } from "./arithmetic";
import { boundsOf } from "./bounds";
import { type Dice, MAX_AMOUNT, MAX_DICE, MAX_SIDES, type Roll, sum } from "./dice";
import { filledIn, parseTree, partsOf } from "./grammar";
import { rollGroups, type Term } from "./term";

const MAX_LENGTH = 60;
const MAX_TOTAL = MAX_DICE * MAX_SIDES + MAX_AMOUNT;

export type { RolledAmount };

const badAmount = (why: string): Refusal => new Refusal("bad_amount", why, 400);

function termOf(typed: string): Term {
  if (typed.length > MAX_LENGTH) throw badAmount(`An amount has at most ${MAX_LENGTH} characters.`);
  const malformed = (): Refusal =>
    badAmount(`"${typed}" is not an amount. Give a whole number such as 7, or dice such as 2d6+1 or max(1, d6-2).`);
  // An amount is rolled once for all its targets, so it cannot name one character's level or scores.
  const noName = (): never => {
    throw malformed();
  };
  const tree = parseTree<never>(typed, { nameOf: noName, malformed });
  const { span, doubt } = boundsOf<never>(tree, noName);
  if (doubt) throw badAmount(`${doubt}.`);
  if (
    partsOf<never>(tree).some(
      (part) => typeof part === "object" && "sides" in part && boundsOf<never>(part.count, noName).span[0] < 1,
    )
  ) {
    throw badAmount("Roll at least one die.");
  }
  const term = filledIn<never>(tree, noName, MAX_DICE);
  if (Math.abs(asSum(term)?.flat ?? 0) > MAX_AMOUNT) throw badAmount(`An amount is at most ${MAX_AMOUNT}.`);
  if (span[1] > MAX_TOTAL) throw badAmount(`An amount's dice may come to at most ${MAX_TOTAL}.`);
  if (typeof term === "number" && term < 0) throw badAmount("An amount cannot be negative.");
  return term;
}

/** "7", "2d6+1" or "max(1, d6-2)". Returns the refusal as a value, since a form parses on every keystroke. */
export function readAmount(input: string | number): Term | Refusal {
  const term = orRefusal(() => termOf(String(input).trim()));
  return isRefusal(term) ? badAmount(term.message) : term;
}

export function parseAmount(input: string | number): Term {
  const amount = readAmount(input);
  if (isRefusal(amount)) throw amount;
  return amount;
}

/** Stored entries find their dice again by these purposes: "amount 1", "amount 2". */
export function rollAmount(amount: Term, dice: Dice, purpose = "amount"): RolledAmount {
  return rollGroups(amount, dice, (group) => `${purpose} ${group}`);
}

export function rolledAmount(...rolls: Roll[]): RolledAmount {
  return { rolls, flat: 0, total: sum(rolls.map((roll) => roll.total)) };
}

/** For an event: a plain number has no working to show. */
export function ifRolled(rolled: RolledAmount): { rolled?: RolledAmount } {
  return rolled.rolls.length > 0 ? { rolled } : {};
}
