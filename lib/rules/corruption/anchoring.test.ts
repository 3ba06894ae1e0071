import { expect, test } from "vitest";
import { BOTH_SYSTEMS, CORRUPTION_ONLY, solo } from "@/test/support/table";

function rested(sheet, settings = CORRUPTION_ONLY) {
  const scene = solo(sheet, settings);
  scene.table.send({ type: "longRest" });
  return { ...scene, attempt: (outcome) => ({ type: "anchor", characterId: scene.characterId, outcome }) };
}

test.each([
  [2, [1], [4, 3, 2]],
  [3, [1, 2], [5, 4, 3]],
  [4, [1, 2, 3], [6, 5, 4]],
  [5, [1, 2, 3, 4], [6, 6, 5]],
])("from Integrity %i at Void %j, a Rule of 7, a Hit and a miss give %j, once", (integrity, voids, results) => {
  for (const voidDie of voids) {
    for (const [index, outcome] of ["ruleOf7", "hit", "miss"].entries()) {
      const { table, player, attempt, now } = rested({ integrity, void: voidDie });
      const before = now();
      table.roll(attempt(outcome), [], player);
      expect(now()).toEqual({ ...before, integrity: results[index], mayAnchor: false });
      expect(table.refusal(attempt("hit")).status).toBe(409);
    }
  }
});

test.each([1, 2, 3, 4, 5])("at Integrity 6 and Void %i there is nothing to anchor", (voidDie) => {
  const { table, attempt } = rested({ void: voidDie });
  expect(table.refusal(attempt("hit")).code).toBe("integrity_full");
});

test("it needs a rest first, gives a try for each night, and banks none across rests", () => {
  const { table, characterId } = solo({ integrity: 2 }, CORRUPTION_ONLY);
  const attempt = { type: "anchor", characterId, outcome: "hit", work: "A lullaby" };
  expect(table.refusal(attempt).code).toBe("anchor_needs_rest");
  table.send({ type: "longRest", nights: 5 });
  table.send({ type: "longRest", nights: 3 });
  expect(table.send(attempt).events).toMatchObject([{ from: 2, to: 3, work: "A lullaby" }]);
  expect([1, 2].map(() => table.send(attempt).events[0].to)).toEqual([4, 5]);
  expect(table.refusal(attempt).code).toBe("anchor_needs_rest");
});

test("the night's Incarnum is kept", () => {
  const { table, attempt, now } = rested({ integrity: 3, incarnum: 50 }, BOTH_SYSTEMS);
  table.send(attempt("hit"));
  expect(now()).toMatchObject({ integrity: 4, incarnum: 60 });
});
