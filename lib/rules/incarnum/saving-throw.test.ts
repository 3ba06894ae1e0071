import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

// A level 3 cast (DC 13) from 50 Incarnum, with a save bonus of +2.
test.each([
  ["advantage keeps the higher", "2014", 0, { advantage: true }, [4, 17, 2, 3, 4], 19, 46],
  ["disadvantage keeps the lower", "2014", 0, { disadvantage: true }, [4, 17, 2, 3, 4], 6, 41],
  ["Bless adds a d4", "2014", 0, { bless: true }, [8, 3, 5, 5, 5], 13, 43],
  ["Bane takes a d4", "2014", 0, { bane: true }, [11, 1, 5, 5, 5], 12, 35],
  ["twin dice roll apart", "2014", 0, { bonusDice: ["d6", "d6"], flat: 1 }, [3, 1, 6, 2, 2, 2], 13, 47],
  ["another form replaces the bonus", "2014", 0, { saveBonus: 0 }, [12, 2, 2, 2], 12, 44],
  ["2014 Exhaustion 2 does nothing", "2014", 2, {}, [14, 3, 3, 3], 16, 46],
  ["2014 Exhaustion 3 gives disadvantage", "2014", 3, {}, [18, 5, 3, 3, 3], 7, 41],
  ["advantage cancels that to one d20", "2014", 3, { advantage: true }, [11, 3, 3, 3], 13, 46],
  ["2024 Exhaustion 2 takes 4", "2024", 2, {}, [14, 3, 3, 3], 12, 41],
  ["2024 Exhaustion 3 takes 6, on one d20", "2024", 3, {}, [17, 3, 3, 3], 13, 46],
])("%s", (_, edition, exhaustion, save, dice, total, left) => {
  const { table, characterId, now } = solo({ incarnum: 50, exhaustion, saves: { con: 2 } }, { edition });
  const { events } = table.roll({ type: "cast", characterId, level: 3, save }, dice);
  expect([events[1].total, now().incarnum]).toEqual([total, left]);
});

test("the save bonus counts, not the Constitution modifier", () => {
  const { table, characterId } = solo({ abilities: { con: 16 }, saves: { con: 6 } });
  expect(table.roll({ type: "cast", characterId, level: 1 }, [5, 1, 1, 1]).events[1].total).toBe(11);
});

test("a toggle stays on for every save, unless one save says otherwise", () => {
  const { table, player, characterId } = solo();
  table.send({ type: "setToggles", characterId, toggles: { bless: true } }, player);
  const cast = { type: "cast", characterId, level: 1 };
  expect(table.roll(cast, [5, 4, 1, 1, 1]).events[1].total).toBe(9);
  expect(table.roll({ ...cast, save: { bless: false } }, [5, 1, 1, 1]).events[1].total).toBe(5);
  table.send({ type: "vileFoe", foes: [{ type: "fiend", cr: 1 }] });
  expect(table.roll({ type: "answerAllSaves" }, [7, 3]).events[0].total).toBe(10);
});
