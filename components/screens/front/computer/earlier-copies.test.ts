import { expect, test } from "vitest";
import { earlierCopies } from "./earlier-copies";

const fell = (version, more = {}) => ({ id: "fell", name: "The Fell", version, ...more });

test("a campaign is offered once for each state that a backup holds whole", () => {
  const held = [[fell(9, { damage: "torn" })], [fell(7, { name: "Renamed" })], null, [fell(7)], [fell(2)]];
  const [{ name, copies }, ...others] = earlierCopies(held.map((campaigns, index) => ({ name: index, campaigns })));
  expect([name, others]).toEqual(["Renamed", []]);
  expect(copies).toMatchObject([
    { backup: 1, version: 7 },
    { backup: 4, version: 2 },
  ]);
});
