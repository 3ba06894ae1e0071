import fc from "fast-check";
import jsonPatch from "fast-json-patch";
import { expect, test } from "vitest";
import { applyPatch } from "./patch";

// Few keys, so that two documents overlap.
const key = fc.constantFrom("a", "b", "0", "", "~1/");
const { object } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, "x"), fc.array(tie("value")), tie("object")),
  object: fc.dictionary(key, tie("value"), { noNullPrototype: true }),
}));

test("the patch between any two documents turns the first into the second, and leaves the first alone", () => {
  fc.assert(
    fc.property(object, object, (from, to) => {
      const original = structuredClone(from);
      expect(applyPatch(from, jsonPatch.compare(from, to))).toStrictEqual(to);
      expect(from).toStrictEqual(original);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("what a patch does not touch keeps its identity", () => {
  const view = { characters: [{ incarnum: 100 }, { incarnum: 100 }], settings: {} };
  const next = applyPatch(view, [{ op: "replace", path: "/characters/0/incarnum", value: 87 }]);
  expect(next.characters[0]).toEqual({ incarnum: 87 });
  expect(next.characters[1]).toBe(view.characters[1]);
  expect(next.settings).toBe(view.settings);
});

test("a patch cannot reach a prototype", () => {
  applyPatch({}, [{ op: "add", path: "/__proto__/polluted", value: 1 }]);
  expect({}.polluted).toBeUndefined();
});

test.each([
  ["replace", "/list/1"],
  ["remove", "/missing"],
  ["add", "/missing/0"],
])("%s at %s does not fit", (op, path) => {
  expect(() => applyPatch({ list: [1] }, [{ op, path, value: 1 }])).toThrow("does not fit");
});
