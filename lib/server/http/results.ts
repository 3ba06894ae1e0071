import "server-only";
import type { Result } from "@/lib/protocol/wire";
import { isRefusal } from "@/lib/refusal";

/** Turns a thrown refusal into a value. Anything else is a fault: it is logged, and its text stays on the server. */
export async function attempt<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (isRefusal(error)) {
      const { status, code, message, details } = error;
      return { ok: false, status, error: { code, message, ...(details && { details }) } };
    }
    console.error(error);
    return { ok: false, status: 500, error: { code: "fault", message: "Something went wrong on the server." } };
  }
}
