import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

test.each([
  [75, 38],
  [100, 50],
  [2, 1],
  [1, 1],
])("from %i it leaves %i", (from, incarnum) => {
  const { table, characterId, now } = solo({ incarnum: from });
  const { events } = table.roll({ type: "tasteOfDarkness", characterId }, []);
  expect(now()).toMatchObject({ incarnum, tasteUsed: true, possessed: false });
  expect(events[1]).toMatchObject({ advice: "stayAt", hp: 1 });
});

test("only a long rest makes it ready again", () => {
  const { table, characterId, now } = solo({ incarnum: 75 });
  const taste = { type: "tasteOfDarkness", characterId };
  table.send(taste);
  for (const type of ["startShortRest", "endShortRest", "newDay"]) {
    table.send({ type });
    expect(table.refusal(taste).code).toBe("taste_used");
  }
  table.send({ type: "longRest" });
  table.send(taste);
  expect(now().incarnum).toBe(24);
});
