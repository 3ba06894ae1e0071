import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

function resting({ incarnum = 40, con = 14, die = "d8", ...sheet }, settings) {
  const scene = solo({ incarnum, abilities: { con }, hitDice: { [die]: 2 }, ...sheet }, settings);
  const { table, characterId } = scene;
  table.send({ type: "startShortRest" });
  const split = (hp, incarnum) => ({ type: "splitHitDie", characterId, hp, incarnum });
  return { ...scene, roll: { type: "rollHitDie", characterId, die }, split };
}

test.each([
  ["Constitution is added before the split", {}, {}, 5, [3, 4], 44],
  ["unless the table leaves it out", {}, { shortRestAddsCon: false }, 5, [3, 2], 42],
  ["the pool stops at 100", { incarnum: 98, con: 16, die: "d10" }, {}, 6, [0, 9], 100],
  ["a frail roll gives 0 in 2014", { con: 6, die: "d6" }, {}, 1, [0, 0], 40],
  ["and 1 in 2024", { con: 6, die: "d6" }, { edition: "2024" }, 1, [0, 1], 41],
])("%s", (_, sheet, settings, face, parts, incarnum) => {
  const { table, player, roll, split, now } = resting(sheet, settings);
  table.roll(roll, [face], player);
  table.roll(split(...parts), [], player);
  expect([now().incarnum, now().hitDice[roll.die].left, table.prompts()]).toEqual([incarnum, 1, []]);
});

test("a roll waits through a wrong split, another roll and the end of the rest", () => {
  const { table, roll, split, now } = resting({ maxHp: 30, hp: 10 });
  table.roll(roll, [5]);
  expect(table.refusal(split(4, 4)).code).toBe("bad_split");
  expect(table.refusal(split(3, 3)).code).toBe("bad_split");
  expect(table.refusal(roll).code).toBe("split_first");
  table.send({ type: "endShortRest" });
  expect(table.prompts()).toMatchObject([{ kind: "split", total: 7 }]);
  table.send(split(3, 4));
  expect(now()).toMatchObject({ hp: 13, incarnum: 44 });
  expect(table.refusal(split(3, 4)).code).toBe("nothing_to_split");
  expect(table.refusal(roll).code).toBe("no_short_rest");
});

test("spent dice cannot be rolled", () => {
  const { table, roll } = resting({ hitDiceSpent: { d8: 2 } });
  expect(table.refusal(roll).code).toBe("no_hit_dice_left");
});

test.each([
  ["on paper", {}, { type: "sheetHp", advice: "regain", hp: 11 }],
  ["in the app", { maxHp: 30, hp: 25 }, { type: "hp", from: 25, to: 30 }],
])("rolling them all at 97, what a 14 has to spare heals hit points %s", (_, sheet, healed) => {
  const { table, characterId, now } = resting({ incarnum: 97, die: "d12", ...sheet });
  const { events } = table.roll({ type: "hitDiceToIncarnum", characterId }, [12]);
  expect([now().incarnum, events.at(-1)]).toMatchObject([100, healed]);
});
