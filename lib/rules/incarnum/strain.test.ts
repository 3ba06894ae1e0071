import { describe, expect, test } from "vitest";
import { solo } from "@/test/support/table";

describe("Strain", () => {
  test.each([
    ["a failure costs 3d6", 100, 3, 2, [10, 4, 5, 6], 85],
    ["a tie saves, and the half rounds down", 100, 3, 2, [11, 4, 5, 6], 93],
    ["the total is halved, not each die", 100, 1, 2, [15, 1, 1, 1], 99],
    ["a level 1 ritual or wand is DC 11", 50, 1, 0, [10, 2, 3, 4], 41],
    ["a natural 1 can save", 50, 1, 10, [1, 6, 6, 6], 41],
    ["a natural 20 can fail", 50, 9, -2, [20, 6, 6, 6], 32],
    ["a cantrip rolls nothing", 50, 0, 0, [], 50],
    ["a success can still Possess", 9, 5, 0, [15, 6, 6, 6], 0],
    ["one pip less leaves 1", 9, 5, 0, [15, 6, 6, 5], 1],
  ])("%s", (_, incarnum, level, con, dice, left) => {
    const { table, player, characterId, now } = solo({ incarnum, saves: { con } });
    table.roll({ type: "cast", characterId, level }, dice, player);
    expect(now()).toMatchObject({ incarnum: left, possessed: left === 0 });
  });

  test("an upcast spell saves against its slot's level", () => {
    const { table, characterId, now } = solo({ incarnum: 50, saves: { con: 2 } });
    const { events } = table.roll({ type: "cast", characterId, spell: "Magic Missile", level: 5 }, [12, 3, 3, 4]);
    expect(events[1]).toMatchObject({ ability: "con", dc: 15, total: 14, succeeded: false });
    expect(now().incarnum).toBe(40);
  });

  test("a loss past 0 logs both what was rolled and what applied", () => {
    const { table, characterId } = solo({ incarnum: 5 });
    const { events } = table.roll({ type: "cast", characterId, level: 1 }, [2, 6, 6, 6]);
    expect(events.slice(2)).toMatchObject([{ amount: -18, from: 5, to: 0 }, { type: "possessed" }]);
  });

  test("temporary HP do not soften it", () => {
    const { table, characterId, now } = solo();
    table.send({ type: "setTempHp", characterId, amount: 9 });
    table.roll({ type: "cast", characterId, level: 1 }, [2, 2, 2, 2]);
    expect(now()).toMatchObject({ incarnum: 94, tempHp: 9 });
  });

  test("only the DM can waive it", () => {
    const { table, player, characterId, now } = solo();
    const cast = { type: "cast", characterId, level: 4, waived: true };
    expect(table.refusal(cast, player).status).toBe(403);
    expect(table.roll(cast, []).events).toMatchObject([{ waived: true }]);
    expect(now().incarnum).toBe(100);
  });
});
