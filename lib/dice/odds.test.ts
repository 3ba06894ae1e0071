import { expect, test } from "vitest";
import { parseAmount } from "./notation";
import { chance, die, distributionOf, joined, mean } from "./odds";

const of = (typed) => distributionOf(parseAmount(typed));

test.each([
  ["7", "7"],
  ["3d6", "21/2"],
  ["d8+d4+1", "8"],
  ["1d4-3", "1/4"],
  ["max(1, d6 - 2)", "2"],
  ["40d100", "2020"],
])("the mean of %s is %s", (typed, expected) => {
  expect(mean(of(typed)).toFraction()).toBe(expected);
});

test("a sum of dice has the same counts as trying every face", () => {
  const everyFace = [6, 6, 4, 10].map(die).reduce((soFar, next) => joined(soFar, next, (a, b) => a + b));
  expect(of("2d6+d4+d10")).toEqual(everyFace);
});

test("a chance stays exact past the reach of a float", () => {
  expect(chance(of("40d6"), (total) => total === 240).toFraction()).toBe(`1/${6n ** 40n}`);
});
