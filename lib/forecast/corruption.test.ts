import { expect, test } from "vitest";
import { finish } from "@/lib/slices";
import { corruptionMilestones } from "./corruption";
import { QUIET_DAY } from "./day";
import { isolde } from "./testing";

function likelyDays({ character, ...table }, spells, measure, at = 1) {
  const day = { ...QUIET_DAY, spells, measure: { fumble: 0, hit: 0, ruleOf7: 0, ...measure } };
  return finish(corruptionMilestones({ character, day }, table)).map(({ days }) => days[at]);
}

test("a Fumble a day reaches the Void in 15 days, but for the gift at Void 5", () => {
  expect(likelyDays(isolde(), [2], { fumble: 1 })).toEqual([5, 9, 12, 14, 15]);
  expect(likelyDays(isolde(), [1], { fumble: 1 })).toEqual([5, 9, 12, 14, null]);
  expect(likelyDays(isolde({ numbers: { maxIntegrity: 4, corruptsFromLevel: 3 } }), [3], {})).toEqual([3, 5, 6]);
});

test("Anchoring that never fails holds one Fumble a day for good, and slows two", () => {
  expect(likelyDays(isolde(), [2], { fumble: 1, hit: 1 })).toEqual([null, null, null, null, null]);
  expect(likelyDays(isolde(), [2, 2], { fumble: 1, hit: 1 })[0]).toBe(4);
});

test("one mark from the end, the days follow the geometric distribution", () => {
  const late = isolde({}, { integrity: 6, void: 5 });
  const expected = [0.1, 0.5, 0.9].map((share) => [Math.ceil(Math.log(1 - share) / Math.log(0.95))]);
  expect([0, 1, 2].map((at) => likelyDays(late, [2], { fumble: 0.05 }, at))).toEqual(expected);
});
