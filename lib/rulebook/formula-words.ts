import { MAX_DICE } from "@/lib/dice/dice";
import { filledIn } from "@/lib/dice/grammar";
import { type Term, termDistribution } from "@/lib/dice/term";
import type { Ability } from "@/lib/rules/fifth-edition";
import { type Expression, type Formula, namesIn, parseFormula } from "@/lib/rules/pack/formula";
import type { Name } from "@/lib/rules/pack/names";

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
};

export function meaningOf(name: Name): string {
  const ability = ABILITY_NAMES[name.slice(0, 3) as Ability];
  return MEANINGS[name] ?? `your ${ability} ${name.endsWith("Mod") ? "modifier" : "score"}`;
}

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** A part that stands beside others, in brackets if its words could run into theirs. */
function operand(part: Expression, inSum: boolean): string {
  const text = words(part);
  if (typeof part !== "object") return part === "best" && !inSum ? `(${text})` : text;
  const bare = "sides" in part ? typeof part.count === "number" : inSum && ["*", "/"].includes(part.operator);
  return bare ? text : `(${text})`;
}

function words(part: Expression): string {
  if (typeof part !== "object") return typeof part === "number" ? String(part) : meaningOf(part);
  if ("sides" in part) {
    const { count, sides } = part;
    return typeof count === "number" ? `${count}d${sides}` : `as many d${sides} as ${operand(count, true)}`;
  }
  const { operator, left, right } = part;
  if (operator === "min" || operator === "max") {
    return `the ${operator === "min" ? "lower" : "higher"} of ${operand(left, true)} and ${operand(right, true)}`;
  }
  if (operator === "/" && right === 2) return `half ${typeof left === "string" ? "" : "of "}${operand(left, false)}`;
  const inSum = operator === "+" || operator === "-";
  const runsOn = inSum && typeof left === "object" && "operator" in left && ["+", "-"].includes(left.operator);
  return `${runsOn ? words(left) : operand(left, inSum)} ${SIGNS[operator]} ${operand(right, inSum)}`;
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
  const text = formulaInWords(formula);
  return /[a-z]{2}/.test(text) ? `${what} equal to ${text}` : `${text} ${what}`;
}

export function extremesOf(term: Term): [least: number, most: number] {
  const totals = [...termDistribution(term).keys()];
  return [Math.min(...totals), Math.max(...totals)];
}

export function anyOf(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
}

export function allOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}
