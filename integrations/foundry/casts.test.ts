import { expect, test } from "vitest";
import { castOf } from "./casts";

/** How long each lasts, and the activities that dnd5e marks as taking a slot. A star is one that takes no action. */
const SPELLS = {
  "Hunter's Mark": ["concentration", "utility", "damage*"],
  "Flaming Sphere": ["concentration", "summon", "save"],
  "Call Lightning": ["concentration", "save", "damage"],
  "Wall of Fire": ["concentration", "save", "save"],
  "Control Water": ["concentration", "save", "utility"],
  "Delayed Blast Fireball": ["concentration", "save", "damage"],
  Grease: ["minute", "save", "save*"],
  "Guardian of Faith": ["hour", "summon", "save"],
  "Meld into Stone": ["hour", "damage", "damage"],
  "Acid Arrow": ["inst", "attack", "damage"],
  "Divine Smite": ["inst", "damage", "damage"],
};

test.each([
  ["Hunter's Mark", 0, false, "a cast"],
  ["Hunter's Mark", 1, true, "nothing"],
  ["Hunter's Mark", 1, false, "nothing"],
  ["Flaming Sphere", 1, true, "nothing"],
  ["Call Lightning", 0, false, "a cast"],
  ["Call Lightning", 0, true, "a question"],
  ["Call Lightning", 1, true, "nothing"],
  ["Wall of Fire", 1, false, "a cast"],
  ["Wall of Fire", 1, true, "a question"],
  ["Control Water", 1, true, "a question"],
  ["Delayed Blast Fireball", 1, false, "a question"],
  ["Grease", 1, false, "nothing"],
  ["Guardian of Faith", 1, false, "a question"],
  ["Meld into Stone", 1, false, "a question"],
  ["Acid Arrow", 1, false, "a question"],
  ["Divine Smite", 1, false, "a cast"],
])("%s, activity %i with its slot spent (concentrating on it: %s), is %s", (name, index, concentrating, expected) => {
  const [units, ...types] = SPELLS[name];
  const system = { level: 1, duration: { units }, properties: new Set<string>([units]), activities: [] };
  const item = { id: name, name, type: "spell", flags: {}, system };
  system.activities = types.map((type, place) => ({
    id: String(place),
    type: type.replace("*", ""),
    activation: type.endsWith("*") ? { type: "special", override: true } : { type: "action" },
    item,
    requiresSpellSlot: true,
    consumption: { spellSlot: true },
  }));
  const cast = castOf(system.activities[index], { consume: { spellSlot: true } }, concentrating, String);
  expect(cast ? (cast.certain ? "a cast" : "a question") : "nothing").toBe(expected);
});
