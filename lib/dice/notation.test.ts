import { expect, test } from "vitest";
import { isRefusal } from "@/lib/refusal";
import { seeded } from "@/test/support/random";
import { asSum } from "./arithmetic";
import { randomDice, recordingDice, typedDice } from "./dice";
import { parseAmount, readAmount, rollAmount } from "./notation";
import { rolledAmountSchema } from "./schema";

const d = (count, sides) => ({ count, sides });

test.each([
  [7, [], 7],
  [" 0 ", [], 0],
  ["2d6+1", [d(2, 6)], 1],
  ["D8 + d4", [d(1, 8), d(1, 4)], 0],
  ["1 d 4 − 3", [d(1, 4)], -3],
  ["3+1d6-1", [d(1, 6)], 2],
  ["２ｄ６＋１", [d(2, 6)], 1],
  ["1d8 - -2", [d(1, 8)], 2],
  ["2d6+-1", [d(2, 6)], -1],
  ["40d100+1000", [d(40, 100)], 1000],
])("reads %j", (typed, dice, flat) => {
  expect(asSum(parseAmount(typed))).toEqual({ dice, flat });
});

test.each([
  ...[
    "",
    "d",
    "2d",
    "six",
    "1 2",
    "2²",
    "level",
    "(con)d6",
    "d6/0",
    "d6/(d2-1)",
    "40d100*2",
    "20d100-20d100",
    "d6+1001",
    "2d6+",
    "0d6",
    "1d1",
    "1d101",
    "41d6",
    "20d6+21d4",
  ],
  ...["1001", "600+600", "1-2", "99999999999999999999-99999999999999999998", "1+".repeat(40), -1, 1.5, 1e21],
])("refuses %j as malformed", (typed) => {
  expect(readAmount(typed)).toMatchObject({ code: "bad_amount", status: 400 });
});

test.each([
  ["max(1, d6 - 2)", [1], 1],
  ["2d6 * 2", [{ total: 7 }], 14],
  ["2d6 - 1d4", [6, 5, 4], 7],
  ["(8d6) / 2", [{ total: 27 }], 13],
  ["40d100+1000", [{ total: 4000 }], 5000],
])("%s with typed dice %j is %i", (typed, faces, total) => {
  expect(rollAmount(parseAmount(typed), typedDice(faces)).total).toBe(total);
});

test("an amount finds its dice in an entry that an earlier release stored", () => {
  const roll = (count, sides, faces, total) => ({ count, sides, faces, total, typed: false });
  const stored = { "amount 1 2d6": roll(2, 6, [3, 4], 7), "amount 2 1d4": roll(1, 4, [2], 2) };
  const rolled = rollAmount(parseAmount("2d6 + 1 + d4"), recordingDice(typedDice([]), { ...stored }));
  expect(rolled).toEqual({ rolls: Object.values(stored), flat: 1, total: 10 });
});

test("a penalty never turns a loss into a gain", () => {
  expect(rollAmount(parseAmount("1d4-3"), typedDice([1])).total).toBe(0);
});

test("an amount written with any spacing and case reads back the same", () => {
  const random = seeded(1);
  const gap = () => random.pick(["", " ", "  ", "\u00A0"]);
  for (let run = 0; run < 1000; run++) {
    const dice = Array.from({ length: random.int(1, 3) }, () => d(random.int(1, 12), random.int(2, 100)));
    const flat = random.int(-50, 50);
    const terms = dice.map(({ count, sides }) => `${gap()}${count}${random.pick(["d", "D"])}${sides}${gap()}`);
    const typed = `${terms.join("+")}${flat < 0 ? "-" : "+"}${gap()}${Math.abs(flat)}`;
    expect(asSum(parseAmount(typed)), typed).toEqual({ dice, flat });
  }
});

test("any text is either refused or gives a roll that the ledger can store", () => {
  const random = seeded(2);
  const pieces = [..."0123456789dddD++-−*/(), .e½\n", "00", "100", "9999999999", "💀"];
  const dice = randomDice((sides) => random.int(1, sides));
  let read = 0;
  for (let run = 0; run < 4000; run++) {
    const typed = Array.from({ length: random.int(0, 7) }, () => random.pick(pieces)).join("");
    const amount = readAmount(typed);
    if (isRefusal(amount)) continue;
    read++;
    expect(rolledAmountSchema.parse(rollAmount(amount, dice)).total, typed).toBeGreaterThanOrEqual(0);
  }
  expect(read).toBeGreaterThan(200);
});
