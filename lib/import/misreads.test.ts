import { expect, test } from "vitest";
import {
  beyondCharacter,
  beyondClass,
  bytesOf,
  DESTINATION,
  foundryActor,
  foundryClass,
  importOne,
  input,
} from "./fixtures/files";
import { previewCharacters, previewSpells } from "./preview";

// Files that are easy to read wrongly without anyone noticing.

test.each([
  ["custom-origin.json", { abilities: { str: 8, con: 15, int: 17 }, saves: { con: 2 }, maxHp: 14 }],
  ["choice-of-damage.json", { favourites: [{ name: "Grave Mantle", level: 3, radiant: "conditional" }] }],
  ["domain-spells.json", { favourites: [{ name: "Bless" }, { name: "Faerie Fire" }, { name: "See Invisibility" }] }],
  ["temp-hp-beyond.json", { tempHp: 6 }],
  ["hit-dice-left.csv", { hitDice: { d8: 5 }, hitDiceSpent: { d8: 2 } }],
  ["feat-not-increase.json", { warnings: "" }],
  ["party-member-name.csv", { name: "Ilse Varn" }],
])("%s gives %j", (name, expected) => {
  expect(importOne(input(name))).toMatchObject(expected);
});

test("names lose their Markdown, and keep an underscore of their own", () => {
  const names = (bytes) => previewCharacters(bytes, DESTINATION).characters.map(({ name }) => name);
  expect(names(input("markdown-names.md"))).toEqual(["Ilse", "Odo", "Wren"]);
  const more = "| **Name** | Class |\n| [[Odo Brandt\\|Odo]] | Bard 3 |\n| *Tam* | Bard 3 |\n| sad_old_tom | Bard 3 |";
  expect(names(bytesOf(more))).toEqual(["Odo", "Tam", "sad_old_tom"]);
});

test.each([
  ["Incarnum (max),Incarnum (current),HP (temp),HP", "100,61,5,38", { incarnum: 61, hp: 38, maxHp: 38, tempHp: 5 }],
  ["Incarnum (lost)", "39", { incarnum: 61 }],
  [
    "Incarnum (max),Incarnum (lost)",
    "80,39",
    { incarnum: 41, warnings: /maximum Incarnum is 80, but at this table it is 100/ },
  ],
  [
    "Incarnum (after the crypt)",
    "39",
    { incarnum: 39, warnings: /"Incarnum \(after the crypt\)" was read as "Incarnum"/ },
  ],
  ["Con (base),Con (with belt),Con", "12,19,14", { abilities: { con: 14 } }],
  ["Integrity (lost)", "2", { warnings: /not used: Integrity \(lost\)/ }],
  ["Max HP,HP (lost)", "38,8", { hp: 30, maxHp: 38 }],
  ["HP,Max,Temp", "20,38,5", { hp: 20, maxHp: 38, tempHp: 5, warnings: /"Max" was read as "HP Max"/ }],
  ["Incarnum,Max,HP,Max", "61,100,20,38", { incarnum: 61, hp: 20, maxHp: 38 }],
  ["Con,Mod,Save,Wis,Mod,Save", "14,2,5,12,1,3", { abilities: { con: 14, wis: 12 }, saves: { con: 5, wis: 3 } }],
  ["HP,AC,Max", "20,15,38", { maxHp: 20, warnings: /not used: AC, Max/ }],
  ["HP", "12/38 (+5 temp)", { hp: 12, maxHp: 38, tempHp: 5, warnings: /^(?!.*was not used)/s }],
  ["Con,Wis,Int", "16 (+3),+1 (12),10 (0)", { abilities: { con: 16, wis: 12 }, warnings: /^(?!.*was not used)/s }],
  ["HP", "20 (38)", { maxHp: 20, warnings: /"\(38\)" under "HP" was not used/ }],
  ["Incarnum", "100 (61 left)", { warnings: /"\(61 left\)" under "Incarnum" was not used/ }],
  ["Con", "14 (19)", { abilities: { con: 14 }, warnings: /"\(19\)" under "Con" was not used/ }],
  ["Spells", "1st: Bless; - Augury (ritual)", { favourites: [{ name: "Bless" }, { name: "Augury" }] }],
  ["Con,Wis", "+7,+1", { abilities: { con: 24, wis: 12 }, warnings: /given as modifiers/ }],
  ["Con,Wis", "14,+3", { abilities: { con: 14, wis: 16 }, warnings: /given as modifiers/ }],
  ["Con,Wis", "+14,+8", { abilities: { con: 14, wis: 8 } }],
  ["Integrity,Void", "6,6", { void: 6, warnings: /arrives lost to the Void/ }],
  ["Incarnum", "0", { incarnum: 0, warnings: /arrives Possessed/ }],
  ["Class,Hit Dice", "Wizard 6,4/6 d6", { hitDice: { d6: 6 }, hitDiceSpent: { d6: 2 } }],
  ["Class,Hit Dice", "Wizard 6,4 of 6d6", { hitDice: { d6: 6 }, hitDiceSpent: { d6: 2 } }],
  ["Class,Hit Dice", "Wizard 6,4/6", { hitDice: { d6: 6 }, hitDiceSpent: { d6: 2 } }],
  ["Class,Hit Dice", "Wizard 6,6d6 (1 left)", { hitDice: { d6: 6 }, hitDiceSpent: { d6: 5 } }],
  ["Class,Hit Dice", "Wizard 6,6d6 (1 used)", { hitDice: { d6: 6 }, hitDiceSpent: { d6: 1 } }],
  ["Class,Hit Dice left", "Wizard 6,4d6", { hitDice: { d6: 6 }, hitDiceSpent: { d6: 2 } }],
  ["Class,Hit Dice", "Wizard 6,4 (6d6)", { hitDice: { d6: 6 }, warnings: /"4 \(6d6\)" under "Hit Dice" was not/ }],
  ["Class,Hit Dice", "Wizard 6,4d6", { hitDice: { d6: 4 }, warnings: /4 Hit Dice at level 6/ }],
  ["Class,Hit Dice", "Bard 3/Cleric 5,3d8/5d8", { hitDice: { d8: 8 } }],
  ["Class,Hit Dice", "Fighter 2/Bard 5,2d10/5d8", { hitDice: { d10: 2, d8: 5 } }],
  [
    "Class,Hit Dice",
    'Fighter 2/Bard 4,"1/2 d10, 0/4 d8"',
    { hitDice: { d10: 2, d8: 4 }, hitDiceSpent: { d10: 1, d8: 4 } },
  ],
  ["Class", "Fighter (Eldritch Knight) 7", { classes: [{ name: "Fighter", level: 7, caster: "third" }] }],
  ["Class", "Eldritch Knight 7", { classes: [{ name: "Fighter", level: 7, caster: "third" }] }],
  ["Class", "Rogue 7 / Arcane Trickster", { classes: [{ name: "Rogue", level: 7, caster: "third" }] }],
  ["Class,Subclass", "Rogue 7,Arcane Trickster", { classes: [{ name: "Rogue", level: 7, caster: "third" }] }],
])("%s over %s", (header, cells, { warnings = /^/, ...expected }) => {
  const read = importOne(`Name,${header}\nTam,${cells}`);
  expect(read).toMatchObject({ ...expected, warnings: expect.stringMatching(warnings) });
});

