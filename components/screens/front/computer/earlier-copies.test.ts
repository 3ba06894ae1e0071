import { expect, test } from "vitest";
import { earlierCopies, likeliest } from "./earlier-copies";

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

test("the copy offered first is not the campaign as it is now, unless there is no other", () => {
  const copies = [{ version: 7 }, { version: 2 }];
  expect([7, 9, undefined].map((now) => likeliest({ copies }, now).version)).toEqual([2, 7, 7]);
  expect(likeliest({ copies: [{ version: 7 }] }, 7).version).toBe(7);
});
