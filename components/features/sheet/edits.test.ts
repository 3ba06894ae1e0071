import { expect, test } from "vitest";
import { changedFields, draftFrom } from "./draft";
import { edited, withStep } from "./edits";
import { levelUp } from "./levelling";

const paladin = (level) => ({ classes: [{ name: "Paladin", level }] });
const MAREN = draftFrom({ name: "Maren", ...paladin(5), abilities: { con: 8 }, hitDice: { d10: 5 }, maxHp: 38 });
const editsOf = (...steps) => steps.reduce((edits, step) => withStep(edits, step, MAREN), null);
const sent = (sheet, edits) => changedFields(sheet, edited(sheet, edits));

test("a level suggests the die's fixed value plus CON", () => {
  expect(sent(MAREN, editsOf(paladin(6)))).toEqual({
    ...paladin(6),
    hitDice: { d10: 6, d4: 0, d6: 0, d8: 0, d12: 0 },
    maxHp: 43,
  });
});

test("a new CON with the level counts for every level, however it was typed", () => {
  const edits = editsOf(paladin(6), { abilities: { con: 1 } }, { abilities: { con: 10 } });
  expect(edits.steps).toHaveLength(2);
  expect(sent(MAREN, edits)).toMatchObject({ abilities: { con: 10 }, saves: { con: 0 }, maxHp: 38 + 5 + 6 });
});

test("rolled hit points outrank the suggestion", () => {
  expect(sent(MAREN, editsOf({ maxHp: 47 }, paladin(6))).maxHp).toBe(47);
});

test("what the DM changed while the form was open is not sent back", () => {
  const meanwhile = {
    ...MAREN,
    abilities: { ...MAREN.abilities, con: 16 },
    saves: { ...MAREN.saves, con: 3 },
    maxHp: 50,
  };
  expect(Object.keys(sent(meanwhile, editsOf(paladin(6))))).toEqual(["classes", "hitDice"]);
});

test("a level that was tapped and left does not take back the DM's later ones", () => {
  const left = JSON.parse(JSON.stringify(editsOf(paladin(6), { maxHp: 44 }, { abilities: { wis: 12 } })));
  const levelled = levelUp(levelUp(MAREN, 0), 0);
  const edits = withStep(left, { abilities: { cha: 18 } }, levelled);
  expect(Object.keys(sent(levelled, edits))).toEqual(["abilities", "saves"]);
  expect(sent(levelled, edits).abilities).toEqual({ wis: 12, cha: 18 });
  expect(sent(levelled, withStep(editsOf(paladin(6)), paladin(8), levelled))).toMatchObject({
    ...paladin(8),
    maxHp: 53,
  });
});

test("a save that is kept by hand under a new score is sent", () => {
  const edits = editsOf({ abilities: { con: 14 } }, { saves: { con: -1 } });
  expect(sent(MAREN, edits)).toEqual({ abilities: { con: 14 }, saves: { con: -1 } });
});

test("a level gives at least 1 hit point, and none on paper", () => {
  const frail = draftFrom({
    name: "Pip",
    classes: [{ name: "Wizard", level: 1 }],
    abilities: { con: 1 },
    hitDice: { d6: 1 },
  });
  expect([levelUp({ ...frail, maxHp: 1 }, 0).maxHp, levelUp(frail, 0).maxHp]).toEqual([2, null]);
});
