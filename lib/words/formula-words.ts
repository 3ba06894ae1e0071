import { type Comparison, isComparison, signOf } from "@/lib/dice/arithmetic";
import { MAX_DICE } from "@/lib/dice/dice";
import { filledIn } from "@/lib/dice/grammar";
import { type Term, termDistribution } from "@/lib/dice/term";
import type { Ability } from "@/lib/rules/fifth-edition";
import { type Expression, type Formula, namesIn, parseFormula } from "@/lib/rules/pack/formula";
import { lookedUp, type Name } from "@/lib/rules/pack/names";
import { anyOf } from "./lists";
import { isolated, quoted } from "./terms";

export const ABILITY_NAMES: Record<Ability, string> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

const MEANINGS: Partial<Record<Name, string>> = {
  characterLevel: "your level",
  proficiency: "your proficiency bonus",
  best: "the best of your Intelligence, Wisdom and Charisma",
  incarnum: "the Incarnum you have",
  exhaustion: "your Exhaustion",
  integrity: "your Integrity",
  void: "your Void",
  level: "the spell's level",
  cr: "its Challenge Rating",
  maxIncarnum: "your maximum Incarnum",
  value: "what it would be",
  amount: "the last amount",
};

export function meaningOf(name: Name): string {
  const [tag, inClass] = [lookedUp(name, "count"), lookedUp(name, "classLevel")];
  if (tag) return `the count of ${quoted(tag)}`;
  if (inClass) return `your ${isolated(inClass)} level`;
  const ability = ABILITY_NAMES[name.slice(0, 3) as Ability];
  return MEANINGS[name] ?? `your ${ability} ${name.endsWith("Mod") ? "modifier" : "score"}`;
}

export const COMPARISON_WORDS: Record<Comparison, string> = {
  ">=": "is at least",
  ">": "is more than",
  "=": "is exactly",
  "<": "is less than",
  "<=": "is at most",
};

function isTest(part: Expression): boolean {
  if (typeof part !== "object") return typeof part === "string" && part.includes(":");
  if (!("operator" in part)) return false;
  return isComparison(part.operator) || (part.operator === "*" && isTest(part.left) && isTest(part.right));
}

/** A part that is only asked whether it is 0. */
function testWords(part: Expression): string {
  const tag = typeof part === "string" && lookedUp(part, "count");
  if (tag) return `${quoted(tag)} is on`;
  const ownClass = typeof part === "string" && lookedUp(part, "classLevel");
  if (ownClass) return `you are ${withArticle(isolated(ownClass))}`;
  if (!isTest(part) || typeof part !== "object" || !("operator" in part)) return `${words(part)} is not 0`;
  const { operator, left, right } = part;
  if (!isComparison(operator)) return `${testWords(left)} and ${testWords(right)}`;
  if (operator === "=" && right === 0 && typeof left === "string") {
    const [off, inClass] = [lookedUp(left, "count"), lookedUp(left, "classLevel")];
    if (off) return `${quoted(off)} is not on`;
    if (inClass) return `you are not ${withArticle(isolated(inClass))}`;
  }
  return `${words(left)} ${COMPARISON_WORDS[operator]} ${words(right)}`;
}

/** "the spell's level is at least 4" */
export function testInWords(test: Formula): string {
  return testWords(parseFormula(test));
}

/** A part that stands beside others, in brackets if its words could run into theirs. */
function operand(part: Expression, inSum: boolean): string {
  const text = words(part);
  if (typeof part !== "object") return part === "best" && !inSum ? `(${text})` : text;
  const bare =
    "sides" in part
      ? typeof part.count === "number"
      : inSum && "operator" in part && ["*", "/"].includes(part.operator);
  return bare ? text : `(${text})`;
}

function words(part: Expression): string {
  if (typeof part !== "object") return typeof part === "number" ? String(part) : meaningOf(part);
  if ("sides" in part) {
    const { count, sides } = part;
    return typeof count === "number" ? `${count}d${sides}` : `as many d${sides} as ${operand(count, true)}`;
  }
  if ("choice" in part) {
    const among = part.among.map((each) => operand(each, true));
    if (part.choice === "if") return `${among[0]} if ${testWords(part.by)}, or else ${among[1]}`;
    return `${anyOf(among)} (by ${words(part.by)}, from 1)`;
  }
  const { operator, left, right } = part;
  if (isComparison(operator)) return `1 if ${testWords(part)}, or else 0`;
  if (operator === "min" || operator === "max") {
    return `the ${operator === "min" ? "lower" : "higher"} of ${operand(left, true)} and ${operand(right, true)}`;
  }
  if (operator === "/" && right === 2) return `half ${typeof left === "string" ? "" : "of "}${operand(left, false)}`;
  const inSum = operator === "+" || operator === "-";
  const runsOn = inSum && typeof left === "object" && "operator" in left && ["+", "-"].includes(left.operator);
  return `${runsOn ? words(left) : operand(left, inSum)} ${signOf(operator)} ${operand(right, inSum)}`;
}

/** "10 + the spell's level" */
export function formulaInWords(formula: Formula): string {
  const whole = parseFormula(formula);
  const rounding = String(formula).match(/[/÷]/) ? ", rounded down" : "";
  if (typeof whole === "object" && "operator" in whole && (whole.operator === "min" || whole.operator === "max")) {
    const [bound, rest] = typeof whole.left === "number" ? [whole.left, whole.right] : [whole.right, whole.left];
    const limit = whole.operator === "max" ? "at least" : "at most";
    if (typeof bound === "number") return `${words(rest)}${rounding}, ${limit} ${bound}`;
  }
  return `${words(whole)}${rounding}`;
}

/** The formula as dice and numbers, or null if it depends on who rolls it. */
export function sameForAll(formula: Formula): Term | null {
  const expression = parseFormula(formula);
  return namesIn(expression).length > 0 ? null : filledIn(expression, () => 0, MAX_DICE);
}

/** "3d6 Incarnum", or "Incarnum equal to your level". */
export function amountOf(formula: Formula, what: string): string {
  if (formula === "amount") return `that much ${what}`;
  const text = formulaInWords(formula);
  return /[a-z]{2}/.test(text) ? `${what} equal to ${text}` : `${text} ${what}`;
}

export function extremesOf(term: Term): [least: number, most: number] {
  const totals = [...termDistribution(term).keys()];
  return [Math.min(...totals), Math.max(...totals)];
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}
