import { expect, test } from "vitest";
import { solo } from "@/test/support/table";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(`${"Long name ".repeat(6)}${index}`));
const spells = many(400, (name) => ({ name, level: 1 }));
const foes = many(30, (name) => ({ name, type: "undead", cr: 1 }));

test.each([
  [
    "saving one encounter again",
    () => ({ type: "saveEncounter", encounter: { name: spells[20].name, foes: foes.slice(1) } }),
  ],
  ["removing a spell", () => ({ type: "removeFromLibrary", shelf: "spells", name: spells[200].name })],
  [
    "saving the first spell, and a new one",
    () => ({
      type: "saveSpells",
      spells: [
        { ...spells[0], level: 2 },
        { name: "New", level: 1 },
      ],
    }),
  ],
  [
    "pinning the first favourite again",
    (characterId) => ({ type: "pinSpell", characterId, spell: { ...spells[0], level: 2 }, pinned: true }),
  ],
  ["unpinning a favourite", (characterId) => ({ type: "pinSpell", characterId, spell: spells[7], pinned: false })],
  ["renaming a character", (characterId) => ({ type: "editCharacter", characterId, sheet: { name: "Oda" } })],
])("%s stores only what changed, and is undone exactly", (_, command) => {
  const { table, characterId } = solo({ favourites: spells });
  table.send({ type: "saveSpells", spells });
  for (const { name } of spells.slice(0, 40)) table.send({ type: "saveEncounter", encounter: { name, foes } });
  const before = table.view();
  const entry = table.send(command(characterId));
  expect(JSON.stringify(entry).length).toBeLessThan(2 * JSON.stringify(command(characterId)).length + 900);
  expect(table.view()).not.toEqual(before);
  table.send({ type: "undo", version: entry.version });
  expect(table.view()).toEqual(before);
});
