import { expect, test } from "vitest";
import { characterNamed, characterOf } from "./party";

const PARTY = ["Wren", "Brak Stonefist", "Ann Lee", "Ann Vex", "Ann", "Odo", "odo"].map((name) => ({ id: name, name }));

test.each([
  ["Wren Ashdown", "Wren"],
  ["BRAK", "Brak Stonefist"],
  ["Ann", "Ann"],
  ["Ann  Vex", "Ann Vex"],
  ["Wrenna", undefined],
  ["Odo", undefined],
  ["?", undefined],
])("the actor %j plays %j", (actor, character) => {
  expect(characterNamed(actor, PARTY)?.name).toBe(character);
});

test.each([
  ["Ann", false, "Ann"],
  ["Brak", false, undefined],
  ["Brak", true, undefined],
  ["Ann Vex", false, undefined],
  ["The Wanderer", false, undefined],
  ["The Wanderer", true, "Ann"],
])("Ann's player casts as the actor %j (assigned to them: %s), which Strains %j", (name, isAssigned, character) => {
  const [ann, ...others] = ["Ann", "Ann Vex", "Brak"].map((name) => ({ id: name, name }));
  const actor = { id: "actor", name, type: "character", system: {} };
  const seating = { characters: [ann], others, pairing: { characterId: "Ann" } };
  expect(characterOf(seating, actor, isAssigned ? actor : null)?.name).toBe(character);
});
