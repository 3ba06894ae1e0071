import { expect, test } from "vitest";
import { withLevel } from "./casting";
import { likeliestFirst } from "./spell-order";

const details = { fumbled: true };
const ready = (name, level) => ({ level, spell: name && { name, level }, details });

test.each([
  ["a higher level upcasts", ready("Fireball", 3), 5, { level: 5, spell: { name: "Fireball", level: 3 }, details }],
  ["a lower level is another cast", ready("Fireball", 3), 1, { level: 1, spell: null, details: {} }],
  ["a cantrip is never upcast", ready("Fire Bolt", 0), 3, { level: 3, spell: null, details: {} }],
  ["a corrected level keeps what was chosen", ready(null, 2), 1, { level: 1, spell: null, details }],
  ["nothing carries over from no cast", null, 2, { level: 2, spell: null, details: {} }],
])("%s", (_, casting, level, expected) => {
  expect(withLevel(casting, level)).toEqual(expected);
});

test("a level 3 cleric is offered their own spells first, and those within reach before the rest", () => {
  const spells = [
    { name: "Shield", level: 1, classes: ["wizard"] },
    { name: "Flame Strike", level: 5, classes: ["cleric"] },
    { name: "Guidance", level: 0, classes: ["cleric", "druid"] },
    { name: "Aid", level: 2, classes: ["cleric"] },
    { name: "Bless", level: 1, classes: ["cleric", "paladin"] },
  ];
  const ordered = likeliestFirst(spells, { classes: [{ name: "Cleric", level: 3 }] }, "2014");
  expect(ordered.map(({ name }) => name)).toEqual(["Bless", "Aid", "Guidance", "Flame Strike", "Shield"]);
});