test("a table's own limits hold, in place of the author's", () => {
  const table = {
    ...DESTINATION,
    rules: { ...DESTINATION.rules, maxIncarnum: "20 * con", maxIntegrity: 8, lethalExhaustion: 6 },
  };
  const sheet = "Name,Incarnum,Integrity,Void,Exhaustion\nTam,150,8,6,5\nOdo,40%,,8,6";
  const { characters, warnings } = previewCharacters(bytesOf(sheet), table);
  expect(characters).toMatchObject([
    { incarnum: 150, integrity: 8, void: 6, exhaustion: 5 },
    { incarnum: 80, integrity: 8, void: 8, exhaustion: 6 },
  ]);
  expect(warnings.filter((warning) => warning.includes("arrives"))).toEqual([
    expect.stringMatching(/^Odo: Exhaustion 6 is death/),
    expect.stringMatching(/^Odo: Void 8 is the end/),
  ]);
});

test("a spell's level is looked for in the table's SRD and the campaign's list, and otherwise asked for", () => {
  const table = { ...DESTINATION, spells: [{ name: "Silver Tide", level: 4 }] };
  const sheet = "Name,Spells\nTam,Bless; Hex; silver tide; Evard's Black Tentacles; Moon Lance";
  const { characters, details } = previewCharacters(bytesOf(sheet), table);
  expect(characters[0].favourites.map(({ level }) => level)).toEqual([1, 4, 4]);
  expect(details[0].unlevelled).toEqual([{ name: "Hex" }, { name: "Moon Lance" }]);
});

test.each([
  ["2d6 fire damage and 2d6 radiant damage", ["fire", "radiant"], "always"],
  ["", ["fire", "radiant"], "conditional"],
  ["3d8 radiant damage (if you are good) or 3d8 necrotic damage", ["radiant"], "conditional"],
  ["It is <b>radiant</b>, necrotic, or cold", ["radiant"], "conditional"],
  ["3d8 radiant damage, or half on a success", ["radiant"], "always"],
])("a spell described as %j, with the types %j, is radiant %s", (description, types, radiant) => {
  const modifiers = types.map((subType) => ({ type: "damage", subType }));
  const spells = { feat: [{ definition: { name: "Glow", level: 1, description, modifiers } }] };
  expect(importOne(beyondCharacter({ spells })).favourites).toEqual([{ name: "Glow", level: 1, radiant }]);
});

