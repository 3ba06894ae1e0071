import { Refusal } from "@/lib/refusal";
import { type Dice, MAX_DICE, type Roll, sum } from "./dice";

export const MAX_SIDES = 100;
export const MAX_AMOUNT = 1000;
const MAX_LENGTH = 60;

/** A number, dice, or both: "7", "2d6+1", "d8 + d4". */
export interface Amount {
  dice: { count: number; sides: number }[];
  flat: number;
}

export interface RolledAmount {
  rolls: Roll[];
  flat: number;
  total: number;
  /** The arithmetic with its dice filled in, where it is more than a sum. */
  working?: string;
}

/** Returns the refusal as a value, since a form parses on every keystroke. */
export function readAmount(input: string | number): Amount | Refusal {
  const wrong = (why: string): Refusal => new Refusal("bad_amount", why, 400);
  const tooLarge = (): Refusal => wrong(`An amount is at most ${MAX_AMOUNT}.`);
  // Only full-width forms are folded: "2²" is not 22.
  const typed = String(input)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .trim();
  if (typed.length > MAX_LENGTH) return wrong(`An amount has at most ${MAX_LENGTH} characters.`);
  const text = typed
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s*([+\-d])\s*/g, "$1")
    // A sheet that adds a negative modifier writes "2d6+-1".
    .replace(/\+-|-\+/g, "-");
  if (!/^(\d*d\d+|\d+)(\+\d*d\d+|[+-]\d+)*$/.test(text)) {
    return wrong(`"${typed}" is not an amount. Give a whole number such as 7, or dice such as 2d6+1.`);
  }

  const amount: Amount = { dice: [], flat: 0 };
  for (const term of text.match(/[+-]?[^+-]+/g) ?? []) {
    const [count, sides] = term.replace("+", "").split("d");
    if (sides !== undefined) amount.dice.push({ count: Number(count || 1), sides: Number(sides) });
    else if (Math.abs(Number(term)) > MAX_AMOUNT) return tooLarge();
    else amount.flat += Number(term);
  }
  if (amount.dice.some(({ count, sides }) => count < 1 || sides < 2 || sides > MAX_SIDES)) {
    return wrong(`Roll at least one die, with 2 to ${MAX_SIDES} sides.`);
  }
  if (sum(amount.dice.map(({ count }) => count)) > MAX_DICE) return wrong(`Roll at most ${MAX_DICE} dice at once.`);
  if (Math.abs(amount.flat) > MAX_AMOUNT) return tooLarge();
  if (amount.dice.length === 0 && amount.flat < 0) return wrong("An amount cannot be negative.");
  return amount;
}

export function parseAmount(input: string | number): Amount {
  const amount = readAmount(input);
  if (amount instanceof Refusal) throw amount;
  return amount;
}

/** Never below 0: "1d4-3" cannot turn a loss into a gain. */
export function rollAmount(amount: Amount, dice: Dice, purpose = "amount"): RolledAmount {
  const rolls = amount.dice.map(({ count, sides }, index) => dice.roll(count, sides, `${purpose} ${index + 1}`));
  return { rolls, flat: amount.flat, total: Math.max(0, sum(rolls.map((roll) => roll.total)) + amount.flat) };
}

export function rolledAmount(...rolls: Roll[]): RolledAmount {
  return { rolls, flat: 0, total: sum(rolls.map((roll) => roll.total)) };
}

/** For an event: a plain number has no working to show. */
export function ifRolled(rolled: RolledAmount): { rolled?: RolledAmount } {
  return rolled.rolls.length > 0 ? { rolled } : {};
}
