import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { handoutOf, LETTERS_TO_A_PAGE } from "@/lib/rulebook/brief";
import { rulebookFor } from "@/lib/rulebook/rulebook";
import { solo } from "@/test/support/table";
import { arrivalsIn, libraryOf } from "./library";
import { packAsText, packToShare, readPackFile } from "./sharing";

const foes = [{ name: "Wight", type: "undead", cr: 3 }];
const stag = { name: "Hollow Stag", type: "fiend", cr: 2, drains: [{ name: "Gore", amount: "2d6" }] };
const ford = { name: "Ford", cues: [{ kind: "whisper", name: "Lure", text: "Come closer" }] };
const WORLD = {
  name: "The Sunless March",
  by: "A table in the north",
  about: "The moon is all that is left.",
  clauses: [{ title: "Lanterns", text: "No flame burns past the ford." }],
  library: { spells: [{ name: "Sleep", level: 1, school: "Moon" }], creatures: [stag], scenes: [ford] },
};
const textOf = (view) => JSON.stringify(rulebookFor(view)).replace(/[\u2066-\u2069]/g, "");

test("adopting a world adds to the library, replaces the namesakes that were announced, and is one undo", () => {
  const { table, player } = solo();
  table.send({ type: "saveCreature", creature: { ...stag, name: "hollow stag", cr: 9 } });
  table.send({ type: "saveCreature", creature: { ...stag, name: "Hound" } });
  table.send({ type: "saveEncounter", encounter: { name: "FORD", foes } });
  table.send({ type: "openScene", name: "FORD" });
  const before = table.view();
  expect(arrivalsIn(libraryOf(before), WORLD.library)).toEqual([
    { shelf: "spells", joining: ["Sleep"], replaced: [] },
    { shelf: "creatures", joining: [], replaced: ["hollow stag"] },
    { shelf: "scenes", joining: [], replaced: ["FORD"] },
  ]);

  const { version } = table.send({ type: "setRules", rules: WORLD });
  const creatures = [stag, { ...stag, name: "Hound" }];
  expect(table.view().dm).toMatchObject({ creatures, scenes: [ford], encounters: [], openScene: "Ford" });
  expect(JSON.stringify([table.view(player), table.log(player)])).not.toMatch(/Stag|Gore|Lure|closer|Hound/);
  expect(textOf(table.view(player))).toMatch(/By A table in the north.*No flame burns.*Level 1: Sleep\./);
  expect(textOf(table.view(player))).not.toMatch(/Moon is empty/);

  const { version: next } = table.send({ type: "setRules", rules: {} });
  expect(table.view()).toMatchObject({
    rules: { by: "", clauses: [] },
    dm: { creatures },
    spells: [{ name: "Sleep" }],
  });
  for (const undone of [next, version]) table.send({ type: "undo", version: undone });
  expect(table.view()).toEqual(before);
  expect(textOf(table.view(player))).toMatch(/Moon is empty/);
});

test.each([
  [{ creatures: [{ ...stag, cr: "huge" }] }, /The creature "Hollow Stag": "huge" is not a Challenge Rating/],
  [{ scenes: [{ name: "Pit", cues: [{ kind: "loss", name: "Fall", amount: "far" }] }] }, /The scene "Pit": "far"/],
  [{ creatures: [stag, { ...stag, name: "hollow-stag" }] }, /Two of the pack's creatures/],
  [
    { scenes: Array.from({ length: 40 }, (_, at) => ({ name: `${at}`, cues: [], notes: "a".repeat(4000) })) },
    /150,000/,
  ],
])("a bad library is refused in a file and in a command: %#", (library, why) => {
  const { table } = solo();
  expect(() => readPackFile(strToU8(packAsText({ library })))).toThrow(why);
  expect(() => table.send({ type: "setRules", rules: { ...WORLD, library } })).toThrow(why);
});

test("a shared pack names every ruling, so it undoes another table's", () => {
  const [{ table: ours }, { table: theirs }] = [solo(), solo({}, { longRest: "modifier", mightSpendsDie: true })];
  theirs.send({ type: "setRules", rules: packToShare(ours.view(), false) });
  expect(theirs.view().settings).toEqual(ours.view().settings);
});

test("the handout of a long world keeps to its page, and counts what it leaves out", () => {
  const { table } = solo();
  const clauses = Array.from({ length: 12 }, (_, at) => ({ title: `Law ${at}`, text: "word ".repeat(300) }));
  table.send({ type: "setRules", rules: { ...WORLD, clauses } });
  const { parts, length } = handoutOf(table.view());
  expect(length).toBeLessThanOrEqual(LETTERS_TO_A_PAGE);
  expect(parts[0].paragraphs).toEqual(expect.arrayContaining([WORLD.about, expect.stringMatching(/has \d+ more/)]));
});
