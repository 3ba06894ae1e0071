import { expect, test } from "vitest";
import { CHALLENGE_RATINGS } from "@/lib/rules/incarnum/vile-foe";
import { srdFoes } from "./foes";

const find = (edition, name) => srdFoes(edition).foes.find((foe) => foe.name === name);

test.each([
  ["2014", 46],
  ["2024", 57],
])("%s has %i vile foes, each with a Challenge Rating", (edition, count) => {
  expect(new Set(srdFoes(edition).foes.map(({ name }) => name)).size).toBe(count);
  expect(srdFoes(edition).foes.filter(({ cr }) => !CHALLENGE_RATINGS.includes(cr))).toEqual([]);
});

test("the package's mistakes are corrected", () => {
  expect(find("2014", "Bone Devil")).toEqual({ name: "Bone Devil", type: "fiend", cr: 9 });
  expect(find("2014", "Adult Blue Dracolich")).toBeUndefined();
});

test("2024 changes some creatures' types and adds a swarm", () => {
  expect([find("2014", "Oni"), find("2024", "Oni")?.type]).toEqual([undefined, "fiend"]);
  expect(find("2024", "Swarm of Crawling Claws")).toMatchObject({ type: "undead", cr: 3 });
});

test("the other types are listed apart, and no creature is in both lists", () => {
  const other = (edition, name) => srdFoes(edition).otherFoes.find((foe) => foe.name === name);
  expect(other("2014", "Green Hag")).toEqual({ name: "Green Hag", type: "fey", cr: 3 });
  expect(other("2014", "Swarm of Rats")?.type).toBe("beast");
  expect([other("2014", "Oni")?.type, other("2024", "Oni")]).toEqual(["giant", undefined]);
});

test.each([
  ["Werewolf", "humanoid", "monstrosity"],
  ["Giant Eagle", "beast", "celestial"],
  ["Goblin", "humanoid", undefined],
  ["Goblin Warrior", undefined, "fey"],
])("each edition has its own %s, or none", (name, ...types) => {
  const typeIn = (edition) => srdFoes(edition).otherFoes.find((foe) => foe.name === name)?.type;
  expect([typeIn("2014"), typeIn("2024")]).toEqual(types);
});
