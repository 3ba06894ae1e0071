import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { bytesOf, DESTINATION, importOne, PARTY_CSV } from "../fixtures/files";
import { previewCharacters } from "../preview";

const party = (text) => previewCharacters(bytesOf(text), DESTINATION).characters;
const row = (cells) => importOne(Papa.unparse([{ Name: "Tam", ...cells }]));

test("Hit Dice and saves follow from the classes", () => {
  expect(party(PARTY_CSV)[0]).toEqual({
    name: "Éowyn",
    classes: [
      { name: "Fighter", level: 5 },
      { name: "Warlock", level: 2 },
    ],
    hitDice: { d10: 5, d8: 2 },
    hitDiceSpent: {},
    abilities: { str: 15, dex: 15, con: 13, int: 8, wis: 13, cha: 9 },
    saves: { str: 5, dex: 2, con: 4, int: -1, wis: 1, cha: -1 },
    maxHp: 51,
    hp: 51,
    exhaustion: 0,
    magic: "arcane",
    favourites: [],
  });
});

describe("the same party is read", () => {
  const grid = Papa.parse(PARTY_CSV.trim()).data;
  const [header, ...rows] = grid;
  const typed = [
    "Character’s Name",
    "CLASS(ES)",
    "Lvl.",
    "HP (max)",
    "Strength (STR)",
    "dex",
    "Con Score",
    "INT:",
    "Wisdom",
    "cha ",
  ];
  test.each([
    ["with tabs", Papa.unparse(grid, { delimiter: "\t" })],
    ["with semicolons and a sep= line", `sep=;\r\n${Papa.unparse(grid, { delimiter: ";", quotes: true })}`],
    ["with old Mac line ends", PARTY_CSV.replaceAll("\n", "\r")],
    [
      "under titles, among empty rows and columns",
      Papa.unparse([
        ["[Party]"],
        ["Characters"],
        [],
        ...grid.flatMap((cells) => [
          ["", ...cells, ""],
          ["", ""],
        ]),
      ]),
    ],
    ["with headers as people type them", Papa.unparse([typed, ...rows])],
    ["with the header repeated, a total and a note", `${PARTY_CSV}${header}\nAverage,,5,36\n\nAsk Sam about the horse`],
    ["with characters in columns", Papa.unparse(header.map((_, index) => grid.map((cells) => cells[index])))],
    [
      "as a Markdown table",
      [header, header.map(() => ":--"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    ],
    ["with dressed-up numbers", PARTY_CSV.replace("7,51,15,15,13,8,13", "7th,51 hp,15 (+2),+2 (15),13.0,'8,1.3E+01")],
  ])("%s", (_, text) => {
    expect(party(text)).toEqual(party(PARTY_CSV));
  });
});

test.each([
  [{ HP: "31/45" }, { hp: 31, maxHp: 45 }],
  [
    { HP: "31", "Max HP": "45" },
    { hp: 31, maxHp: 45 },
  ],
  [
    { health: "45", "Current HP": "0" },
    { hp: 0, maxHp: 45 },
  ],
  [{ Class: "Wizard 5", "CON save": "−1", "Save: Wis": "+7" }, { saves: { con: -1, wis: 7, int: 3 } }],
  [{ Class: "Wizard 5", "Con Save": "yes", "Int Save": "no" }, { saves: { con: 3, wis: 3, int: 0 } }],
  [{ Level: "9", Saves: "Con, Charisma" }, { saves: { con: 4, cha: 4, wis: 0 } }],
  [
    { "Hit Dice": "5d10 + 2d8", "HD used": "6" },
    { hitDice: { d10: 5, d8: 2 }, hitDiceSpent: { d10: 5, d8: 1 } },
  ],
  [
    { Class: "Bard 5", "Hit Dice": "1d8", "Hit Dice left": "2" },
    { hitDice: { d8: 5 }, hitDiceSpent: { d8: 3 } },
  ],
  [{ Class: "Bard 6", HD: "6" }, { hitDice: { d8: 6 } }],
  [{ Class: "Bard 2/Blood Hunter 3", "Hit Die": "10" }, { hitDice: { d8: 2, d10: 3 } }],
  [
    { Class: "Fighter", Level: "16", "Class 2": "Cleric", "Level 2": "4" },
    { hitDice: { d10: 16, d8: 4 }, magic: "divine" },
  ],
  [
    { Incarnum: "64/100", Exhaustion: "2" },
    { incarnum: 64, exhaustion: 2 },
  ],
  [
    { Integrity: "4", Void: "2", Magic: "Primal" },
    { integrity: 4, void: 2, magic: "primal", warnings: "" },
  ],
  [
    { Spells: "Moonbeam; Moon Lance (1)" },
    {
      favourites: [
        { name: "Moon Lance", level: 1 },
        { name: "Moonbeam", level: 2 },
      ],
    },
  ],
])("%j gives %j", (cells, expected) => {
  expect(row(cells)).toMatchObject(expected);
});

test.each([
  [{}, { maxHp: null, hp: null, abilities: { con: 10 } }, /no column for STR, DEX, CON.*no Class.*no HP/s],
  [{ AC: "15", Player: "Sam" }, { name: "Tam" }, /not used: AC, Player/],
  [{ Con: "lots" }, { abilities: { con: 10 } }, /Tam: "lots" under "Con" was not understood/],
  [{ HP: "1,000" }, { maxHp: null }, /"1,000" under "HP"/],
  [{ Con: "+3", Wis: "-1" }, { abilities: { con: 16, wis: 8 } }, /given as modifiers/],
  [{ "Con mod": "2" }, { abilities: { con: 14 } }, /given as modifiers/],
  [{ Incarnum: "120" }, { incarnum: 100 }, /Incarnum of 120 is out of range/],
  [{ Integrity: "2", Void: "3" }, { integrity: 4, void: 3 }, /cannot be 2 at Void 3/],
  [{ Class: "Mystic 3" }, { classes: [{ name: "Mystic" }] }, /"Mystic" is not a known class/],
  [{ "Hit Dice": "3d20" }, {}, /d20 dice were skipped/],
  [{ Spells: "Moon Lance" }, { favourites: [] }, /"Moon Lance" has no level/],
  [{ Name: "x".repeat(99) }, { name: `${"x".repeat(79)}…` }, /cut to 80/],
])("%j is read with a warning", (cells, expected, warning) => {
  expect(row(cells)).toMatchObject({ ...expected, warnings: expect.stringMatching(warning) });
});

test("a list of names alone is a party, with or without empty columns", () => {
  expect(party("Name\nTam, Jr\nNull").map(({ name }) => name)).toEqual(["Tam, Jr", "Null"]);
  expect(party(",Name,\n,Tam,").map(({ name }) => name)).toEqual(["Tam"]);
});

test("rows that are skipped or overflow are placed by number", () => {
  const { warnings } = importOne("Player,Class\n\n,Bard\nSam,Tam,Rogue");
  expect(warnings).toMatch(/Row 3 \("Bard"\) was skipped.*Row 4 \("Sam"\) has more cells.*players' names/s);
});
