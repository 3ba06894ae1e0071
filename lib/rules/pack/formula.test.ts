import { describe, expect, test } from "vitest";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { typedDice } from "@/lib/dice/dice";
import { mean } from "@/lib/dice/odds";
import { describeTerm, rollTerm, termDistribution } from "@/lib/dice/term";
import { checkFormula } from "@/lib/rules/house/check-formula";
import { termFor } from "./evaluate";

const sheet = {
  name: "Wren",
  classes: [{ name: "Wizard", level: 5 }],
  abilities: { con: 15, int: 18, cha: 7 },
  incarnum: 75,
};
const wren = newCharacter("wren", 0, sheet, AUTHORS_RULES);
const term = (formula, who = wren, circumstances = { level: 3, cr: 0.5 }) =>
  termFor(formula, who, AUTHORS_RULES, circumstances);

test.each([
  [7, "7"],
  ["50 + 5 * characterLevel", "75"],
  ["CHARACTER LEVEL + Proficiency", "8"],
  ["incarnum / 2", "37"],
  ["7 / 2 * 2", "6"],
  ["chaMod / 3", "−1"],
  ["-conMod + best", "16"],
  ["max(1, cr)", "1"],
  ["min(level, 9, void + 1)", "2"],
  ["10 / (level - 3)", "0"],
  ["(level)d6", "3d6"],
  ["2 * 3 D 6 + dex", "2 × 3d6 + 10"],
  ["(d4 + 1) × 2", "(1d4 + 1) × 2"],
  ["(level - 5)d6 + 1", "1"],
  ["(con * 2)d6 + (con)d4", "30d6 + 10d4"],
])("%j comes to %s", (formula, described) => {
  expect(describeTerm(term(formula))).toBe(described);
});

test("with no classes the level is the number of Hit Dice, and at least 1", () => {
  const levels = [{ d8: 2, d6: 1 }, {}].map((hitDice) =>
    term("characterLevel", newCharacter("x", 0, { name: "X", hitDice }, AUTHORS_RULES)),
  );
  expect(levels).toEqual([3, 1]);
});

test.each([
  ["2d6 - 1", [3, 4], 6, undefined, "6"],
  ["d4 - 3", [1], 0, undefined, "1/4"],
  ["max(d6, d6) * 2", [2, 5], 10, "max(2 (1d6), 5 (1d6)) × 2", "161/18"],
  ["d6 - d4", [6, 1], 5, "6 (1d6) − 1 (1d4)", "17/12"],
])("%s with faces %j rolls %i", (formula, faces, total, working, average) => {
  const rolled = rollTerm(term(formula), typedDice(faces), "test");
  expect([rolled.total, rolled.working, mean(termDistribution(term(formula))).toFraction()]).toEqual([
    total,
    working,
    average,
  ]);
});

describe("when it is saved", () => {
  const check =
    (formula, kind = "amount", has = ["level"]) =>
    () =>
      checkFormula(formula, { kind, has }, AUTHORS_RULES);

  test.each([
    "10 / (2 * level - 1)",
    "(level)d6",
    "(characterLevel * 2)d100",
    "10 / (con - conMod)",
    "1d4 * 1d4",
    "100 / proficiency",
  ])("%s is let through", (formula) => {
    expect(check(formula)).not.toThrow();
  });

  test.each([
    ["", /not a formula/],
    ["3d", /not a formula/],
    ["10 +", /not a formula/],
    ["(level", /not a formula/],
    ["2 ** 3", /not a formula/],
    ["level.constructor", /not a formula/],
    ["1, 2", /not a formula/],
    ["1e3", /not a formula/],
    ["this", /not a formula/],
    ["true", /not a known name/],
    ["1 2d6", /side by side/],
    ["1.5 * level", /whole numbers/],
    ["lvl + 1", /"lvl" is not a known name/],
    ["constructor", /not a known name/],
    ["level d6", /\(level\)d6/],
    ["floor(level)", /only min, max, if/],
    ["cr + 1", /Vile Foe/],
    ["10 / level", /divide by zero, as when level is 0/],
    ["10 / conMod", /divide by zero, as when con is 10/],
    ["10 / (d4 - 2)", /divide by zero/],
    ["41d6", /more than 40 dice/],
    ["(level * 5)d6", /more than 40 dice, as when level is 9/],
    ["30d6 + 30d6", /more than 40 dice/],
    ["1d101", /2 to 100 sides/],
    ["(d4)d6", /cannot itself be rolled/],
    ["20d100 * 20d100", /too many outcomes/],
    ["1+".repeat(150), /at most 200 characters/],
  ])("%j is refused", (formula, why) => {
    expect(check(formula)).toThrow(why);
  });

  test.each([
    ["10 + d4", "dc", /DC holds no dice/],
    ["10d10", "maximum", /maximum holds no dice/],
    ["incarnum + 1", "maximum", /cannot depend on "incarnum"/],
    ["50 + level", "maximum", /Did you mean characterLevel/],
    ["60 * characterLevel", "maximum", /1 to 1000.*characterLevel is 17/],
    [0, "maximum", /1 to 1000/],
  ])("%j is refused in a %s", (formula, kind, why) => {
    expect(check(formula, kind, [])).toThrow(why);
  });
});
