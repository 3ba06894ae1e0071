import { expect, test } from "vitest";
import { pollInterval } from "./follow";

const every = (role, socketUp = true, reach = "ok") => pollInterval({ reach, view: { role } }, socketUp);

test("an idle table of eight asks at most 0.15 times a second", () => {
  const screens = ["dm", "spectator", ...Array(6).fill("player")];
  expect(screens.reduce((rate, role) => rate + 1000 / every(role), 0)).toBeLessThanOrEqual(0.15);
});

test("a screen that may be stale asks every few seconds, and one that is shut out still asks", () => {
  expect([every("player", false), every("player", true, "offline"), every("player", false, "deleted")]).toEqual([
    2500, 2500, 15_000,
  ]);
});
