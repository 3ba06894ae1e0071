import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

const drain = (characterIds, onSuccess = "half") => ({
  type: "assault",
  characterIds,
  amount: "2d6",
  save: { ability: "wis", dc: 14, onSuccess },
});

test.each([
  ["half", 13, 47],
  ["half", 12, 43],
  ["none", 13, 50],
  ["none", 12, 43],
])("a drain of 7 against DC 14 for %s, rolling %i at +1, leaves %i of 50", (onSuccess, d20, left) => {
  const { table, characterId, now } = solo({ incarnum: 50, saves: { wis: 1 } });
  table.roll(drain([characterId], onSuccess), [4, 3]);
  table.roll({ type: "answerSave", promptId: table.promptId(characterId) }, [d20]);
  expect(now().incarnum).toBe(left);
});

test("several targets share the loss roll, and save apart", () => {
  const { table, characterId } = solo();
  table.roll(drain([characterId, table.add()]), [6, 5]);
  table.roll({ type: "answerAllSaves" }, [20, 1]);
  expect(table.view().characters.map(({ incarnum }) => incarnum)).toEqual([95, 89]);
});

test.each([{ type: "tasteOfDarkness" }, { type: "pushPast", toLevel: 1 }])("%j waits for a rolled drain", (command) => {
  const { table, characterId } = solo({ incarnum: 4 });
  table.send(drain([characterId]));
  expect(table.refusal({ ...command, characterId }).code).toBe("drain_first");
  table.roll({ type: "answerAllSaves" }, [1]);
  table.send({ type: "correct", characterId, values: { incarnum: 4 } });
  expect(table.send({ ...command, characterId }).type).toBe(command.type);
});

test.each([
  ["a loss", ({ characterId }) => ({ type: "narrativeLoss", characterIds: [characterId], amount: 4 })],
  ["a correction", ({ characterId }) => ({ type: "correct", characterId, values: { incarnum: 0 } })],
  ["an earlier save", ({ table }) => ({ type: "answerSave", promptId: table.prompts()[0].id, faces: [1] })],
  ["one of Roll all's saves", () => ({ type: "answerAllSaves", faces: [1] })],
])("damage that waits on a save lands in full when %s Possesses first", (_, possess) => {
  const scene = solo({ incarnum: 4, maxHp: 30 });
  const { table, characterId, now } = scene;
  const hit = { ...drain([characterId]), amount: 10 };
  table.send(hit);
  table.send({ ...hit, damage: 12, save: { ...hit.save, againstDamage: true } });
  expect(table.send(possess(scene)).events).toContainEqual(expect.objectContaining({ type: "hp", from: 30, to: 18 }));
  expect([now().possessed, now().hp, table.prompts()]).toEqual([true, 18, []]);
});
