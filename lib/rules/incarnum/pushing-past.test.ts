import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

test.each([
  ["sum", 20, 0, 1, [7], 27],
  ["sum", 20, 1, 2, [3, 9], 32],
  ["multiply", 20, 1, 2, [3], 26],
  ["sum", 20, 0, 2, [4, 6, 10], 40],
  ["multiply", 20, 0, 2, [4, 6], 36],
  ["sum", 60, 0, 4, Array(10).fill(5), 100],
])("%s: at %i, from Exhaustion %i to %i with %j gives %i", (pushDice, from, exhaustion, toLevel, dice, incarnum) => {
  const { table, player, characterId, now } = solo({ incarnum: from, exhaustion }, { pushDice });
  table.roll({ type: "pushPast", characterId, toLevel }, dice, player);
  expect(now()).toMatchObject({ incarnum, exhaustion: toLevel, dead: false });
});

test.each([
  [{ incarnum: 100 }, "push_at_full"],
  [{ incarnum: 20, exhaustion: 2 }, "push_not_higher"],
])("with %j a push to 2 is refused", (sheet, code) => {
  const { table, characterId } = solo(sheet);
  expect(table.refusal({ type: "pushPast", characterId, toLevel: 2 }).code).toBe(code);
});

test("a push to 5 waits for the DM, then kills with no dice and no gain", () => {
  const { table, player, characterId, now } = solo({ incarnum: 20, exhaustion: 4 });
  const [push, before] = [{ type: "pushPast", characterId, toLevel: 5 }, now()];
  table.roll(push, [], player);
  table.roll(push, [], player);
  expect(now()).toEqual(before);
  expect(table.prompts()).toMatchObject([{ kind: "request", asks: "death" }]);
  table.roll(push, []);
  expect(table.view()).toMatchObject({ characters: [{ status: "dead", incarnum: 20, exhaustion: 5 }], prompts: [] });
});

test("Exhaustion from elsewhere gives nothing, kills at 5, and freezes the dead until a correction", () => {
  const { table, characterId, now } = solo({ incarnum: 20 });
  table.send({ type: "setExhaustion", characterIds: [characterId], level: 5 });
  table.send({ type: "longRest" });
  expect(now()).toMatchObject({ dead: true, incarnum: 20, exhaustion: 5 });
  expect(table.refusal({ type: "cast", characterId, level: 1 }).code).toBe("dead");
  expect(table.refusal({ type: "correct", characterId, values: { dead: false } }).code).toBe("impossible_values");
  table.send({ type: "correct", characterId, values: { dead: false, exhaustion: 4 } });
  expect(table.view().characters[0].status).toBe("active");
});
