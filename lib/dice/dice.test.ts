import { describe, expect, test } from "vitest";
import { diceFor, randomDice, recordingDice, typedDice } from "./dice";

function counting() {
  let next = 0;
  return randomDice(() => ++next);
}

describe("typed dice", () => {
  test("faces are taken in order, and a total stands for a whole group", () => {
    const dice = typedDice([17, 1, 2, 6, { total: 11 }, { total: 4 }]);
    expect(dice.roll(1, 20, "a")).toEqual({ count: 1, sides: 20, faces: [17], total: 17, typed: true });
    expect(dice.roll(3, 6, "b")).toMatchObject({ faces: [1, 2, 6], total: 9 });
    expect(dice.roll(3, 6, "c")).toMatchObject({ faces: [], total: 11 });
    expect(dice.roll(1, 4, "d")).toMatchObject({ faces: [4], total: 4 });
  });

  test.each([
    [[0, 1, 1], "A d6 shows 1 to 6, not 0."],
    [[1, 1, 7], "A d6 shows 1 to 6, not 7."],
    [[{ total: 2 }], "3d6 totals 3 to 18, not 2."],
    [[{ total: 19 }], "3d6 totals 3 to 18, not 19."],
    [[4, 4], "Too few typed dice"],
    [[4, { total: 8 }], "Too few typed dice"],
  ])("%j is no roll of 3d6", (faces, message) => {
    expect(() => typedDice(faces).roll(3, 6, "loss")).toThrow(message);
  });

  test("leftover faces are refused only if something was rolled", () => {
    const dice = typedDice([3, 4]);
    expect(() => dice.finish()).not.toThrow();
    dice.roll(1, 8, "a");
    expect(() => dice.finish()).toThrow("this roll takes 1, and 2 were given");
  });
});

describe("recorded dice", () => {
  test("a second run repeats earlier rolls by purpose, and rolls only what is new", () => {
    const source = counting();
    const rolls = {};
    const first = recordingDice(source, rolls);
    first.roll(1, 20, "save");
    first.roll(3, 6, "loss");
    const second = recordingDice(source, rolls);
    expect(second.roll(1, 4, "Bless").faces).toEqual([5]);
    expect(second.roll(3, 6, "loss").faces).toEqual([2, 3, 4]);
    expect(Object.keys(rolls)).toHaveLength(3);
  });

  test("a group that grows or shrinks keeps the dice that fell", () => {
    const [source, rolls] = [counting(), {}];
    recordingDice(source, rolls).roll(2, 6, "loss");
    expect([3, 1, 4].map((count) => recordingDice(source, rolls).roll(count, 6, "loss").faces)).toEqual([
      [1, 2, 3],
      [1],
      [1, 2, 3, 4],
    ]);
  });

  test("two rollers with the same purpose get their own dice", () => {
    const dice = recordingDice(counting(), {});
    expect(["a", "b"].map((roller) => diceFor(roller, dice).roll(1, 20, "save").total)).toEqual([1, 2]);
  });
});
