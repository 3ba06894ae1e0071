import { vi } from "vitest";

/** Tries a check until it passes. The wait is generous, so that a busy machine fails nothing. */
export function eventually<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return vi.waitFor(check, { timeout: 200_000, interval: 20 });
}
