import { describe, expect, test } from "vitest";
import { beyondCharacter, beyondClass, importOne, beyondModifier as modifier } from "../fixtures/files";

const read = (fields) => importOne(beyondCharacter(fields));
const feat = (...modifiers) => ({ modifiers: { feat: modifiers } });
const carried = (granted, state) => ({ inventory: [{ definition: { id: 9, grantedModifiers: [granted] }, ...state }] });
const features = (...entries) => entries.map(([id, requiredLevel]) => ({ definition: { id, requiredLevel } }));

test("a character's totals are worked out", () => {
  const fields = { ...feat(modifier("proficiency", "wisdom-saving-throws")), removedHitPoints: 8 };
  expect(read({ ...fields, conditions: [{ id: 11 }, { id: 4, level: 3 }] })).toEqual({
    name: "Odo",
    classes: [{ name: "Cleric", level: 5 }],
    hitDice: { d8: 5 },
    hitDiceSpent: {},
    abilities: { str: 10, dex: 12, con: 14, int: 8, wis: 16, cha: 13 },
    saves: { str: 0, dex: 1, con: 2, int: -1, wis: 6, cha: 1 },
    maxHp: 38,
    hp: 30,
    exhaustion: 3,
    magic: "divine",
    favourites: [],
    warnings: "",
  });
});

describe("a WIS of 16", () => {
  const increase = (value, rest) => modifier("bonus", "wisdom-score", value, rest);
  const initial = (id) => [{ definition: { id, categories: [{ tagName: "__INITIAL_ASI" }] } }];
  const species = { race: { racialTraits: initial(1) }, modifiers: { race: [increase(2, { componentId: 1 })] } };
  test.each([
    ["stops at 20", 20, feat(increase(6))],
    ["passes a raised maximum", 22, feat(increase(8), modifier("bonus", "ability-score-maximum", 2, { statId: 5 }))],
    ["passes a maximum raised in a note", 24, feat(increase(9, { restriction: "Maximum of 24" }))],
    ["takes the other modifier above the maximum", 21, { ...feat(increase(6)), bonusStats: [{ id: 5, value: 1 }] }],
    ["is raised by an item", 19, carried(modifier("set", "wisdom-score", 19), { equipped: true })],
    ["is not lowered by an item", 16, carried(modifier("set", "wisdom-score", 12), { equipped: true })],
    ["yields to an override", 7, { ...feat(increase(2)), overrideStats: [{ id: 5, value: 7 }] }],
    ["takes a species' increase", 18, species],
    ["loses that to a 2024 background", 16, { ...species, feats: initial(2) }],
  ])("%s", (_, expected, fields) => {
    expect(read(fields).abilities.wis).toBe(expected);
  });
});

describe("a CON save of +2", () => {
  const cloak = modifier("bonus", "saving-throws", 1, { requiresAttunement: true, componentId: 9 });
  const custom = (...pairs) => ({ characterValues: pairs.map(([typeId, value]) => ({ typeId, value, valueId: "3" })) });
  test.each([
    ["an attuned cloak", 3, { ...carried(cloak, { equipped: true, isAttuned: true }), modifiers: { item: [cloak] } }],
    ["a cloak not attuned", 2, carried(cloak, { equipped: true })],
    ["a stowed cloak", 2, { ...carried(cloak, { isAttuned: true }), modifiers: { item: [cloak] } }],
    ["an aura from WIS", 5, feat(modifier("bonus", "saving-throws", null, { statId: 5 }))],
    ["an aura from a poor INT", 3, feat(modifier("bonus", "saving-throws", null, { statId: 4 }))],
    ["a bonus against poison only", 2, feat(modifier("bonus", "saving-throws", 2, { restriction: "against poison" }))],
    ["proficiency in every save", 5, feat(modifier("proficiency", "saving-throws"))],
    ["custom bonuses and proficiency", 8, custom([39, 1], [40, 2], [41, 3])],
    ["a custom override", 0, custom([38, 0], [39, 1])],
  ])("with %s is %i", (_, expected, fields) => {
    expect(read(fields).saves.con).toBe(expected);
  });
});

test("a second class gives its dice and its own per-level hit points, but no saves and no later features", () => {
  const classes = [
    beyondClass("Sorcerer", 6, 2, { hitDiceUsed: 1, classFeatures: features([1, 1], [2, 1], [3, 14]) }),
    beyondClass("Fighter", 10, 3, { isStartingClass: true, classFeatures: features([4, 1]) }),
  ];
  const granted = [
    modifier("proficiency", "charisma-saving-throws", null, { componentId: 1, availableToMulticlass: false }),
    modifier("bonus", "hit-points-per-level", 1, { componentId: 2 }),
    modifier("bonus", "saving-throws", 9, { componentId: 3 }),
    modifier("proficiency", "constitution-saving-throws", null, { componentId: 4, availableToMulticlass: false }),
  ];
  expect(read({ classes, modifiers: { class: granted } })).toMatchObject({
    classes: [{ name: "Fighter" }, { name: "Sorcerer" }],
    hitDice: { d10: 3, d6: 2 },
    hitDiceSpent: { d6: 1 },
    saves: { con: 5, cha: 1 },
    maxHp: 10 + 2 * 6 + 2 * 4 + 5 * 2 + 2,
  });
});

test.each([
  ["rolled", 41, { preferences: { hitPointType: 2 }, baseHitPoints: 31 }],
  ["with Tough and a bonus", 51, { ...feat(modifier("bonus", "hit-points-per-level", 2)), bonusHitPoints: 3 }],
  ["with a potion", 38, carried(modifier("bonus", "hit-points", 2), { equipped: true })],
  ["overridden", 60, { overrideHitPoints: 60, bonusHitPoints: 3 }],
])("hit points %s are %i", (_, expected, fields) => {
  expect(read(fields).maxHp).toBe(expected);
});

test("spells come once each, and only radiant damage makes one radiant", () => {
  const spell = (name, ...modifiers) => ({ definition: { name, level: 3, modifiers } });
  const radiant = (type, restriction = "") => modifier(type, "radiant", null, { restriction });
  const classSpells = [{ spells: [spell("Dawnfall", radiant("damage")), spell("Ward", radiant("resistance"))] }];
  const shroud = spell("Shroud", radiant("damage", "Your choice"), modifier("damage", "cold"));
  expect(read({ classSpells, spells: { item: null, feat: [spell("Dawnfall"), shroud] } }).favourites).toEqual([
    { name: "Dawnfall", level: 3, radiant: "always" },
    { name: "Shroud", level: 3, radiant: "conditional" },
    { name: "Ward", level: 3 },
  ]);
});
