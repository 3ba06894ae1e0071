import { badFormula, parseTree, partsOf, type Tree } from "@/lib/dice/grammar";
import { isRefusal, orRefusal, type Refusal } from "@/lib/refusal";
import { LOOKUPS, NAMES, type Name } from "./names";

/** A number, or text such as "10 + level" or "(level)d6". */
export type Formula = string | number;

export type Expression = Tree<Name>;

export const MAX_FORMULA_LENGTH = 200;
const MAX_REMEMBERED = 2000;

const malformed = (): Refusal =>
  badFormula(
    "This is not a formula. Use whole numbers, dice, names, + - * /, < = >, brackets, min, max, if and pick, as in 10 + level.",
  );

function lookupOf(typed: string, quoted: string): Name {
  const lookup = LOOKUPS.find((each) => each.toLowerCase() === typed);
  if (lookup && quoted) return `${lookup}:${quoted}`;
  throw badFormula(
    lookup
      ? `Put a name in quotes: ${lookup}('${lookup === "count" ? "Moonlight" : "Cleric"}').`
      : `"${typed}" is not known here: only min, max, if, pick, count and classLevel take brackets.`,
  );
}

function nameOf(typed: string, quoted?: string): Name {
  if (quoted !== undefined || /^(count|classlevel)$/.test(typed)) return lookupOf(typed, quoted ?? "");
  const name = typed === "spelllevel" ? "level" : NAMES.find((each) => each.toLowerCase() === typed);
  if (name) return name;
  const dice = /^([a-z]+?)(d\d+)$/.exec(typed);
  throw badFormula(
    dice
      ? `Put the number of dice in brackets: (${dice[1] === "spelllevel" ? "level" : dice[1]})${dice[2]}.`
      : `"${typed}" is not a known name. Use one such as level, characterLevel or conMod, or count('…') for a tag.`,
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

/** The names in a formula. One that cannot be read yet, as in a draft, has none. */
export function namesInFormula(formula: Formula): Name[] {
  const expression = orRefusal(() => parseFormula(formula));
  return isRefusal(expression) ? [] : namesIn(expression);
}
