import { expect, test } from "vitest";
import { CHALLENGE_RATINGS } from "@/lib/rules/incarnum/vile-foe";
import { srdFoes } from "./foes";

const find = (edition, name) => srdFoes(edition).find((foe) => foe.name === name);

test.each([
  ["2014", 46],
  ["2024", 57],
])("%s has %i vile foes, each with a Challenge Rating", (edition, count) => {
  expect(new Set(srdFoes(edition).map(({ name }) => name)).size).toBe(count);
  expect(srdFoes(edition).filter(({ cr }) => !CHALLENGE_RATINGS.includes(cr))).toEqual([]);
});

test("the package's mistakes are corrected", () => {
  expect(find("2014", "Bone Devil")).toEqual({ name: "Bone Devil", type: "fiend", cr: 9 });
  expect(find("2014", "Adult Blue Dracolich")).toBeUndefined();
});

test("2024 changes some creatures' types and adds a swarm", () => {
  expect([find("2014", "Oni"), find("2024", "Oni")?.type]).toEqual([undefined, "fiend"]);
  expect(find("2024", "Swarm of Crawling Claws")).toMatchObject({ type: "undead", cr: 3 });
});
