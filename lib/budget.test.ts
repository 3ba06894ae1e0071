import { expect, test } from "vitest";
import { Budget, countWork } from "./budget";

test("runs add up, work outside them is free, and the unit past the limit throws", () => {
  const budget = new Budget(10);
  budget.run(() => countWork(4));
  countWork(1000);
  budget.run(() => countWork(6));
  expect(() => budget.run(() => countWork(1))).toThrow("over 10 units");
  countWork(1000);
  expect(budget.spent).toBe(11);
});

test("a larger budget inside another is no way round it", () => {
  const [outer, inner] = [new Budget(10), new Budget(100)];
  expect(() => outer.run(() => inner.run(() => countWork(11)))).toThrow("over 10 units");
  expect([outer.spent, inner.spent]).toEqual([11, 11]);
});
