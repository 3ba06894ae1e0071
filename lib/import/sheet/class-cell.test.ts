import { expect, test } from "vitest";
import { readClasses } from "./class-cell";

function read(cell, levels) {
  const warnings = [];
  const classes = readClasses(cell, levels, (message) => warnings.push(message));
  return [classes.map(({ name, level }) => `${name} ${level}`).join(", "), warnings.join()];
}

test.each([
  "Fighter 5|Warlock 2",
  "fighter5/warlock2",
  "Fighter (5), Warlock (2)",
  "5 Fighter 2 Warlock",
  "Fighter/Warlock 5/2",
  "Ftr 5 + Lock 2",
  "Level 5 Fighter and Level 2 Warlock",
  "5th-level Fighter; 2nd-level Warlock",
  "Fighter (Battle Master/Champion) 5\nHexblade Warlock (2024) 2",
])("%j is a Fighter 5 and Warlock 2", (cell) => {
  expect(read(cell, [])).toEqual(["Fighter 5, Warlock 2", ""]);
});

test.each([
  ["Life Cleric", [4], "Cleric 4", /^$/],
  ["Fighter/Warlock", [5, 2], "Fighter 5, Warlock 2", /^$/],
  ["Fighter/Warlock 2", [7], "Fighter 5, Warlock 2", /^$/],
  ["Rouge 3 / Blood Hunter 2", [], "Rogue 3, Blood Hunter 2", /^$/],
  ["War Mage", [3], "War Mage 3", /^$/],
  ["Fighter/Warlock", [7], "Fighter 4, Warlock 3", /is a guess/],
  ["Bard", [], "Bard 1", /is a guess/],
  ["Bard 4", [5], "Bard 4", /level given is 5/],
  ["Cleric / Life Domain", [4], "Cleric 4", /"Life Domain" was taken for a subclass/],
  ["Cleric, Life Domain 4", [], "Cleric 4", /subclass/],
  ["Fighter 3 Mystic 2", [], "Fighter 3", /more levels than classes/],
  ["12", [], "", /not understood/],
])("%j at level %j is %j", (cell, levels, classes, warning) => {
  expect(read(cell, levels)).toEqual([classes, expect.stringMatching(warning)]);
});
