import { expect, test } from "vitest";
import { enqueue, timeOnScreen } from "./queue";

const banner = { kind: "banner", results: [{}] };
const possessed = { kind: "possessed", who: [] };
const words = { kind: "words", lines: ["x".repeat(400)] };

const queueOf = (entries) => entries.reduce((queue, moments, index) => enqueue(queue, index + 1, moments), []);
const timeToDrain = (queue) => queue.reduce((total, _, index) => total + timeOnScreen(queue.slice(index), false), 0);

test("an ordinary cast takes about a second, and less when another waits", () => {
  expect(timeOnScreen(queueOf([[banner]]), false)).toBe(1250);
  expect(timeOnScreen(queueOf([[banner], [banner]]), false)).toBe(800);
});

test("a banner behind another is still, and is read for longer than one that moves and is awaited", () => {
  const queue = queueOf([[banner], [banner], [banner, possessed], [banner]]);
  expect(queue.map(({ still }) => still)).toEqual([false, true, true, false, false]);
  expect(timeOnScreen(queue.slice(1), false)).toBe(700);
});

test("the moments of one entry do not hurry each other", () => {
  const pages = queueOf([Array(9).fill(words)]);
  expect(pages.map(({ hurried }) => hurried)).toEqual(Array(9).fill(false));
  expect(timeOnScreen(pages, false)).toBe(timeOnScreen(queueOf([[words]]), false));
});

test("a party of six that rolls at once is shown whole, and in order", () => {
  const queue = queueOf(Array(6).fill([banner]));
  expect(queue.map(({ version, hurried }) => [version, hurried])).toEqual([1, 2, 3, 4, 5, 6].map((n) => [n, false]));
});

test.each([
  ["casts", [banner]],
  ["Possessions", [banner, possessed]],
  ["gambles", [{ kind: "ordeal", result: { dice: [] } }, possessed]],
  ["speeches", [words, banner]],
])("a burst of 30 %s is over in five seconds", (_, moments) => {
  const queue = queueOf(Array(30).fill(moments));
  expect(timeToDrain(queue)).toBeLessThanOrEqual(5000);
  expect(queue.at(-1).version).toBe(30);
});

test("a Possession outlasts the casts and speeches that pile up behind it", () => {
  const queue = queueOf([[banner], [banner, possessed], ...Array(28).fill([words, banner])]);
  expect(queue.filter(({ moment }) => moment === possessed)).toHaveLength(1);
});

test("once a pile is gone, the next moment has its full time", () => {
  const last = queueOf(Array(30).fill([banner])).slice(-1);
  expect(enqueue(last, 31, [possessed]).at(-1).hurried).toBe(false);
});
