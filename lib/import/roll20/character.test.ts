import { expect, test } from "vitest";
import { importOne, input } from "../fixtures/files";

/** A value, or [current, max]. */
function roll20(attributes) {
  const attribs = Object.entries(attributes).map(([name, value]) => {
    const [current, max = ""] = [value].flat();
    return { name, current, max };
  });
  return { schema_version: 3, type: "character", character: { name: "Wren", attribs, abilities: [] } };
}

test("a bare export gives its class, Hit Dice and stored save", () => {
  expect(importOne(input("roll20.json"))).toMatchObject({
    name: "Ilse Varn",
    classes: [{ name: "Bard", level: 3 }],
    hitDice: { d8: 3 },
    abilities: { cha: 16 },
    saves: { cha: 5, dex: 2 },
    warnings: expect.stringMatching(/no score for STR, DEX, CON, INT, WIS/),
  });
});

test("a multiclass sheet gives its ticked classes, wounds and spells", () => {
  const file = roll20({
    ...{ class: "Fighter", base_level: "5", arcane_fighter: "1", level: 7 },
    ...{ multiclass1_flag: "1", multiclass1: "wizard", multiclass1_lvl: "2" },
    ...{ multiclass2_flag: "0", multiclass2: "bard", multiclass2_lvl: "1" },
    ...{ constitution_base: "13", constitution: 15, constitution_save_bonus: 6 },
    ...{ hp: ["31", "56"], hp_temp: "4", hit_dice: [5, 7], exhaustion_level: "1" },
    "repeating_spell-cantrip_-Lp_a_spellname": "Light",
    "repeating_spell-3_-Lp_b_spellname": "Grave Mantle",
    "repeating_spell-3_-Lp_b_spelldamagetype": "Radiant or Necrotic",
    "repeating_spell-3_-Lp_b_spellconcentration": "{{concentration=1}}",
  });
  expect(importOne(file)).toMatchObject({
    classes: [
      { name: "Fighter", level: 5, caster: "third" },
      { name: "Wizard", level: 2 },
    ],
    ...{ hitDice: { d10: 5, d6: 2 }, hitDiceSpent: { d10: 2 }, abilities: { con: 15 }, saves: { con: 6 } },
    ...{ hp: 31, maxHp: 56, tempHp: 4, exhaustion: 1 },
    favourites: [
      { name: "Light", level: 0 },
      { name: "Grave Mantle", level: 3, radiant: "conditional", concentration: true },
    ],
  });
});

test("an NPC's stat block is marked as one", () => {
  const file = roll20({
    npc: "1",
    class: "Artificer",
    wisdom: 14,
    npc_wis_save: 5,
    hp: ["", 27],
    npc_hpformula: "5d8+5",
  });
  expect(importOne(file)).toMatchObject({ npc: true, classes: [], hitDice: { d8: 5 }, saves: { wis: 5 }, hp: 27 });
});

test("another game's sheet is refused by name", () => {
  expect(() => importOne(roll20({ sanity: 60 }))).toThrow(/"Wren" has no class or ability scores from Roll20's 2014/);
});
