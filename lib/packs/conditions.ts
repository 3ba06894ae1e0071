import type { Comparison } from "@/lib/dice/arithmetic";
import type { Formula } from "@/lib/rules/pack/formula";

// The formulas that the editor writes from its sentences, and reads back. Any other is shown as a formula.

/** `about` is a name in a formula, such as `level` or `count('Moonlight')`. "on" and "off" ask only whether it is 0. */
export interface Condition {
  about: string;
  is: Comparison | "on" | "off";
  value: number;
}

export const countText = (tag: string): string => `count('${tag}')`;
export const classText = (name: string): string => `classLevel('${name}')`;

/** The same amount for all but one class, who have none of it. */
export const exempting = (name: string, amount: string): string => `if(${classText(name)}, 0, ${amount})`;

const CONDITION = /^((?:count|classLevel)\('(?:(?!'\)).)*'\)|\w+)(?: ?(<=|>=|<|>|=) ?(\d+))?$/;

function conditionIn(text: string): Condition | null {
  const [, about, sign, value] = CONDITION.exec(text.replace(/^\((.*)\)$/, "$1")) ?? [];
  if (!about || /^\d/.test(about)) return null;
  const isLookup = about.includes("(");
  if (!sign) return isLookup ? { about, is: "on", value: 1 } : null;
  if (isLookup && sign === "=" && value === "0") return { about, is: "off", value: 1 };
  return { about, is: sign as Comparison, value: Number(value) };
}

/** Those that must all hold, or null for a test that is more than that. */
export function conditionsIn(test: Formula | undefined): Condition[] | null {
  const conditions = test === undefined ? [] : String(test).split(" * ").map(conditionIn);
  return conditions.every((each) => each !== null) ? conditions : null;
}

export function testOf(conditions: readonly Condition[]): Formula | undefined {
  const parts = conditions.map(({ about, is, value }) => {
    if (is === "on") return about;
    const test = is === "off" ? `${about} = 0` : `${about} ${is} ${value}`;
    return conditions.length > 1 ? `(${test})` : test;
  });
  return parts.join(" * ") || undefined;
}

/** An amount or a DC that moves `by` for each count of a tag. */
export interface ForEach {
  base: string;
  sign: "+" | "-";
  by: number;
  tag: string;
}

export function forEachIn(formula: Formula): ForEach | null {
  const [, base, sign, by, tag] = /^(.*) ([+-]) (\d+) \* count\('((?:(?!'\)).)*)'\)$/.exec(String(formula)) ?? [];
  return base === undefined || tag === undefined ? null : { base, sign: sign === "-" ? "-" : "+", by: Number(by), tag };
}

export function formulaOf({ base, sign, by, tag }: ForEach): Formula {
  return `${base} ${sign} ${by} * ${countText(tag)}`;
}

/** An amount for each level of the spell. Dice are rolled anew for each, and not multiplied. */
export function perLevel(amount: string): Formula {
  const [, count, sides] = /^(\d+)d(\d+)$/.exec(amount) ?? [];
  if (sides) return `(${count === "1" ? "" : `${count} * `}level)d${sides}`;
  return `${/^\w*$/.test(amount) ? amount : `(${amount})`} * level`;
}

/** The amount that `perLevel` was given, or null for any other formula. */
export function perLevelIn(formula: Formula): string | null {
  const [, count = "1", sides] = /^\((?:(\d+) \* )?level\)d(\d+)$/.exec(String(formula)) ?? [];
  if (sides) return `${count}d${sides}`;
  const [, bare, bracketed] = /^(?:(\w*)|\(([^()]*)\)) \* level$/.exec(String(formula)) ?? [];
  return bare ?? bracketed ?? null;
}
