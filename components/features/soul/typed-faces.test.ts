import { expect, test } from "vitest";
import { afterKeystroke, boxFor, readFaces } from "./typed-faces";

const STRAIN = [boxFor(1, 20), boxFor(3, 6)];

test.each([
  [["", " "], undefined],
  [
    ["9", "15"],
    [9, { total: 15 }],
  ],
  [
    ["9", "6 5 4"],
    [9, 6, 5, 4],
  ],
  [
    ["9", "6+5+4"],
    [9, 6, 5, 4],
  ],
  [
    ["9", "6, 5, 4"],
    [9, 6, 5, 4],
  ],
  [
    ["20", "654"],
    [20, 6, 5, 4],
  ],
  [
    ["９", "１５"],
    [9, { total: 15 }],
  ],
  [["9", ""], "Type the 3d6 too, or empty every box and the app will roll."],
  [["21", "15"], "A d20 shows 1 to 20, not 21."],
  [["1 2", "15"], "d20: type one number."],
  [["-3", "15"], "d20: type only the numbers on the dice."],
  [["9", "19"], "3d6 totals 3 to 18, not 19."],
  [["9", "6 5"], "3d6: type 3 faces or their total."],
  [["9", "674"], "A d6 shows 1 to 6, not 7."],
])("a Strain save typed as %j", (texts, faces) => {
  expect(readFaces(STRAIN, texts)).toEqual(faces);
});

test("two digits for two dice are a total, since 12 could be either", () => {
  expect(readFaces([boxFor(2, 6)], ["12"])).toEqual([{ total: 12 }]);
  expect(readFaces([boxFor(2, 6)], ["34"])).toBe("2d6 totals 2 to 12, not 34. For the faces, type 3.4");
  expect(readFaces([boxFor(2, 6)], ["3.4"])).toEqual([3, 4]);
});

test.each([
  [20, "7", "7", ""],
  [20, "1", "1", null],
  [20, "16", "16", ""],
  [20, "01", "01", ""],
  [20, "1.", "1", ""],
  [20, "2", "2", null],
  [20, "20", "20", ""],
  [20, "26", "2", "6"],
  [4, "3", "3", ""],
  [4, "7", "7", null],
])("on a d%i, typing %j keeps %j and goes on with %j", (sides, text, kept, passed) => {
  expect(afterKeystroke(boxFor(1, sides), text)).toEqual({ kept, passed });
});
