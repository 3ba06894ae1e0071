import { describe, expect, test } from "vitest";
import { bytesOf, DESTINATION, foundryActor, foundryClass, importOne } from "../fixtures/files";
import { previewCharacters } from "../preview";

const SAVE = "system.bonuses.abilities.save";
const effect = (key, value, rest = {}, mode = 2) => ({
  name: "Boon",
  transfer: true,
  changes: [{ key, value, mode }],
  ...rest,
});
const item = (effects, system = {}, type = "equipment") => ({ _id: "ring", name: "Ring", type, system, effects });
const conSave = (...parts) => importOne(foundryActor(...parts)).saves.con;

test("a modern actor's totals are worked out", () => {
  expect(importOne(foundryActor())).toEqual({
    name: "Maren",
    classes: [{ name: "Paladin", level: 3 }],
    hitDice: { d10: 3 },
    hitDiceSpent: {},
    abilities: { str: 16, dex: 8, con: 14, int: 10, wis: 12, cha: 17 },
    saves: { str: 3, dex: -1, con: 2, int: 0, wis: 3, cha: 5 },
    maxHp: 27,
    hp: 20,
    exhaustion: 0,
    magic: "divine",
    favourites: [],
    warnings: "",
  });
});

test("a class with no level is a guess, which an update does not take", () => {
  const actor = foundryActor([foundryClass("Wizard", "d6", [], { levels: undefined })]);
  const [{ stated, partial }] = previewCharacters(bytesOf(actor), DESTINATION).details;
  expect(stated).toEqual({ abilities: importOne(actor).abilities, saves: {} });
  expect(partial.classes).toEqual([{ name: "Paladin", level: 3 }, { name: "Wizard" }]);
});

test("an actor from before dnd5e 2.0 keeps its data elsewhere, and its numbers as text", () => {
  const actor = {
    name: "Old Bran",
    type: "character",
    data: {
      abilities: { con: { value: "16", proficient: 1, save: 99 } },
      attributes: { hp: { value: 9, max: "40" }, exhaustion: 2 },
      details: { level: 1 },
    },
    items: [{ name: "Fighter", type: "class", data: { levels: 5, hitDice: "d10", hitDiceUsed: 2 } }],
    effects: [effect("data.bonuses.abilities.save", "+1")],
  };
  const read = importOne(actor);
  expect(read).toMatchObject({ hitDice: { d10: 5 }, hitDiceSpent: { d10: 2 }, maxHp: 40, hp: 9, exhaustion: 2 });
  expect(read.saves.con).toBe(7);
  expect(read.warnings).toMatch(/no WIS score/);
});

test("a multiclass leads with its original class, and levels without hit points take the average", () => {
  const wizard = foundryClass("Magier", "d6", [], { identifier: "wizard", levels: 2, advancement: [] });
  const read = importOne(foundryActor([wizard], { details: { originalClass: "Magier" } }));
  expect(read.classes.map(({ name }) => name)).toEqual(["Wizard", "Paladin"]);
  expect(read).toMatchObject({ hitDice: { d10: 3, d6: 2 }, maxHp: 27 + 8 + 6, saves: { wis: 4 } });
  expect(read.warnings).toMatch(/"Wizard" have no hit points/);
});

test("hit points take bonuses and a CON set by an item, and each level gives at least 1", () => {
  const attributes = { hp: { max: null, bonuses: { level: "1", overall: "@classes.paladin.levels" } } };
  const amulet = item([
    effect("system.abilities.con.value", "19", {}, 4),
    effect("system.attributes.hp.bonuses.level", "2"),
  ]);
  expect(importOne(foundryActor([amulet], { attributes })).maxHp).toBe(21 + 3 * 4 + 3 * 3 + 3);
  expect(importOne(foundryActor([], { abilities: { con: { value: 1 } } })).maxHp).toBe(5 + 1 + 1);
});

