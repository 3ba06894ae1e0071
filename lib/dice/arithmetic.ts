import type { Roll } from "./dice";

/** Each gives 1 or 0. */
const COMPARISONS = {
  "<": (a: number, b: number): number => Number(a < b),
  "<=": (a: number, b: number): number => Number(a <= b),
  ">": (a: number, b: number): number => Number(a > b),
  ">=": (a: number, b: number): number => Number(a >= b),
  "=": (a: number, b: number): number => Number(a === b),
};
export type Comparison = keyof typeof COMPARISONS;

export function isComparison(operator: string): operator is Comparison {
  return Object.hasOwn(COMPARISONS, operator);
}

export const OPERATIONS = {
  ...COMPARISONS,
  "+": (a: number, b: number): number => a + b,
  "-": (a: number, b: number): number => a - b,
  "*": (a: number, b: number): number => a * b,
  "/": (a: number, b: number): number => (b === 0 ? 0 : Math.floor(a / b)),
  min: Math.min,
  max: Math.max,
};
export type Operator = keyof typeof OPERATIONS;

const SIGNS: Partial<Record<Operator, string>> = { "-": "−", "*": "×", "/": "÷", "<=": "≤", ">=": "≥" };

/** As a book prints it. */
export function signOf(operator: Operator): string {
  return SIGNS[operator] ?? operator;
}

export interface DiceGroup {
  count: number;
  sides: number;
}

/** Arithmetic on numbers and dice, such as 2 × 3d6 or max(1, d4 − 1). */
export type Term = number | DiceGroup | { operator: Operator; left: Term; right: Term };

export interface RolledAmount {
  rolls: Roll[];
  flat: number;
  total: number;
  /** The arithmetic with its dice filled in, where it is more than a sum. */
  working?: string;
}

interface Sum {
  dice: DiceGroup[];
  flat: number;
}

/** A term that only adds up dice and numbers, as its dice and one number. Null for any other. */
export function asSum(term: Term): Sum | null {
  if (typeof term === "number") return { dice: [], flat: term };
  if ("sides" in term) return { dice: [term], flat: 0 };
  const adds = term.operator === "+" || (term.operator === "-" && typeof term.right === "number");
  const [left, right] = adds ? [asSum(term.left), asSum(term.right)] : [];
  if (!left || !right) return null;
  return { dice: [...left.dice, ...right.dice], flat: OPERATIONS[term.operator](left.flat, right.flat) };
}
