import { useState } from "react";

export interface ValueChange<Value> {
  from: Value;
  /** Counts changes, as a key that restarts an animation. */
  count: number;
}

/** The latest change seen since mounting, so that a reload replays nothing. */
export function useChange<Value>(value: Value): ValueChange<Value> | null {
  const [seen, setSeen] = useState({ value, from: value, count: 0 });
  if (seen.value !== value) setSeen({ value, from: seen.value, count: seen.count + 1 });
  return seen.count > 0 ? seen : null;
}
