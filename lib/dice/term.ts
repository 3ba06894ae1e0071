import { type Dice, type Roll, sum } from "./dice";
import { MAX_AMOUNT, type RolledAmount } from "./notation";
import { certain, type Distribution, joined, mapped, sumOfDice } from "./odds";

export const OPERATIONS = {
  "+": (a: number, b: number): number => a + b,
  "-": (a: number, b: number): number => a - b,
  "*": (a: number, b: number): number => a * b,
  "/": (a: number, b: number): number => (b === 0 ? 0 : Math.floor(a / b)),
  min: Math.min,
  max: Math.max,
};
export type Operator = keyof typeof OPERATIONS;

export interface DiceGroup {
  count: number;
  sides: number;
}

/** Arithmetic on numbers and dice, such as 2 × 3d6 or max(1, d4 − 1). */
export type Term = number | DiceGroup | { operator: Operator; left: Term; right: Term };

/** A loss or a gain is whole, never negative, and never past the largest amount. */
function held(value: number): number {
  return Math.max(0, Math.min(MAX_AMOUNT, Math.floor(value)));
}

/** In the order that they are rolled or typed. */
export function diceIn(term: Term): DiceGroup[] {
  if (typeof term === "number") return [];
  return "sides" in term ? [term] : [...diceIn(term.left), ...diceIn(term.right)];
}

/** Whether it is only dice and numbers added up, so that its faces and one flat number tell it all. */
function isSum(term: Term): boolean {
  if (typeof term === "number" || "sides" in term) return true;
  const adds = term.operator === "+" || (term.operator === "-" && typeof term.right === "number");
  return adds && isSum(term.left) && isSum(term.right);
}

/** "3d6 + 2". `spell` may write each group of dice in another way, such as by its faces. */
export function describeTerm(term: Term, spell = ({ count, sides }: DiceGroup): string => `${count}d${sides}`): string {
  if (typeof term === "number") return String(term).replace("-", "−");
  if ("sides" in term) return spell(term);
  const { operator, left, right } = term;
  if (operator === "min" || operator === "max")
    return `${operator}(${describeTerm(left, spell)}, ${describeTerm(right, spell)})`;
  const side = (part: Term, bare: boolean): string => {
    const text = describeTerm(part, spell);
    return bare || typeof part === "number" || "sides" in part || part.operator.startsWith("m") ? text : `(${text})`;
  };
  const sign = { "+": "+", "-": "−", "*": "×", "/": "÷" }[operator];
  return `${side(left, operator === "+" || operator === "-")} ${sign} ${side(right, operator === "+")}`;
}

function valueWith(term: Term, totalOf: (dice: DiceGroup) => number): number {
  if (typeof term === "number") return term;
  if ("sides" in term) return totalOf(term);
  return OPERATIONS[term.operator](valueWith(term.left, totalOf), valueWith(term.right, totalOf));
}

export function rollTerm(term: Term, dice: Dice, purpose: string): RolledAmount {
  const rolls: Roll[] = [];
  const value = valueWith(term, ({ count, sides }) => {
    const roll = dice.roll(count, sides, rolls.length === 0 ? purpose : `${purpose} ${rolls.length + 1}`);
    rolls.push(roll);
    return roll.total;
  });
  const totals = rolls.map(({ total }) => total);
  const rolled = { rolls, flat: Math.floor(value) - sum(totals), total: held(value) };
  if (isSum(term)) return rolled;
  return { ...rolled, working: describeTerm(term, ({ count, sides }) => `${totals.shift()} (${count}d${sides})`) };
}

function outcomesOf(term: Term): Distribution {
  if (typeof term === "number") return certain(term);
  if (isSum(term)) {
    const flat = valueWith(term, () => 0);
    return mapped(sumOfDice(diceIn(term)), (total) => total + flat);
  }
  return "sides" in term
    ? sumOfDice([term])
    : joined(outcomesOf(term.left), outcomesOf(term.right), OPERATIONS[term.operator]);
}

export function termDistribution(term: Term): Distribution {
  return mapped(outcomesOf(term), held);
}

/** The value of a term that has no dice, or null. */
export function fixedValue(term: Term): number | null {
  return typeof term === "number" ? held(term) : null;
}
