import { expect, test } from "vitest";
import { holyReason } from "@/lib/rules/incarnum/holy";
import { findSrdSpell, srdSpells } from "./spells";

const HOLY_IN_BOTH = [
  ...["Divine Favor", "Divine Word", "Faithful Hound", "Flame Strike", "Guardian of Faith"],
  ...["Guiding Bolt", "Holy Aura", "Moonbeam", "Sunbeam", "Sunburst"],
];

test.each([
  ["2014", 319, ["Branding Smite"]],
  ["2024", 339, ["Conjure Celestial", "Divine Smite", "Shining Smite"]],
])("%s has %i spells in eight schools, and its own Holy ones", (edition, count, ownHoly) => {
  const spells = srdSpells(edition);
  expect(spells).toHaveLength(count);
  expect(new Set(spells.map(({ school }) => school)).size).toBe(8);
  const holy = spells.filter((spell) => spell.level > 0 && holyReason(spell, edition, false));
  expect(holy.map(({ name }) => name)).toEqual([...HOLY_IN_BOTH, ...ownHoly].sort());
});

test.each([
  ["revivify", "necromancy", "necromancy"],
  ["MASS  heal", "evocation", "abjuration"],
  ["Feeblemind", "enchantment", undefined],
  ["Befuddlement", undefined, "enchantment"],
  ["dragon’s breath", undefined, "transmutation"],
])("%s is %s in 2014 and %s in 2024", (name, before, after) => {
  expect([findSrdSpell(name, "2014")?.school, findSrdSpell(name, "2024")?.school]).toEqual([before, after]);
});
