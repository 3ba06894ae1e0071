import { expect, test } from "vitest";
import { solo } from "@/test/support/table";
import { slotsOf } from "./slots";

const classesOf = (text) =>
  text.split(", ").map((each) => {
    const [name, level, caster] = each.split(" ");
    return { name, level: Number(level), ...(caster && { caster }) };
  });

test.each([
  ["Wizard 1", "2014", "2"],
  ["Wizard 5", "2014", "4 3 2"],
  ["Cleric 10", "2014", "4 3 3 3 2"],
  ["Bard 17", "2014", "4 3 3 3 2 1 1 1 1"],
  ["Druid 20", "2024", "4 3 3 3 3 2 2 1 1"],
  ["Paladin 1", "2014", ""],
  ["Paladin 1", "2024", "2"],
  ["Ranger 5", "2014", "4 2"],
  ["Paladin 5, Sorcerer 2", "2014", "4 3"],
  ["Paladin 5, Sorcerer 2", "2024", "4 3 2"],
  ["Fighter 7 third", "2014", "4 2"],
  ["Fighter 7 third, Wizard 1", "2014", "4 2"],
  ["Warlock 1", "2014", "1@1"],
  ["Warlock 11", "2014", "3@5"],
  ["Warlock 3, Paladin 3", "2014", "3 2@2"],
  ["Barbarian 9", "2024", ""],
])("%s in %s has %j", (classes, edition, expected) => {
  const slots = slotsOf({ classes: classesOf(classes) }, edition);
  expect(slots.map(({ key, level, max }) => (key === "pact" ? `${max}@${level}` : max)).join(" ")).toBe(expected);
});

test("a pact slot goes first and is back after a short rest, and having none left only warns", () => {
  const { table, characterId, now } = solo({ classes: classesOf("Warlock 1, Wizard 1") }, { slots: true });
  const cast = (more) => table.send({ type: "cast", characterId, level: 1, waived: true, ...more });
  cast({ slot: "none" });
  cast();
  expect(now().slotsUsed).toEqual({ pact: 1 });
  const lacking = [1, 2, 3].map(() => cast().events.some(({ type }) => type === "noSlot"));
  expect([lacking, now().slotsUsed]).toEqual([[false, false, true], { pact: 1, 1: 2 }]);
  for (const type of ["startShortRest", "endShortRest"]) table.send({ type });
  expect(now().slotsUsed).toEqual({ 1: 2 });
  table.send({ type: "longRest" });
  expect(now().slotsUsed).toEqual({});
});

test("a slot from an item is spent like any other, outlasts a new level, and goes with an undo", () => {
  const { table, characterId, now } = solo({ classes: classesOf("Wizard 1"), slotsUsed: { 1: 2 } }, { slots: true });
  const counts = () => slotsOf(now(), "2014").map(({ left, max }) => `${left}/${max}`);
  const edit = (sheet) => table.send({ type: "editCharacter", characterId, sheet });
  edit({ extraSlots: { 1: 1, pact: 1 } });
  expect(counts()).toEqual(["1/3"]);
  table.send({ type: "cast", characterId, level: 1, waived: true });
  edit({ classes: classesOf("Wizard 2") });
  expect(counts()).toEqual(["1/4"]);
  table.send({ type: "undo", version: edit({ extraSlots: { 2: 1 } }).version });
  expect(counts()).toEqual(["1/4"]);
});
