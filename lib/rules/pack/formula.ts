import jsep from "jsep";
import { MAX_SIDES } from "@/lib/dice/notation";
import { OPERATIONS, type Operator, type Term } from "@/lib/dice/term";
import { Refusal } from "@/lib/refusal";
import { NAMES, type Name } from "./names";

/** A number, or text such as "10 + level" or "(level)d6". */
export type Formula = string | number;

export type Expression =
  number | Name | { count: Expression; sides: number } | { operator: Operator; left: Expression; right: Expression };

export const MAX_FORMULA_LENGTH = 200;
const MAX_NUMBER = 10_000;
const MAX_REMEMBERED = 2000;

export const badFormula = (why: string): Refusal => new Refusal("bad_formula", why, 400);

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

function diceOf(count: Expression, sides: Expression): Expression {
  if (holdsDice(count)) throw badFormula("The number of dice cannot itself be rolled.");
  if (typeof sides !== "number" || sides < 2 || sides > MAX_SIDES)
    throw badFormula(`A die has 2 to ${MAX_SIDES} sides.`);
  return { count, sides };
}

function expressionOf(given: jsep.Expression): Expression {
  const node = given as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      if (typeof node.value !== "number") return nameOf(node.raw);
      if (!Number.isInteger(node.value) || !/^\d+$/.test(node.raw)) throw malformed();
      if (node.value > MAX_NUMBER) throw badFormula(`A number in a formula is at most ${MAX_NUMBER}.`);
      return node.value;
    case "Identifier":
      return nameOf(node.name);
    case "MemberExpression":
      return diceOf(expressionOf(node.object), expressionOf(node.property));
    case "UnaryExpression":
      return { operator: node.operator === "-" ? "-" : "+", left: 0, right: expressionOf(node.argument) };
    case "BinaryExpression":
      if (!Object.hasOwn(OPERATIONS, node.operator)) throw malformed();
      return { operator: node.operator as Operator, left: expressionOf(node.left), right: expressionOf(node.right) };
    case "CallExpression": {
      const operator = node.callee.name;
      if (typeof operator !== "string") throw malformed();
      if (operator !== "min" && operator !== "max")
        throw badFormula(`"${operator}" is not known here: only min and max take brackets.`);
      if (node.arguments.length < 2)
        throw badFormula(`${operator} needs two values or more, as in ${operator}(1, level).`);
      return node.arguments.map(expressionOf).reduce((left, right) => ({ operator, left, right }));
    }
    default:
      throw malformed();
  }
}

function read(source: string): Expression {
  if (source.length > MAX_FORMULA_LENGTH) throw badFormula(`A formula has at most ${MAX_FORMULA_LENGTH} characters.`);
  // Dropping the space would turn "1 2d6" into 12d6.
  if (/\d\s+\d/.test(source)) throw badFormula("Two numbers stand side by side. Put + - * or / between them.");
  const text = source.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-").replaceAll("×", "*").replaceAll("÷", "/");
  if (/\d\.|\.\d/.test(text)) throw badFormula("Use whole numbers. For a half, divide by 2.");
  if (!/^[a-z\d+\-*/(),]+$/.test(text)) throw malformed();
  // jsep knows no dice, so 3d6 is handed to it as (3)[6], which binds as tightly.
  const indexed = text
    .replace(/\)d(\d+)/g, ")[$1]")
    .replace(/\b(\d*)d(\d+)\b/g, (_, count: string, sides: string) => `(${count || 1})[${sides}]`);
  let tree: jsep.Expression;
  try {
    tree = jsep(indexed);
  } catch {
    throw malformed();
  }
  return expressionOf(tree);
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

/** The expression and everything inside it. */
function partsOf(expression: Expression): Expression[] {
  if (typeof expression !== "object") return [expression];
  const inner = "sides" in expression ? [expression.count] : [expression.left, expression.right];
  return [expression, ...inner.flatMap(partsOf)];
}

export function holdsDice(expression: Expression): boolean {
  return partsOf(expression).some((part) => typeof part === "object" && "sides" in part);
}

export function namesIn(expression: Expression): Name[] {
  return [...new Set(partsOf(expression).filter((part) => typeof part === "string"))];
}

/** Puts values in place of names, and works out all that needs no dice. No more than `maxDice` are left to roll. */
export function filledIn(expression: Expression, valueNamed: (name: Name) => number, maxDice: number): Term {
  let allowed = maxDice;
  function fill(part: Expression): Term {
    if (typeof part !== "object") return typeof part === "number" ? part : valueNamed(part);
    if ("sides" in part) {
      const count = Math.max(0, Math.min(allowed, Math.floor(Number(fill(part.count)))));
      allowed -= count;
      return count === 0 ? 0 : { count, sides: part.sides };
    }
    const [operator, left, right] = [part.operator, fill(part.left), fill(part.right)];
    return typeof left === "number" && typeof right === "number"
      ? OPERATIONS[operator](left, right)
      : { operator, left, right };
  }
  return fill(expression);
}
