import { expect, test } from "vitest";
import { solo } from "@/test/support/table";
import { NO_TOGGLES } from "./soul";

function worn(settings, sheet) {
  const abilities = { con: 20, int: 18, wis: 12, cha: 10 };
  const dice = { hitDice: { d8: 5 }, hitDiceSpent: { d8: 5 } };
  const scene = solo({ incarnum: 40, exhaustion: 2, maxHp: 30, hp: 4, abilities, ...dice, ...sheet }, settings);
  const { table, characterId } = scene;
  table.send({ type: "correct", characterId, values: { tempHp: 6, tasteUsed: true, foesMet: ["fiend"] } });
  table.send({ type: "setToggles", characterId, toggles: { bless: true } });
  return scene;
}

test.each([
  [{}, 58, 2],
  [{ edition: "2024" }, 58, 5],
  [{ longRest: "modifier" }, 44, 2],
])("with %j, 40 becomes %i and %i of 5 dice return", (settings, incarnum, left) => {
  const { table, now } = worn(settings);
  table.roll({ type: "longRest" }, []);
  expect(now()).toMatchObject({ incarnum, hitDice: { d8: { left } }, exhaustion: 1, hp: 30, tempHp: 0 });
  expect(now()).toMatchObject({ tasteUsed: false, toggles: NO_TOGGLES, foesMet: [] });
  expect(table.view().day).toBe(2);
});

test.each([
  ["one die comes back at level 1", { d8: 1 }, { d8: { left: 1 } }],
  ["the largest dice come back first", { d8: 4, d10: 2 }, { d10: { left: 2 }, d8: { left: 1 } }],
])("%s, and the pool stops at 100", (_, dice, hitDice) => {
  const { table, now } = solo({ incarnum: 95, abilities: { cha: 16 }, hitDice: dice, hitDiceSpent: dice });
  table.send({ type: "longRest" });
  expect(now()).toMatchObject({ incarnum: 100, hitDice });
});

test("a negative modifier takes nothing", () => {
  const { table, now } = worn({ longRest: "modifier" }, { abilities: { int: 8, wis: 6, cha: 7 } });
  table.send({ type: "longRest" });
  expect(now().incarnum).toBe(40);
});

test.each([
  ["incarnum", { incarnum: 40, hp: 30, exhaustion: 1 }],
  ["hp", { incarnum: 58, hp: 4, exhaustion: 1 }],
  ["exhaustion", { incarnum: 58, hp: 30, exhaustion: 2 }],
])("the DM can withhold %s", (benefit, expected) => {
  const { table, characterId, now } = worn();
  table.send({ type: "longRest", withheld: [{ characterId, benefits: [benefit] }] });
  expect(now()).toMatchObject(expected);
});

test.each([2, 3, 5])("%i nights of downtime equal that many rests", (nights) => {
  const [once, nightly] = [worn(), worn()];
  once.table.send({ type: "longRest", nights });
  for (let night = 0; night < nights; night++) nightly.table.send({ type: "longRest" });
  expect(once.table.view()).toEqual(nightly.table.view());
});

test("one character can rest while the day and the others stand still", () => {
  const { table, characterId, now } = worn();
  const other = table.add({ incarnum: 10 });
  table.send({ type: "longRest", characterIds: [characterId], newDay: false });
  expect([now().incarnum, now().foesMet, table.character(other).incarnum, table.view().day]).toEqual([
    58,
    ["fiend"],
    10,
    1,
  ]);
});

test("the away rest too, and a short rest under way is over", () => {
  const { table, characterId, now } = worn();
  table.send({ type: "setAway", characterId, away: true });
  table.send({ type: "startShortRest" });
  table.send({ type: "longRest" });
  expect([now().incarnum, table.view().shortRest]).toEqual([58, false]);
});