describe("effects", () => {
  test.each([
    ["worn", 3, item([effect(SAVE, "+1")], { equipped: true })],
    ["attuned", 3, item([effect(SAVE, "1")], { attunement: "required", attuned: true })],
    ["attuned, as a number", 3, item([effect(SAVE, "1")], { attunement: 2 })],
    ["stowed", 2, item([effect(SAVE, "1")], { equipped: false })],
    ["not attuned", 2, item([effect(SAVE, "1")], { attunement: "required" })],
    ["not attuned, as a number", 2, item([effect(SAVE, "1")], { attunement: 1 })],
    ["disabled", 2, item([effect(SAVE, "1", { disabled: true })])],
    ["meant for a target", 2, item([effect(SAVE, "1", { transfer: false })])],
    ["an enchantment", 2, item([effect(SAVE, "1", { type: "enchantment" })])],
    ["an aura", 5, item([effect(SAVE, "max(1, @abilities.cha.mod)")], {}, "feat")],
    ["one save's bonus", 4, item([effect("system.abilities.con.bonuses.save", "@prof")])],
    ["a proficiency", 4, item([effect("system.abilities.con.proficient", "1", {}, 4)])],
    ["Diamond Soul", 4, item([effect("flags.dnd5e.diamondSoul", "true", {}, 5)])],
    [
      "in Foundry 14's form",
      0,
      item([
        {
          transfer: true,
          system: { changes: [{ key: "system.rolls.ability.save.bonus", type: "subtract", value: 2 }] },
        },
      ]),
    ],
  ])("%s gives a CON save of %i", (_, expected, source) => {
    expect(conSave([source])).toBe(expected);
  });

  test("a copy on the actor counts once, and only while its item is in use", () => {
    const copy = (rest) => ({
      effects: [effect(SAVE, "1", { origin: "Actor.a.Item.ring", transfer: false, ...rest })],
    });
    const ring = (equipped) => [item([effect(SAVE, "1")], { equipped })];
    expect(conSave(ring(true), {}, copy())).toBe(3);
    expect(conSave(ring(true), {}, copy({ name: "Renamed" }))).toBe(3);
    expect(conSave(ring(true), {}, copy({ origin: "Item.lost" }))).toBe(3);
    expect(conSave(ring(true), {}, copy({ disabled: true }))).toBe(2);
    expect(conSave(ring(false), {}, copy())).toBe(2);
  });

  test("an override comes after an addition, whatever their order in the file", () => {
    const effects = [effect("system.abilities.str.value", "21", {}, 5), effect("system.abilities.str.value", "2")];
    expect(importOne(foundryActor([item(effects)])).abilities.str).toBe(21);
  });

  test.each([
    [effect(SAVE, "1", { name: "Warding Bond", duration: { seconds: 3600 } }), 2, /temporary effect "Warding Bond"/],
    [effect(SAVE, "1d4 + 1[luck]"), 3, /dice in "1d4/],
    [effect(SAVE, "@scale.monk.die"), 2, /could not be worked out/],
    [effect(SAVE, "constructor.constructor('return 9')()"), 2, /could not be worked out/],
  ])("what is left out is named: %#", (active, expected, warning) => {
    const read = importOne(foundryActor([], {}, { effects: [active] }));
    expect(read.saves.con).toBe(expected);
    expect(read.warnings).toMatch(warning);
  });
});

test("Exhaustion comes from its effect, and a lethal level is named", () => {
  const effects = [{ statuses: ["exhaustion"], flags: { dnd5e: { exhaustionLevel: 6 } } }];
  const read = importOne(foundryActor([], {}, { effects }));
  expect(read.exhaustion).toBe(5);
  expect(read.warnings).toMatch(/is death/);
});

test("an NPC takes its proficiency from its CR and its Hit Dice from its formula", () => {
  const system = { attributes: { hp: { max: 99, formula: "18d8 + 18" } }, details: { cr: 12 } };
  const read = importOne(foundryActor([], system, { type: "npc", items: [] }));
  expect(read).toMatchObject({ hitDice: { d8: 18 }, maxHp: 99, saves: { wis: 5 } });
});

test("spells are marked radiant only where the SRD does not know them", () => {
  const spell = (name, level, system = {}, effects = []) => ({
    name,
    type: "spell",
    system: { level, ...system },
    effects,
  });
  const deals = (...parts) => ({ activities: { a: { damage: { parts: parts.map((types) => ({ types })) } } } });
  const spells = [
    spell("Guiding Bolt", 1, deals(["radiant"])),
    spell("Guiding Bolt (Legacy)", 1),
    spell("Find Steed", 2, deals(["radiant"])),
    spell("Ash Shroud", 3, deals(["radiant", "cold"])),
    spell("Pale Fire", 3, deals(["fire"], ["radiant"])),
    spell("Old Dawn", 5, { damage: { parts: [["4d10", "radiant"]] } }),
    spell("War Mantle", 5, {}, [effect("system.bonuses.mwak.damage", "1d4[radiant]", { transfer: false })]),
    spell("Rime", 6, deals(["cold"])),
  ];
  expect(importOne(foundryActor(spells)).favourites).toEqual([
    { name: "Guiding Bolt", level: 1 },
    { name: "Find Steed", level: 2 },
    { name: "Ash Shroud", level: 3, radiant: "conditional" },
    { name: "Pale Fire", level: 3, radiant: "always" },
    { name: "Old Dawn", level: 5, radiant: "always" },
    { name: "War Mantle", level: 5, radiant: "always" },
    { name: "Rime", level: 6 },
  ]);
});
