import type { Store } from "@/lib/live/surroundings";

export function memoryStore<Value>(first: Value): Store<Value> {
  let held = first;
  return {
    get: () => held,
    set(value) {
      held = value;
    },
  };
}
