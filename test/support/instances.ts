import { AsyncLocalStorage } from "node:async_hooks";

// The app keeps all that it remembers under one global. Scoping it lets one process stand in for several.

const current = new AsyncLocalStorage<Instance>();

/** An app process with a memory of its own, which starts empty. */
export class Instance {
  memory: unknown;
  killed = false;

  run<Value>(work: () => Value): Value {
    return current.run(this, work);
  }
}

export const runningInstance = (): Instance | undefined => current.getStore();

const outside = new Instance();
Object.defineProperty(globalThis, "incarnumMemory", {
  configurable: true,
  get: () => (runningInstance() ?? outside).memory,
  set: (memory) => Object.assign(runningInstance() ?? outside, { memory }),
});
