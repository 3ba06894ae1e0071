import { expect, test } from "vitest";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { bytesOf, DESTINATION, foundryActor } from "@/lib/import/fixtures/files";
import { previewCharacters } from "@/lib/import/preview";
import { importCommand, lastingWarnings, rowsOf, warningsOf } from "./import-rows";

const MAREN = newCharacter(
  "m",
  1,
  {
    name: "Maren",
    classes: [{ name: "Paladin", level: 4 }],
    abilities: { con: 14, wis: 12, cha: 17 },
    saves: { con: 3, wis: 4, cha: 6 },
    hitDice: { d10: 4 },
    maxHp: 36,
    favourites: [{ name: "Bless", level: 1 }],
  },
  DESTINATION.rules,
);
const rowsFor = (file) => rowsOf([previewCharacters(bytesOf(file), DESTINATION)], [MAREN]);

test("an update takes only what the file gives, and a newcomer joins in the same command", () => {
  const { characters, edits } = importCommand(
    rowsFor("Name,Class,Incarnum\nMÁREN (Paladin),Paladin 5,100\nOdo,Bard 1,"),
    [MAREN],
  );
  expect(characters).toMatchObject([{ name: "Odo" }]);
  expect(edits).toEqual([
    {
      characterId: "m",
      sheet: {
        classes: [{ name: "Paladin", level: 5 }],
        saves: { wis: 5, cha: 7 },
        hitDice: expect.objectContaining({ d10: 5 }),
      },
    },
  ]);
});

test("pinned spells stay, and a spell joins once its level is given", () => {
  const [row] = rowsFor("Name,Spells\nMaren,Moon Lance; bless; Pale Fire");
  const { edits } = importCommand([{ ...row, levels: { 0: 2, 1: "leftOut" } }], [MAREN]);
  expect(edits[0].sheet).toEqual({ favourites: [...MAREN.favourites, { name: "Moon Lance", level: 2 }] });
});

test("only the first of two rows of one name updates", () => {
  expect(rowsFor("Name\nMaren\nMaren").map(({ updates }) => updates)).toEqual(["m", null]);
});

test("an NPC arrives hidden unless the DM says otherwise", () => {
  const [{ draft }] = rowsFor(foundryActor([], {}, { name: "Secret Villain", type: "npc" }));
  expect(draft).toMatchObject({ npc: true, hidden: true });
});

const TWO_CLASSES = { ...MAREN, classes: [...MAREN.classes, { name: "Warlock", level: 2 }] };

test.each([
  ["Class\nMaren,Paladin", MAREN, "Paladin 4", /^$/],
  ["Class,Hit Dice\nMaren,Paladin,1d10", MAREN, "Paladin 4", /^$/],
  ["Current HP\nMaren,12", MAREN, "Paladin 4", /^$/],
  ["Cha Mod\nMaren,+3", MAREN, "Paladin 4", /^$/],
  ["Class\nMaren,Cleric", MAREN, "Cleric 4", /^$/],
  ["Level\nMaren,5", MAREN, "Paladin 5", /no maximum HP, which stays 36/],
  ["Level\nMaren,99", MAREN, "Paladin 4", /classes stay/],
  ["Class\nMaren,Paladin / Bard", MAREN, "Paladin 4", /classes stay/],
  ["Class,Level\nMaren,Paladin / Bard,5", MAREN, "Paladin 4, Bard 1", /stays 36/],
  ["Class,Level\nMaren,Paladin / Warlock,6", TWO_CLASSES, "Paladin 4, Warlock 2", /^$/],
  ["Class\nMaren,Paladin", TWO_CLASSES, "Paladin 4, Warlock 2", /classes stay/],
  ["Level\nMaren,7", TWO_CLASSES, "Paladin 4, Warlock 2", /classes stay/],
])("an update from %j guesses nothing, and warns only as an update", (file, maren, classes, warning) => {
  const previews = [previewCharacters(bytesOf(`Name,${file}`), { ...DESTINATION, party: [maren] })];
  const rows = rowsOf(previews, [maren]);
  const [{ sheet = {} } = {}] = importCommand(rows, [maren]).edits;
  expect((sheet.classes ?? maren.classes).map(({ name, level }) => `${name} ${level}`).join(", ")).toBe(classes);
  expect(Object.keys(sheet.classes ? {} : sheet)).toEqual([]);
  expect([sheet.maxHp, previews[0].warnings]).toEqual([undefined, []]);
  expect(warningsOf(rows, [maren]).join()).toMatch(warning);
});

test("a newcomer's warnings come and go with the choice to update", () => {
  const previews = [previewCharacters(bytesOf("Name,Class,Gold\nMaren,Paladin,3"), DESTINATION)];
  const [row] = rowsOf(previews, [MAREN]);
  expect([lastingWarnings(previews), warningsOf([row], [MAREN])]).toEqual([["These columns were not used: Gold."], []]);
  expect(warningsOf([{ ...row, updates: null }], [MAREN]).join()).toMatch(/no HP column.*"Paladin 1" is a guess/);
});
