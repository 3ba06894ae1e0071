import { expect, test } from "vitest";
import { withFigures } from "./page";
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

test("new figures replace their own rows of their own table, and a new row goes last", () => {
  const page = (...rows) => [
    "| Old | ms |",
    "|---|---|",
    "| a | 1 |",
    "",
    "| New | ms |",
    "|---|---|",
    ...rows,
    "",
    "Text",
  ];
  const tables = [
    [
      ["New", "ms"],
      ["a", "3"],
      ["c", "4"],
    ],
    [
      ["Elsewhere", "ms"],
      ["a", "5"],
    ],
  ];
  expect(withFigures(page("| a | 1 |", "| b | 2 |").join("\n"), tables).split("\n")).toEqual(
    page("| a | 3 |", "| b | 2 |", "| c | 4 |"),
  );
});
