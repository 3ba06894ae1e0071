import { calculate } from "../arithmetic";
import { quote } from "../text";
import type { Warn } from "../warnings";

const MAX_LENGTH = 300;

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
