import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

test("damage takes temporary HP first, and the drop to 0 offers one Taste", () => {
  const { table, characterId, now } = solo({ incarnum: 50, maxHp: 20, hp: 6 });
  const damage = (amount) => table.send({ type: "damage", characterId, amount });
  table.send({ type: "setTempHp", characterId, amount: 7 });
  damage(4);
  expect([now().hp, now().tempHp, table.prompts()]).toEqual([6, 3, []]);
  damage(12);
  expect([now().hp, now().tempHp, table.prompts()]).toMatchObject([0, 0, [{ kind: "taste" }]]);
  table.send({ type: "tasteOfDarkness", characterId });
  expect([now().hp, now().incarnum, table.prompts()]).toEqual([1, 25, []]);
  damage(1);
  expect([now().hp, table.prompts()]).toEqual([0, []]);
});

test("healing stops at the maximum, and withdraws the offer", () => {
  const { table, characterId, now } = solo({ maxHp: 20 });
  table.send({ type: "damage", characterId, amount: 99 });
  table.send({ type: "heal", characterId, amount: 99 });
  expect([now().hp, table.prompts()]).toEqual([20, []]);
});

test("with hit points on paper, only temporary HP can be damaged", () => {
  const { table, characterId, now } = solo();
  table.send({ type: "setTempHp", characterId, amount: 2 });
  table.send({ type: "damage", characterId, amount: 5 });
  expect(now()).toMatchObject({ hp: null, tempHp: 0 });
  for (const type of ["damage", "heal"]) {
    expect(table.refusal({ type, characterId, amount: 1 }).code).toBe("hp_untracked");
  }
});
