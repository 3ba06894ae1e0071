export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
}

/** The clock, the network and chance. The simulation gives its own. */
export interface Surroundings {
  now(): number;
  /** Gives a way to call it off. */
  after(ms: number, run: () => void): () => void;
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Letters, digits and hyphens that nobody else will come up with. */
  newKey(): string;
}

export const BROWSER: Surroundings = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  fetch: (url, init) => fetch(url, init),
  // Plain http has no crypto.randomUUID.
  newKey: () => crypto.getRandomValues(new Uint32Array(4)).join("-"),
};
