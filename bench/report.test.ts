import { expect, test } from "vitest";
import { judge } from "./report";
import { percentile } from "./statistics";

test.each([
  [50, 10],
  [95, 19],
  [100, 20],
])("p%i of 20 down to 1 is %i", (percent, expected) => {
  const values = Array.from({ length: 20 }, (_, index) => 20 - index);
  expect(percentile(values, percent)).toBe(expected);
});

test.each([
  ["less", [0.5, 1], true],
  ["less", [0.5, 1.001], false],
  ["more", [1, 2], true],
  ["more", [0.999, 2], false],
  ["less", [Number.NaN], false],
])("1x or %s is met by %j: %s", (side, ratios, met) => {
  const labelled = ratios.map((ratio) => ["store", ratio]);
  expect(judge("measure", 1, side, labelled).met).toBe(met);
});
