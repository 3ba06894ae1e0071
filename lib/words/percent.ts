import type Fraction from "fraction.js";

/** Never rounds a chance into a certainty, either way. */
export function percent(chance: Fraction | number): string {
  const value = 100 * chance.valueOf();
  if (value > 0 && value < 0.1) return "<0.1%";
  if (value > 99.9 && value < 100 - 1e-9) return ">99.9%";
  return `${Number(value.toFixed(1))}%`;
}
