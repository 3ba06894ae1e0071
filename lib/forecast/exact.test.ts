import { expect, test } from "vitest";
import { packIn } from "@/lib/campaign/house/pack-file";
import { OUR_PACKS } from "@/lib/packs/ours";
import { finish } from "@/lib/slices";
import { RECIPES } from "@/test/support/recipes";
import { QUIET_DAY } from "./day";
import { Forecaster } from "./forecaster";
import { marginOf } from "./outlook";
import { forecastMember } from "./party";
import { spellsLeft } from "./spells-left";
import { isolde } from "./testing";

const outlook = (subject, day, days) => finish(new Forecaster(subject).outlook({ ...QUIET_DAY, ...day }, days));
const possessed = (...given) => outlook(...given).days.map((day) => day.possessed);

test.each([
  [
    [1, 1, 1, 1, 2, 2, 2, 3, 3],
    ["0.0020", "0.8561", "1.0000", "1.0000", "1.0000"],
  ],
  [
    [1, 1, 2, 3],
    ["0.0000", "0.0000", "0.4903", "0.9995", "1.0000"],
  ],
  [
    [1, 2, 3],
    ["0.0000", "0.0000", "0.0017", "0.2165", "0.9544"],
  ],
])("the author's rules, at %j a day, Possess by days 1, 2, 7, 14 and 30 with the chances %j", (spells, expected) => {
  const chances = possessed(isolde(), { spells }, 30);
  expect([1, 2, 7, 14, 30].map((day) => chances[day - 1].toFixed(4))).toEqual(expected);
});

test("a day's flow and its spread at nightfall are those of its dice", () => {
  const { days, flow, runs } = outlook(isolde(), { spells: [1, 1], holy: 1, otherLoss: "20" }, 1);
  // A save of +2 against DC 11 holds 12 times in 20, and half of 3d6 rounded down averages 5.
  expect(flow).toEqual({
    strain: expect.closeTo(-(0.6 * 5 + 0.4 * 10.5)),
    narrative: expect.closeTo(-20),
    longRest: expect.closeTo(18),
  });
  expect([days[0].nightfall, runs]).toEqual([[67, 74, 76], null]);
});

test("a secret loss stops at 1, unless it may Possess", () => {
  const curse = { name: "Ring", when: "dawn", secret: true, do: [{ lose: 60 }] };
  expect(possessed(isolde({ triggers: [curse] }), {}, 3)).toEqual([0, 0, 0]);
  expect(possessed(isolde({ triggers: [{ ...curse, mayPossess: true }] }), {}, 3)).toEqual([0, 1, 1]);
  expect(possessed(isolde({ triggers: [{ ...curse, mayPossess: true, for: "bearers" }] }), {}, 3)).toEqual([0, 0, 0]);
});

test("death by a trigger ends the forecast, and is no Possession", () => {
  const triggers = [{ name: "Wasting", when: "dawn", do: [{ exhaustion: 3 }] }];
  const { days } = outlook(isolde({ triggers }), { spells: [1, 2] }, 30);
  expect(days.at(-1)).toMatchObject({ possessed: 0, gone: expect.closeTo(1) });
});

test("what is too large to follow is sampled, with a margin, and what is too long for that is refused", () => {
  const subject = isolde({ triggers: [{ name: "Surge", when: "cast", do: [{ lose: "4d6" }] }] }, { incarnum: 20 });
  const within = (days) =>
    finish(new Forecaster(subject, { exact: 100, sampled: 800 }).outlook({ ...QUIET_DAY, spells: [1] }, days));
  const { runs, days } = within(1);
  expect([runs, marginOf(runs)]).toEqual([400, 0.049]);
  expect(Math.abs(days[0].possessed - possessed(subject, { spells: [1] }, 1)[0])).toBeLessThan(0.049);
  expect(within(1).days).toEqual(days);
  expect(() => within(5)).toThrow(/too large/);
});

test("a draft is drawn beside the author's rules, each with what it sustains", () => {
  const { character, ...table } = isolde();
  const member = { character, day: { ...QUIET_DAY, spells: [1, 1, 2, 3] } };
  const under = (numbers, rested) =>
    finish(forecastMember(member, { ...table, rules: { ...table.rules, numbers }, days: 7, rested }));
  expect(under({}, false)).toMatchObject({ ours: { sustains: 2 }, authors: null });
  expect(under({ longRestGain: 40 }, false)).toMatchObject({ ours: { sustains: 5 }, authors: { sustains: 2 } });
  expect(under({ maxIncarnum: 200 }, false).ours).toMatchObject({ start: 100, max: 200 });
  expect(under({ maxIncarnum: 200 }, true).ours).toMatchObject({ start: 200, max: 200 });
  expect(under({ maxIncarnum: 60 }, false).ours).toMatchObject({ start: 60, max: 60 });
});

test.each([
  [{ strainLoss: 10, strainDc: 99 }, 45, 4],
  [{ strainLoss: 0 }, 45, 20],
  [{}, 18, 0],
  [{}, 19, 1],
])("under %j, %i Incarnum leaves %i safe spells", (numbers, incarnum, count) => {
  expect(spellsLeft(isolde({ numbers }, { incarnum }), 1)).toBe(count);
});

test.each([
  ["A way back", OUR_PACKS.find(({ pack }) => pack.name === "A way back").pack],
  ["defiling that nobody chooses", RECIPES.defiling],
  ["taint that nobody has", RECIPES.taint],
])("%s never fires by itself, so the forecast is exact, and the author's", (_, file) => {
  const ally = { character: { ...isolde().character, id: "ally" }, day: QUIET_DAY };
  const [subject, day] = [{ ...isolde(packIn(file)), others: [ally] }, { spells: [1, 2, 3] }];
  expect(outlook(subject, day, 3)).toEqual({ ...outlook(isolde(), day, 3), runs: null });
  expect(spellsLeft(isolde(packIn(file)), 3)).toBe(spellsLeft(isolde(), 3));
});

test("a trigger that waits for a tag is forecast once a day, the table, a step or a row can give it", () => {
  const bite = { name: "Bite", when: "dawn", if: "count('Moon') >= 1", do: [{ lose: 10 }] };
  const atDawn = (step) => ({ name: "Rise", when: "dawn", do: [step] });
  const under = (...more) =>
    isolde(packIn({ tags: [{ name: "Moon" }], tables: [{ name: "Sky", rows: ["moon"] }], triggers: [...more, bite] }));
  const effort = { exact: 1e6, sampled: 600 };
  const secondNight = (subject, day = {}) =>
    finish(new Forecaster(subject, effort).outlook({ ...QUIET_DAY, ...day }, 2)).days[1].nightfall[1];
  expect([
    secondNight(under()),
    secondNight(under(), { tags: ["Moon"] }),
    secondNight({ ...under(), tags: [{ text: "Moon" }] }),
    secondNight(under(atDawn({ tag: "Moon" }))),
    secondNight(under(atDawn({ table: "Sky" }))),
  ]).toEqual([100, 90, 90, 90, 90]);
});
