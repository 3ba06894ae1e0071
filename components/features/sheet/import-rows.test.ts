import { expect, test } from "vitest";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { bytesOf, DESTINATION, foundryActor } from "@/lib/import/fixtures/files";
import { previewCharacters } from "@/lib/import/preview";
import { importCommand, rowsOf } from "./import-rows";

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
        maxHp: 44,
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
