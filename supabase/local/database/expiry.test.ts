import { expect, test } from "vitest";
import { expiredBackups } from "./expiry";
import { stamp } from "./stamps";

const whole = (id) => ({ id, name: id, version: 1 });
const damaged = (id) => ({ ...whole(id), damage: "its log has 0 of 1 entries" });

/** Ten backups on each of 20 days of play, a week apart, last taken first. Gives the numbers of those that stay. */
function kept(noteOf) {
  const all = Array.from({ length: 200 }, (_, number) => ({
    name: stamp(new Date(Date.UTC(2020, 0, 1 + 7 * Math.floor(number / 10), number % 10))),
    note: { number, campaigns: [whole("fell")], damage: [], ...noteOf(number) },
  })).reverse();
  const expired = expiredBackups(all);
  return all.filter((backup) => !expired.includes(backup)).map(({ note }) => note.number);
}

const USUAL = [199, 198, 197, 196, 195, 194, 193, 192, 189, 179, 169, 159, 149, 139, 129, 119, 109, 99, 89, 79, 69];
const beyondTheUsual = (noteOf) => kept(noteOf).filter((number) => !USUAL.includes(number));

test("the latest 8 backups are kept, and the last of each of 14 days of play", () => {
  expect(kept(() => ({}))).toEqual(USUAL);
});

test("the last whole copy of a damaged campaign stays, however old", () => {
  const harmed = (number) => ({ campaigns: [whole("fell"), number > 4 ? damaged("moor") : whole("moor")] });
  expect(beyondTheUsual(harmed)).toEqual([4]);
  expect(beyondTheUsual((number) => ({ damage: number > 6 ? ["The database is damaged."] : [] }))).toEqual([6]);
});

test("the last copy of a deleted campaign stays for the 14 days, and at most 8 do", () => {
  const deletedAfter = (last) => (number) => ({
    campaigns: [whole("fell"), ...(number > last ? [] : [whole("moor")])],
  });
  expect(beyondTheUsual(deletedAfter(104))).toEqual([104]);
  expect(beyondTheUsual(deletedAfter(54))).toEqual([]);
  expect(kept((number) => ({ campaigns: [whole(`demo ${number}`)] })).length).toBeLessThanOrEqual(USUAL.length + 8);
});

test("the backup from before the last upgrade stays", () => {
  expect(beyondTheUsual((number) => ({ beforeUpgrade: number === 2 || number === 33 }))).toEqual([33]);
});
