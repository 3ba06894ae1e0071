import { expect, test } from "vitest";
import { SPECTATOR } from "@/lib/campaign/state";
import { CORRUPTION_ONLY, solo } from "@/test/support/table";
import { marksWalked } from "./road";
import { facetsOf } from "./solids";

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
  expect(facets[0].turn).toBe("matrix3d(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1)");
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
