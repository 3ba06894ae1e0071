import { expect, test } from "vitest";
import { characterNamed } from "./party";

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
