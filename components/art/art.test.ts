import { expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { CORRUPTION_ONLY, solo } from "@/test/support/table";
import { marksWalked } from "./road";
import { facetsOf, numbersOn, onSolid } from "./solids";

test.each([
  [4, 3],
  [6, 4],
  [8, 3],
  [10, 4],
  [12, 5],
  [20, 3],
])("a d%i has that many faces, each of %i corners, and the first faces the viewer", (sides, corners) => {
  const facets = facetsOf(sides);
  expect(facets.map((facet) => facet.corners.split(" ").length)).toEqual(Array(sides).fill(corners));
  expect(onSolid(facets[0])).toContain("matrix3d(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1)");
});

test.each([
  [6, 3],
  [12, 6],
  [20, 10],
])("a sketch of a d%i shows %i faces, which meet edge to edge", (sides, seen) => {
  const faces = facetsOf(sides).flatMap(({ sketch }) => (sketch ? [sketch.split(" ")] : []));
  const edges = faces.flatMap((face) => face.map((corner, index) => `${[corner, face.at(index - 1)].sort()}`));
  expect(faces).toHaveLength(seen);
  // Euler's formula holds only for a drawing in one piece, with no gaps.
  expect(new Set(faces.flat()).size - new Set(edges).size + seen).toBe(1);
});

test.each([6, 8, 10, 12, 20])("a d%i has each number once, the roll in front, and opposites that add up", (sides) => {
  const looks = facetsOf(sides).map(({ axes: [, , out] }) => out);
  for (let face = 1; face <= sides; face++) {
    const numbers = numbersOn(sides, face);
    expect([numbers[0], new Set(numbers).size]).toEqual([face, sides]);
    for (const [index, look] of looks.entries()) {
      const opposite = looks.findIndex((other) => other.every((part, axis) => Math.abs(part + look[axis]) < 0.01));
      expect(numbers[index] + numbers[opposite]).toBe(sides + 1);
    }
  }
});

test.each([2, 3, 4, 7, 100])("a d%i shows its roll in front too", (sides) => {
  for (let face = 1; face <= sides; face++) expect(numbersOn(sides, face)[0]).toBe(face);
});

test.each([
  [6, 15],
  [4, 6],
  [8, 28],
])("on a d%i every mark is one step along a road of %i, and the last is the Void", (maxIntegrity, of) => {
  const { table, characterId } = solo({}, CORRUPTION_ONLY);
  table.send({ type: "setRules", rules: { numbers: { maxIntegrity } } });
  for (let walked = 1; walked <= of; walked++) {
    table.send({ type: "markCorruption", characterId });
    const [character] = table.view(SPECTATOR).characters;
    expect([marksWalked(character), character.status]).toEqual([{ walked, of }, walked === of ? "void" : "active"]);
  }
});
