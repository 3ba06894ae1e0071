import type { Change } from "./wire";

/** RFC 6902's add, remove and replace. */
export type Operation = NonNullable<Change["patch"]>[number];

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

function hasPlaceFor(node: Branch, key: string, op: Operation["op"]): boolean {
  return op === "add" ? !Array.isArray(node) || Number(key) <= node.length : Object.hasOwn(node, key);
}

function edited(node: unknown, [key = "", ...rest]: string[], operation: Operation): unknown {
  const op = rest.length > 0 ? "replace" : operation.op;
  if (!isBranch(node) || !hasPlaceFor(node, key, op)) throw new Error("The patch does not fit.");

  const value = rest.length > 0 ? edited(node[key], rest, operation) : operation.value;
  if (Array.isArray(node)) {
    const index = Number(key);
    return [
      ...node.slice(0, index),
      ...(op === "remove" ? [] : [value]),
      ...node.slice(op === "add" ? index : index + 1),
    ];
  }
  const copy = { ...node, [key]: value };
  if (op === "remove") delete copy[key];
  return copy;
}

/** Copies only the objects on a changed path, so the rest keep their identity. Throws if a path is not there. */
export function applyPatch<Value>(document: Value, patch: Operation[]): Value {
  return patch.reduce((now, operation) => {
    const [, ...keys] = operation.path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return edited(now, keys, operation) as Value;
  }, document);
}