test("a domain's spells stop at the character's level, and are announced when the file does not name them", () => {
  const cleric = (classFeatures) => ({
    classes: [beyondClass("Cleric", 8, 3, { subclassDefinition: { name: "Lantern Domain", classFeatures } })],
  });
  const description =
    "<table><tr><td>1st</td><td><a>cure wounds</a></td></tr><tr><td>5th</td><td>daylight</td></tr></table>";
  expect(importOne(beyondCharacter(cleric([{ name: "Lantern Spells", description }])))).toMatchObject({
    favourites: [{ name: "Cure Wounds", level: 1 }],
    warnings: "",
  });
  expect(importOne(beyondCharacter(cleric([]))).warnings).toMatch(/always-prepared spells of "Lantern Domain"/);
});

test("a subclass that casts, temporary HP and Concentration come from either program", () => {
  const spellcasting = { progression: "third" };
  const items = [
    foundryClass("Monk", "d8", [5, 5, 5]),
    { name: "Way of Embers", type: "subclass", system: { classIdentifier: "monk", spellcasting } },
    { name: "Glow", type: "spell", system: { level: 1, properties: ["vocal", "concentration"] } },
  ];
  expect(importOne(foundryActor(items, { attributes: { hp: { temp: 7 } } }))).toMatchObject({
    classes: [{ name: "Paladin" }, { name: "Monk", caster: "third" }],
    favourites: [{ name: "Glow", concentration: true }],
    tempHp: 7,
  });
  const classes = [beyondClass("Rogue", 8, 3, { subclassDefinition: { name: "Shade", canCastSpells: true } })];
  expect(importOne(beyondCharacter({ classes })).classes).toEqual([{ name: "Rogue", level: 3, caster: "third" }]);
});

test("a list's summary of damage does not overrule the SRD, and its Radiant column does so only aloud", () => {
  expect(previewSpells(input("list-overrules-srd.csv")).spells).toEqual([
    { name: "Spirit Guardians", level: 3, school: "Conjuration" },
  ]);
  const list = "Name,Level,Radiant,Damage\nSpirit Guardians,3,yes,\nMoonbeam,2,no,\nGlow,1,,Radiant (...)";
  const { spells, warnings } = previewSpells(bytesOf(list));
  expect(spells.map(({ radiant }) => radiant)).toEqual(["conditional", "never", "conditional"]);
  expect(warnings.join()).toMatch(/Guardians: It is radiant only when.*Moonbeam: The list overrules the SRD/);
});

test("a stat block is marked as an NPC only for the DM, since a player may not add one", () => {
  const file = bytesOf(foundryActor([], {}, { type: "npc" }));
  const marked = (isDm) => previewCharacters(file, { ...DESTINATION, isDm }).characters[0].npc;
  expect([marked(true), marked(false)]).toEqual([true, undefined]);
});

test.each([
  ["40-12", 28, ""],
  ["40 − 12 + 3", 31, ""],
  ["about half", 40, 'Tam: "about half" in "hp" was not understood.'],
])("Roll20 hit points typed as %s", (current, hp, warning) => {
  const attribs = [
    { name: "class", current: "Monk" },
    { name: "hp", current, max: "36+4" },
  ];
  const tam = importOne({ name: "Tam", attribs });
  expect(tam).toMatchObject({ hp, maxHp: 40 });
  expect(
    tam.warnings
      .split("\n")
      .filter((line) => line.includes('"hp"'))
      .join(),
  ).toBe(warning);
});

test.each([
  ["Sculpt Spells", "<p>Your allies are spared.</p>", false],
  ["Tide Spells", "<p>You always have these prepared.</p>", true],
  ["Circle Spells", "", true],
])("a feature called %s is known by what it says", (name, description, warns) => {
  const classes = [beyondClass("Druid", 8, 3, { classFeatures: [{ definition: { name, description } }] })];
  expect(importOne(beyondCharacter({ classes })).warnings.includes("always-prepared")).toBe(warns);
});

const roll20 = (values) => ({
  name: "Tam",
  attribs: Object.entries(values).map(([name, current]) => ({ name, current })),
});
const MIXED = [beyondClass("Cleric", 8, 3), beyondClass("Warlock", 8, 3)];

test.each([
  [
    "D&D Beyond",
    beyondCharacter({ classes: MIXED, spellSlots: [{ level: 1, used: 2 }], pactMagic: [{ level: 2, used: 1 }] }),
    { 1: 2, pact: 1 },
    undefined,
  ],
  [
    "Foundry",
    foundryActor([], { spells: { spell1: { value: 1, override: 4 }, spell2: { value: 0 } } }),
    { 1: 3 },
    { 1: 1 },
  ],
  ["Roll20", roll20({ class: "Bard", base_level: 3, lvl1_slots_expended: 3, lvl2_slots_total: 3 }), { 1: 1 }, { 2: 1 }],
  [
    "Roll20, for a warlock",
    roll20({ class: "Warlock", base_level: 3, lvl2_slots_expended: 1, lvl2_slots_total: 2 }),
    { pact: 1 },
    undefined,
  ],
])("spent and extra slots come from %s", (_, file, used, extra) => {
  const { slotsUsed, extraSlots } = importOne(file);
  expect([slotsUsed, extraSlots]).toEqual([used, extra]);
});
