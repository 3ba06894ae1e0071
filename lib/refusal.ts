/** How a failure reaches an HTTP caller. 409, the default, means that the rules said no. */
export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 429 | 503 | 507;

/** A named "no", written for the person at the table. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: string,
    message: string,
    readonly status: RefusalStatus = 409,
    readonly details?: Record<string, unknown>,
  ) {
    super(message);
  }
}

/** By name, since Next bundles this class more than once and `instanceof` would miss the other copies. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

/** Rules say why not as a value, so that a disabled button and the server give the same reason. */
export function refuseIf(reason: Refusal | null): void {
  if (reason) throw reason;
}

/** Runs `work`, and returns a refusal that it throws. Any other error is a fault, and is thrown on. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}
