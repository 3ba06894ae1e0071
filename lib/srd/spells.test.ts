import { expect, test } from "vitest";
import { AUTHORS_RULES } from "@/lib/campaign/state";
import { BOOK_NAMES } from "@/lib/rules/incarnum/book-names";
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
  const holy = spells.filter((spell) => spell.level > 0 && holyReason(spell, { ...AUTHORS_RULES, edition }, false));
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

test.each([
  ["Bless", true, true],
  ["Spiritual Weapon", false, true],
  ["Barkskin", true, false],
  ["Hex", undefined, true],
  ["Fireball", false, false],
])("whether %s needs Concentration is %s in 2014 and %s in 2024", (name, ...needs) => {
  expect(["2014", "2024"].map((edition) => findSrdSpell(name, edition)?.concentration)).toEqual(needs);
});

test.each([
  ["Divination", ["cleric"], ["cleric", "druid", "wizard"]],
  ["Hunter's Mark", ["ranger"], ["ranger"]],
  ["Shatter", ["bard", "sorcerer", "warlock", "wizard"], ["bard", "sorcerer", "wizard"]],
  ["Divine Smite", undefined, ["paladin"]],
])("%s is on each edition's own class lists", (name, ...lists) => {
  expect(["2014", "2024"].map((edition) => findSrdSpell(name, edition)?.classes)).toEqual(lists);
});

test.each(["2014", "2024"])("every name from the books leads to a spell of the %s SRD", (edition) => {
  const names = srdSpells(edition).map(({ name }) => name);
  expect(Object.values(BOOK_NAMES).filter((name) => !names.includes(name))).toEqual([]);
});
