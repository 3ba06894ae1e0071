import { expect, test } from "vitest";
import { draftFrom, revise } from "./draft";

const fighter = (level) => ({ classes: [{ name: "Fighter", level }] });

test("a class and a score suggest the saves and Hit Dice", () => {
  const classed = revise(draftFrom({ name: "Brak" }), fighter(6));
  const draft = revise(classed, { abilities: { ...classed.abilities, con: 16 } });
  expect(draft).toMatchObject({ saves: { con: 6, wis: 0 }, hitDice: { d10: 6 } });
});

test("levelling keeps a cloak's bonus and an extra pool of dice", () => {
  const before = draftFrom({ name: "Brak", ...fighter(8), saves: { con: 4 }, hitDice: { d10: 8, d6: 1 } });
  expect(revise(before, fighter(9))).toMatchObject({ saves: { con: 5 }, hitDice: { d10: 9, d6: 1 } });
});

test("naming the class of a sheet that already has dice does not double them", () => {
  expect(revise(draftFrom({ name: "Brak", hitDice: { d10: 6 } }), fighter(6)).hitDice.d10).toBe(6);
});

test("a sheet with no Hit Dice gets all of its new level's, and none from the same level", () => {
  const before = draftFrom({ name: "Brak", ...fighter(6) });
  expect([7, 6].map((level) => revise(before, fighter(level)).hitDice.d10)).toEqual([7, undefined]);
});

test("the first class suggests the kind of magic", () => {
  expect(revise(draftFrom({ name: "Ivy" }), { classes: [{ name: "Druid", level: 1 }] }).magic).toBe("primal");
});
