import jsep from "jsep";
import { countWork, WORK } from "@/lib/budget";
import { Refusal } from "@/lib/refusal";
import { isComparison, OPERATIONS, type Operator, type Term } from "./arithmetic";
import { MAX_SIDES } from "./dice";

// The one grammar for typed arithmetic: a DM's amount and a house rule's formula differ only in the names they know.

export type Tree<Name extends string> =
  | number
  | Name
  | { count: Tree<Name>; sides: number }
  | { operator: Operator; left: Tree<Name>; right: Tree<Name> }
  | Choice<Name>;

/** `if(by, a, b)` or `pick(by, a, b, …)`. */
export interface Choice<Name extends string> {
  choice: "if" | "pick";
  by: Tree<Name>;
  among: Tree<Name>[];
}

interface Vocabulary<Name extends string> {
  /** Throws a Refusal for a word that is not a name here. `quoted` is the text in `word('text')`. */
  nameOf(typed: string, quoted?: string): Name;
  /** What to say of text that is not arithmetic at all. */
  malformed(): Refusal;
}

const MAX_NUMBER = 10_000;

const PRINTED_SIGNS: Record<string, string> = { "−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=" };

export const badFormula = (why: string): Refusal => new Refusal("bad_formula", why, 400);

function diceOf<Name extends string>(count: Tree<Name>, sides: Tree<Name>): Tree<Name> {
  if (holdsDice(count)) throw badFormula("The number of dice cannot itself be rolled.");
  if (typeof sides !== "number" || sides < 2 || sides > MAX_SIDES)
    throw badFormula(`A die has 2 to ${MAX_SIDES} sides.`);
  return { count, sides };
}

function callOf<Name extends string>(called: string, values: Tree<Name>[]): Tree<Name> {
  if (called === "min" || called === "max") {
    if (values.length < 2) throw badFormula(`${called} needs two values or more, as in ${called}(1, d6).`);
    return values.reduce((left, right) => ({ operator: called, left, right }));
  }
  const [by = 0, ...among] = values;
  if (called === "if" && among.length !== 2) throw badFormula("if needs a test and two values, as in if(3 > 2, 6, 0).");
  if (among.length === 0) throw badFormula("pick needs a number and then a list, as in pick(2, 10, 20, 30).");
  if (holdsDice(by))
    throw badFormula(`The first part of ${called} holds no dice. For a chance, use a save, a table or (d20 <= 5) * 3.`);
  return { choice: called === "if" ? "if" : "pick", by, among };
}

const CALLS = ["min", "max", "if", "pick"];

function treeOf<Name extends string>(given: jsep.Expression, words: Vocabulary<Name>, quotes: string[]): Tree<Name> {
  const { nameOf, malformed } = words;
  const inner = (part: jsep.Expression): Tree<Name> => treeOf(part, words, quotes);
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
    case "BinaryExpression": {
      const operator = node.operator === "==" ? "=" : node.operator;
      if (!Object.hasOwn(OPERATIONS, operator)) throw malformed();
      const [left, right] = [inner(node.left), inner(node.right)];
      // 1 < x < 5 would compare 1 or 0 with 5, and always hold.
      if (isComparison(operator) && typeof left === "object" && "operator" in left && isComparison(left.operator))
        throw badFormula("Compare two values at a time. For both, multiply: (1 < a) * (a < 5).");
      return { operator: operator as Operator, left, right };
    }
    case "CallExpression": {
      const called = node.callee.name;
      if (typeof called !== "string") throw malformed();
      if (CALLS.includes(called)) return callOf(called, node.arguments.map(inner));
      const mark = /^\$(\d+)$/.exec(String(node.arguments[0]?.name));
      return nameOf(called, (mark && quotes[Number(mark[1])]) ?? "");
    }
    default:
      throw malformed();
  }
}

/** Throws a Refusal that says what is wrong with the text. */
export function parseTree<Name extends string>(typed: string, words: Vocabulary<Name>): Tree<Name> {
  if (/^[^'"‘“]*\$/.test(typed)) throw words.malformed();
  // A quoted name is set aside, so that it keeps its capitals and spaces. It may hold an apostrophe.
  const quotes: string[] = [];
  const marked = typed.replace(/\(\s*['"‘’“”](.*?)['"‘’“”]\s*\)/gs, (_, name) => `($${quotes.push(name.trim()) - 1})`);
  // Only full-width forms are folded: "2²" is not 22.
  const source = marked.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  // Dropping the space would turn "1 2d6" into 12d6.
  if (/\d\s+\d/.test(source)) throw badFormula("Two numbers stand side by side. Put + - * or / between them.");
  const text = source
    .toLowerCase()
    .replace(/(?<=[\d)\s])x(?=[\d(\s])/g, "*")
    .replace(/\s/g, "")
    .replace(/[−–×÷≤≥]/g, (sign) => PRINTED_SIGNS[sign] ?? sign)
    .replace(/(?<![<>=])=(?!=)/g, "==");
  if (/\d\.|\.\d/.test(text)) throw badFormula("Use whole numbers. For a half, divide by 2.");
  if (/!=|<>|≠/.test(text)) throw badFormula('For "a is not b", write 1 - (a = b).');
  if (/['"‘’“”]/.test(text)) throw badFormula("A name goes in quotes inside brackets, as in count('Moonlight').");
  if (!/^[a-z\d+\-*/(),<>=$]+$/.test(text)) throw words.malformed();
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
  return treeOf(tree, words, quotes);
}

/** The tree and everything inside it. */
export function partsOf<Name extends string>(tree: Tree<Name>): Tree<Name>[] {
  const parts: Tree<Name>[] = [];
  function visit(part: Tree<Name>): void {
    parts.push(part);
    if (typeof part !== "object") return;
    if ("choice" in part) [part.by, ...part.among].forEach(visit);
    else ("sides" in part ? [part.count] : [part.left, part.right]).forEach(visit);
  }
  visit(tree);
  return parts;
}

export function holdsDice(tree: Tree<string>): boolean {
  return partsOf(tree).some((part) => typeof part === "object" && "sides" in part);
}

/** The place in a choice's list that this value chooses. */
export function placeIn({ choice, among }: Choice<string>, by: number): number {
  return choice === "if" ? Number(by === 0) : Math.max(1, Math.min(among.length, Math.floor(by))) - 1;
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
    if ("choice" in part) return fill(part.among[placeIn(part, Number(fill(part.by)))] ?? 0);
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
