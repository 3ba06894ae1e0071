import jsep from "jsep";
import { countWork, WORK } from "@/lib/budget";
import { Refusal } from "@/lib/refusal";
import { OPERATIONS, type Operator, type Term } from "./arithmetic";
import { MAX_DICE, MAX_SIDES } from "./dice";

// The one grammar for typed arithmetic: a DM's amount and a house rule's formula differ only in the names they know.

export type Tree<Name extends string> =
  number | Name | { count: Tree<Name>; sides: number } | { operator: Operator; left: Tree<Name>; right: Tree<Name> };

interface Vocabulary<Name extends string> {
  /** Throws a Refusal for a word that is not a name here. */
  nameOf(typed: string): Name;
  /** What to say of text that is not arithmetic at all. */
  malformed(): Refusal;
}

const MAX_NUMBER = 10_000;
/** Pairs of outcomes in one product, minimum or the like. Past this, exact odds would keep a phone waiting. */
const MAX_PAIRS = 250_000;

export const badFormula = (why: string): Refusal => new Refusal("bad_formula", why, 400);

function diceOf<Name extends string>(count: Tree<Name>, sides: Tree<Name>): Tree<Name> {
  if (holdsDice(count)) throw badFormula("The number of dice cannot itself be rolled.");
  if (typeof sides !== "number" || sides < 2 || sides > MAX_SIDES)
    throw badFormula(`A die has 2 to ${MAX_SIDES} sides.`);
  return { count, sides };
}

function treeOf<Name extends string>(given: jsep.Expression, words: Vocabulary<Name>): Tree<Name> {
  const { nameOf, malformed } = words;
  const inner = (part: jsep.Expression): Tree<Name> => treeOf(part, words);
  const node = given as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      if (typeof node.value !== "number") return nameOf(node.raw);
      if (!Number.isInteger(node.value) || !/^\d+$/.test(node.raw)) throw malformed();
      if (node.value > MAX_NUMBER) throw badFormula(`A number is at most ${MAX_NUMBER}.`);
      return node.value;
    case "Identifier":
      return nameOf(node.name);
    case "MemberExpression":
      return diceOf(inner(node.object), inner(node.property));
    case "UnaryExpression":
      return { operator: node.operator === "-" ? "-" : "+", left: 0, right: inner(node.argument) };
    case "BinaryExpression":
      if (!Object.hasOwn(OPERATIONS, node.operator)) throw malformed();
      return { operator: node.operator as Operator, left: inner(node.left), right: inner(node.right) };
    case "CallExpression": {
      const operator = node.callee.name;
      if (typeof operator !== "string") throw malformed();
      if (operator !== "min" && operator !== "max")
        throw badFormula(`"${operator}" is not known here: only min and max take brackets.`);
      if (node.arguments.length < 2)
        throw badFormula(`${operator} needs two values or more, as in ${operator}(1, d6).`);
      return node.arguments.map(inner).reduce((left, right) => ({ operator, left, right }));
    }
    default:
      throw malformed();
  }
}

/** Throws a Refusal that says what is wrong with the text. */
export function parseTree<Name extends string>(typed: string, words: Vocabulary<Name>): Tree<Name> {
  // Only full-width forms are folded: "2²" is not 22.
  const source = typed.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  // Dropping the space would turn "1 2d6" into 12d6.
  if (/\d\s+\d/.test(source)) throw badFormula("Two numbers stand side by side. Put + - * or / between them.");
  const text = source.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-").replaceAll("×", "*").replaceAll("÷", "/");
  if (/\d\.|\.\d/.test(text)) throw badFormula("Use whole numbers. For a half, divide by 2.");
  if (!/^[a-z\d+\-*/(),]+$/.test(text)) throw words.malformed();
  // jsep knows no dice, so 3d6 is handed to it as (3)[6], which binds as tightly.
  const indexed = text
    .replace(/\)d(\d+)/g, ")[$1]")
    .replace(/\b(\d*)d(\d+)\b/g, (_, count: string, sides: string) => `(${count || 1})[${sides}]`);
  let tree: jsep.Expression;
  try {
    tree = jsep(indexed);
  } catch {
    throw words.malformed();
  }
  return treeOf(tree, words);
}

/** The tree and everything inside it. */
export function partsOf<Name extends string>(tree: Tree<Name>): Tree<Name>[] {
  const parts: Tree<Name>[] = [];
  function visit(part: Tree<Name>): void {
    parts.push(part);
    if (typeof part === "object") ("sides" in part ? [part.count] : [part.left, part.right]).forEach(visit);
  }
  visit(tree);
  return parts;
}

export function holdsDice(tree: Tree<string>): boolean {
  return partsOf(tree).some((part) => typeof part === "object" && "sides" in part);
}

/** Puts values in place of names, and works out all that needs no dice. No more than `maxDice` are left to roll. */
export function filledIn<Name extends string>(
  tree: Tree<Name>,
  valueNamed: (name: Name) => number,
  maxDice: number,
): Term {
  let allowed = maxDice;
  function fill(part: Tree<Name>): Term {
    countWork(WORK.formulaPart);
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
  return fill(tree);
}

export type Span = readonly [low: number, high: number];

/** The least and the most that it can come to, and the first thing that may go wrong when it is rolled. */
export function boundsOf<Name extends string>(
  tree: Tree<Name>,
  spanNamed: (name: Name) => Span,
): { span: Span; doubt?: string } {
  let doubt: string | undefined;
  let dice = 0;
  function spanOf(part: Tree<Name>): Span {
    countWork(WORK.formulaBound);
    if (typeof part === "number") return [part, part];
    if (typeof part === "string") return spanNamed(part);
    if ("sides" in part) {
      const [fewest = 0, most = 0] = spanOf(part.count).map((count) => Math.max(0, Math.floor(count)));
      dice += most;
      if (dice > MAX_DICE) doubt ??= `It could roll more than ${MAX_DICE} dice`;
      return [fewest, most * part.sides];
    }
    const [left, right] = [spanOf(part.left), spanOf(part.right)];
    if (part.operator === "/" && right[0] <= 0 && right[1] >= 0) doubt ??= "It could divide by zero";
    const pairs = (left[1] - left[0]) * (right[1] - right[0]);
    if (part.operator !== "+" && pairs > MAX_PAIRS && holdsDice(part.left) && holdsDice(part.right)) {
      doubt ??= "Its dice have too many outcomes to keep the odds exact";
    }
    const corners = left.flatMap((a) => right.map((b) => OPERATIONS[part.operator](a, b)));
    return [Math.min(...corners), Math.max(...corners)];
  }
  const span = spanOf(tree);
  return { span, doubt };
}
