import { existsIn, immutableJSONPatch, type JSONPatchDocument, parseJSONPointer } from "immutable-json-patch";
import type { Change } from "./wire";

/** RFC 6902's add, remove and replace. */
export type PatchStep = NonNullable<Change["patch"]>[number];

/** What the patch does not touch keeps its identity. Throws if a path is not there, which the library would let pass. */
export function applyPatch<Value>(document: Value, patch: PatchStep[]): Value {
  return immutableJSONPatch<Value>(document, patch as JSONPatchDocument, {
    before(now, { op, path }) {
      const keys = parseJSONPointer(path);
      if (!existsIn(now, op === "add" ? keys.slice(0, -1) : keys)) throw new Error("The patch does not fit.");
      return {};
    },
  });
}
