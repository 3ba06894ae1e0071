import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

function fighter(incarnum, settings) {
  const scene = solo({ incarnum, abilities: { con: 16 }, hitDice: { d10: 1 } }, settings);
  return { ...scene, might: { type: "mightOfTheSoul", characterId: scene.characterId, die: "d10" } };
}

test.each([
  ["the roll is lost and gained, with no Constitution", 50, 0, 7, 43, 7],
  ["a roll that would empty the pool is cut short", 4, 0, 9, 1, 3],
  ["so is one that would land on 0", 4, 0, 4, 1, 3],
  ["higher temporary HP stay, and the price is still paid", 50, 8, 3, 47, 8],
  ["lower temporary HP are replaced, not added to", 50, 2, 5, 45, 5],
])("%s", (_, from, temp, d10, incarnum, tempHp) => {
  const { table, characterId, might, now } = fighter(from);
  table.send({ type: "setTempHp", characterId, amount: temp });
  table.roll(might, [d10]);
  expect(now()).toMatchObject({ incarnum, tempHp, hitDice: { d10: { left: 1 } } });
});

test("it is refused at 1 Incarnum, and with a die that the character lacks", () => {
  const [spent, whole] = [fighter(1), fighter(50)];
  expect(spent.table.refusal(spent.might).code).toBe("might_at_one");
  expect(whole.table.refusal({ ...whole.might, die: "d12" }).code).toBe("no_such_hit_die");
});

test("a table may have it spend the die, and only then needs one left", () => {
  const { table, might, now } = fighter(50, { mightSpendsDie: true });
  table.roll(might, [7]);
  expect(now()).toMatchObject({ incarnum: 43, hitDice: { d10: { left: 0 } } });
  expect(table.refusal(might).code).toBe("no_hit_dice_left");
  table.send({ type: "changeSettings", settings: { mightSpendsDie: false } });
  table.roll(might, [2]);
  expect(now().incarnum).toBe(41);
});
