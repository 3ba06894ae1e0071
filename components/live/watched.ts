import { replaceEqualDeep } from "@tanstack/react-query";
import type { Store } from "@/lib/live/surroundings";

export interface Watched<Value> extends Store<Value> {
  watch(listener: () => void): () => void;
}

/** A value that lives outside React, in the form that `useSyncExternalStore` takes. */
export function watched<Value>(first: Value): Watched<Value> {
  let value = first;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      // Whatever has not changed stays the same object, and so is not drawn again.
      value = replaceEqualDeep(value, next);
      for (const listener of listeners) queueMicrotask(listener);
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
