import { describe, expect, test } from "vitest";
import { solo } from "@/test/support/table";
import { bandOf } from "./bands";

test.each([
  ["bright", 76, 100],
  ["dimming", 51, 75],
  ["guttering", 26, 50],
  ["ember", 1, 25],
  ["extinguished", 0, 0],
])("%s runs from %i to %i", (band, low, high) => {
  expect([bandOf(low), bandOf(high)]).toEqual([band, band]);
});

test("a narrative loss rolls once, and takes once from a target named twice", () => {
  const { table, characterId } = solo();
  table.roll({ type: "narrativeLoss", characterIds: [characterId, table.add(), characterId], amount: "2d6+1" }, [2, 5]);
  expect(table.view().characters.map(({ incarnum }) => incarnum)).toEqual([92, 92]);
});

describe("Possession", () => {
  function possessed() {
    const scene = solo({ incarnum: 3, hitDice: { d8: 2 } });
    scene.table.roll({ type: "narrativeLoss", characterIds: [scene.characterId], amount: 10 }, []);
    return scene;
  }

  test("a loss of 10 from 3 stops at 0", () => {
    expect(possessed().table.view().characters).toMatchObject([{ incarnum: 0, status: "possessed" }]);
  });

  test.each([
    { type: "cast", level: 0 },
    { type: "mightOfTheSoul", die: "d8" },
    { type: "rollHitDie", die: "d8" },
    { type: "tasteOfDarkness" },
    { type: "pushPast", toLevel: 1 },
    { type: "askDm", asks: "whisper" },
  ])("locks %j", (command) => {
    const { table, player, characterId } = possessed();
    expect(table.refusal({ ...command, characterId }, player).code).toBe("possessed");
  });

  test("rests and gifts pass it by, and a Release ends it", () => {
    const { table, characterId } = possessed();
    const other = table.add({ incarnum: 85 });
    table.send({ type: "longRest" });
    table.send({ type: "adjustIncarnum", characterIds: [characterId, other], by: 20 });
    expect(table.view().characters.map(({ incarnum }) => incarnum)).toEqual([0, 100]);
    table.send({ type: "release", characterId, incarnum: 10 });
    expect(table.view().characters[0]).toMatchObject({ incarnum: 10, status: "active" });
    expect(table.refusal({ type: "release", characterId, incarnum: 10 }).code).toBe("not_possessed");
  });
});
