import { badFormula, parseTree, partsOf, type Tree } from "@/lib/dice/grammar";
import type { Refusal } from "@/lib/refusal";
import { NAMES, type Name } from "./names";

/** A number, or text such as "10 + level" or "(level)d6". */
export type Formula = string | number;

export type Expression = Tree<Name>;

export const MAX_FORMULA_LENGTH = 200;
const MAX_REMEMBERED = 2000;

const malformed = (): Refusal =>
  badFormula(
    "This is not a formula. Use whole numbers, dice, names, + - * /, brackets, min and max, as in 10 + level.",
  );

function nameOf(typed: string): Name {
  const name = NAMES.find((each) => each.toLowerCase() === typed);
  if (name) return name;
  const dice = /^([a-z]+?)(d\d+)$/.exec(typed);
  throw badFormula(
    dice ? `Put the number of dice in brackets: (${dice[1]})${dice[2]}.` : `"${typed}" is not a known name.`,
  );
}

function read(source: string): Expression {
  if (source.length > MAX_FORMULA_LENGTH) throw badFormula(`A formula has at most ${MAX_FORMULA_LENGTH} characters.`);
  return parseTree(source, { nameOf, malformed });
}

const parsed = new Map<Formula, Expression>();

/** Throws a Refusal that says what is wrong with it. */
export function parseFormula(formula: Formula): Expression {
  let expression = parsed.get(formula);
  if (expression === undefined) {
    expression = read(String(formula));
    if (parsed.size >= MAX_REMEMBERED) parsed.clear();
    parsed.set(formula, expression);
  }
  return expression;
}

export function namesIn(expression: Expression): Name[] {
  return [...new Set(partsOf(expression).filter((part) => typeof part === "string"))];
}
