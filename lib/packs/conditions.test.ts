import { expect, test } from "vitest";
import { packIn } from "@/lib/campaign/house/pack-file";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import { rulebookFor, WHOLE_GAME } from "@/lib/rulebook/rulebook";
import { FEATURES, NO_PACK } from "@/lib/rules/pack/pack";
import { formulaInWords, testInWords } from "@/lib/words/formula-words";
import { conditionsIn, forEachIn, formulaOf, perLevel, perLevelIn, testOf } from "./conditions";
import { draftOf, packOfDraft, upgradedDraft } from "./draft";
import { withTagRenamed } from "./draft-tags";
import { problemsIn } from "./problems";

test.each([
  ["count('Witch's moon')", "“Witch's moon” is on"],
  ["count('Moon') * (level >= 4)", "“Moon” is on and the spell's level is at least 4"],
  [
    "(classLevel('Cleric') = 0) * (count('Stress') < 3)",
    "you are not a Cleric and the count of “Stress” is less than 3",
  ],
])("the test %s is read as conditions, written back the same, and worded", (formula, words) => {
  expect([testOf(conditionsIn(formula)), testInWords(formula)]).toEqual([formula, words]);
});

test.each(["count('A') + count('B')", "level * 2 > 3", "incarnum < maxIncarnum / 2", 1])(
  "%s stays a formula",
  (formula) => {
    expect(conditionsIn(formula)).toBeNull();
  },
);

test("an amount for each count of a tag is read and written back", () => {
  const each = { base: "18", sign: "-", by: 2, tag: "Resolve" };
  expect([forEachIn(formulaOf(each)), formulaInWords(formulaOf(each))]).toEqual([
    each,
    "18 − 2 × the count of “Resolve”",
  ]);
});

test.each([
  ["3", "3 * level"],
  ["1d4", "(level)d4"],
  ["2d6", "(2 * level)d6"],
  ["1 + conMod", "(1 + conMod) * level"],
  ["1d", "1d * level"],
  ["", " * level"],
])("%j for each spell level is %j, and is read back even half typed", (amount, formula) => {
  expect([perLevel(amount), perLevelIn(formula)]).toEqual([formula, amount]);
});

test.each(["2 + 3 * level", "(1) + (2) * level", "level"])("%s is not read as for each spell level", (formula) => {
  expect(perLevelIn(formula)).toBeNull();
});

test.each(["5 x spell level", "5 × Spell Level"])("%s is read as a DM means it", (formula) => {
  expect(formulaInWords(formula)).toBe("5 × the spell's level");
});

test("whatever names a tag follows it through a rename", () => {
  const packWith = (name) => ({
    numbers: { strainDc: `10 + count('${name}')` },
    triggers: [
      {
        name: "T",
        when: "dawn",
        if: `count('${name}')`,
        do: [{ save: { ability: "wis", dc: `count('${name}')`, failed: [{ tag: name }, { untag: "Other" }] } }],
      },
    ],
  });
  const draft = draftOf(packWith("Old"), NO_PACK);
  expect(packOfDraft({ ...draft, ...withTagRenamed(draft, "old", "New") })).toEqual(packIn(packWith("New")));
});

test("a draft that a browser kept from format 1 opens, and its tags are still only put on", () => {
  const trigger = { name: "T", when: "dawn", do: [{ tag: "Shaken" }] };
  const old = { name: "", numbers: {}, tables: [] };
  const kept = { ...old, base: { ...old, triggers: [] }, settings: {}, triggers: [{ id: "t", was: null, trigger }] };
  expect(packOfDraft(upgradedDraft(kept))).toEqual(packIn({ formatVersion: 1, triggers: [trigger] }));
});

const onCast = (step, more = {}) => ({ triggers: [{ name: "T", when: "cast", do: [step], ...more }] });
test.each([
  [onCast({ lose: "count('Moon')" }), /no tag "Moon" to count. Check its spelling/],
  [onCast({ lose: "count(Moon)" }), /Put a name in quotes/],
  [onCast({ lose: "value" }), /did you mean amount/],
  [onCast({ lose: "if(d6 > 3, 1, 0)" }), /holds no dice. For a chance/],
  [onCast({ lose: 1 }, { if: "1 < level < 5" }), /Compare two values at a time/],
  [onCast({ gain: 1, whom: "ally" }), /needs a trigger with a button/],
  [{ tags: [{ name: "A", changes: { strainLoss: "value - d4" } }] }, /holds no dice. Put a number/],
  [{ tags: [{ name: "A", secret: true, changes: { strainDc: 1 } }] }, /use a secret trigger/],
  [{ numbers: { maxIncarnum: "maxIncarnum" } }, /Use what is on the sheet/],
  [{ tables: [{ name: "O", dice: "2d6", rows: ["One"] }] }, /11 results, from 2 to 12/],
])("%j is refused with how to mend it", (file, why) => {
  expect(problemsIn(packIn(file), DEFAULT_SETTINGS)[0].why).toMatch(why);
});

test("features that are off leave no word in the rulebook, and Exhaustion still kills", () => {
  const text = JSON.stringify(rulebookFor({ ...WHOLE_GAME, rules: packIn({ off: [...FEATURES] }) }));
  expect(text).not.toMatch(/Vile Foe|Might of|Whisper|Taste|Pushing/);
  expect(text).toContain("You die at 5 levels of Exhaustion");
});
