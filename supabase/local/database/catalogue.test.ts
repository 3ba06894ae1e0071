import { expect, test } from "vitest";
import { lastTakenFirst } from "./catalogue";

/** Each backup is its year, how many entries it holds, and its number if it has one. It is now 2030. */
function order(...backups) {
  const byDate = backups.map(([year, version, number]) => ({
    name: `${year}-01-01T00-00-00Z.tar.gz`,
    note: { number, campaigns: [{ id: "fell", name: "The Fell", version }], damage: [] },
  }));
  return lastTakenFirst(byDate, new Date("2030-06-01")).map(({ name }) => Number(name.slice(0, 4)));
}

test("numbers order backups, whatever their dates", () => {
  expect(order([2099, 1, 1], [2029, 6, 2], [2001, 3, 3])).toEqual([2001, 2029, 2099]);
  expect(order([2029, 9], [2028, 8], [2001, 10, 1])).toEqual([2001, 2029, 2028]);
});

test("an earlier release's backup that is dated in the future is placed by what it holds", () => {
  expect(order([2099, 1], [2029, 6])).toEqual([2029, 2099]);
  expect(order([2099, 5], [2098, 4], [2029, 6], [2028, 2])).toEqual([2029, 2099, 2098, 2028]);
  expect(order([2099, 7], [2029, 6])).toEqual([2099, 2029]);
  // After a restore, the later backup holds less.
  expect(order([2029, 2], [2028, 6])).toEqual([2029, 2028]);
});
