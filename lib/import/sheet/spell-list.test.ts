import { expect, test } from "vitest";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { holyReason } from "@/lib/rules/incarnum/holy";
import { bytesOf, importOne, PARTY_CSV, SPELLS_CSV } from "../fixtures/files";
import { previewSpells } from "../preview";

const read = (text) => previewSpells(bytesOf(text));

test("a DM's list gives schools, radiance and marks", () => {
  expect(read(SPELLS_CSV)).toEqual({
    spells: [
      { name: "Moon Lance", level: 2, school: "Moon", radiant: "never" },
      { name: "Pale Fire", level: 3, school: "Evocation", radiant: "always", marksCorruption: true },
    ],
    unlevelled: [],
    warnings: [],
  });
});

test("levels and damage are read as a stat block writes them", () => {
  const { spells } = read(
    "Spell\tLvl\tDamage\nGleam\tCantrip\t1d6 fire + 1d6 radiant\nVeil\t3rd-level\tradiant or cold\nRime\tLevel 9\tcold",
  );
  expect(spells).toEqual([
    { name: "Gleam", level: 0, radiant: "always" },
    { name: "Veil", level: 3, radiant: "conditional" },
    { name: "Rime", level: 9 },
  ]);
});

test("only a yes under Holy is a ruling", () => {
  const { spells } = read("Name;Level;School;Holy\nTide;1;School of the Moon;no\nVow;1;;x");
  expect(spells.map((spell) => holyReason(spell, AUTHORS_RULES))).toEqual(["moon", "ruling"]);
});

test("the SRD fills a missing level, and other doubtful rows are named", () => {
  const { spells, unlevelled, warnings } = read("Name,Level,Radiant\nSleep,,\nTide,10,\nGleam,1,bright\ngleam,2,");
  expect(spells).toEqual([
    { name: "Sleep", level: 1 },
    { name: "Gleam", level: 1 },
  ]);
  expect(unlevelled).toEqual([{ name: "Tide" }]);
  expect(warnings.join()).toMatch(/SRD's level.*Tide: Row 3 has no level.*"bright" under "Radiant".*Row 5 repeats/);
});

test.each([
  [/looks like a party/, PARTY_CSV],
  [/This is JSON/, '[{"name": "Tide"}]'],
  [/no spells/, "Name,Level\n"],
  [/too many spells/, `Name,Level\n${Array.from({ length: 1001 }, (_, index) => `Tide ${index},1`).join("\n")}`],
])("a refusal says %s", (message, text) => {
  expect(() => read(text)).toThrow(message);
});

test("a list's word on concentration stands where the table's own SRD lacks the spell", () => {
  const list = bytesOf("Name,Level,Concentration\nSearing Smite,1,yes");
  expect(["2014", "2024"].map((edition) => previewSpells(list, edition).spells[0].concentration)).toEqual([
    true,
    undefined,
  ]);
});

test("a level comes only from the table's own SRD, since Divine Smite is no spell in 2014", () => {
  const levels = ["2014", "2024"].map((edition) => [
    previewSpells(bytesOf("Name,School\nDivine Smite,"), edition).spells[0]?.level,
    importOne("Name,Spells\nMaren,Divine Smite", edition).favourites[0]?.level,
  ]);
  expect(levels).toEqual([
    [undefined, undefined],
    [1, 1],
  ]);
});
