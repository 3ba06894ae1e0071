import jsep from "jsep";
import { quote } from "../text";
import type { Warn } from "../warnings";

const MAX_LENGTH = 300;

const OPERATORS = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
]);

const FUNCTIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({
    min: Math.min,
    max: Math.max,
    floor: Math.floor,
    ceil: Math.ceil,
    round: Math.round,
    abs: Math.abs,
  }),
);

/** The numbers that a formula may name, by their path without the `@`. */
export type RollData = ReadonlyMap<string, number>;

/** The fixed part of a formula such as "max(1, @abilities.cha.mod) + 1d4". Undefined, and named, if it has no value. */
export function evaluate(formula: string, data: RollData, warn: Warn): number | undefined {
  const flat = formula.slice(0, MAX_LENGTH).replace(/\[[^\]]*\]/g, "");
  const diceless = flat.replace(/(?<![\w.@])\d*d\d+\w*/gi, "0");
  const arithmetic = diceless.replace(/@([\w.]+(?:-[a-z][\w.]*)*)/gi, (_, path: string) => `(${data.get(path)})`);
  const value = formula.length > MAX_LENGTH ? Number.NaN : calculate(arithmetic);
  if (!Number.isFinite(value)) {
    warn(`The formula ${quote(formula)} could not be worked out, so it was left out.`);
    return undefined;
  }
  if (diceless !== flat) warn(`The dice in ${quote(formula)} were left out.`);
  return value;
}

/** NaN unless the text is plain arithmetic. */
export function calculate(arithmetic: string): number {
  if (arithmetic.trim() === "") return 0;
  try {
    return valueOfNode(jsep(arithmetic));
  } catch {
    return Number.NaN;
  }
}

/** Walks the parsed tree, so that nothing but arithmetic can ever run. */
function valueOfNode(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      return typeof node.value === "number" ? node.value : Number.NaN;
    case "UnaryExpression":
      return OPERATORS.get(node.operator)?.(0, valueOfNode(node.argument)) ?? Number.NaN;
    case "BinaryExpression":
      return OPERATORS.get(node.operator)?.(valueOfNode(node.left), valueOfNode(node.right)) ?? Number.NaN;
    case "CallExpression":
      return FUNCTIONS.get(String(node.callee.name))?.(...node.arguments.map(valueOfNode)) ?? Number.NaN;
    default:
      return Number.NaN;
  }
}
