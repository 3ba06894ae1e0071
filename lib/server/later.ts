import "server-only";
import { after } from "next/server";
import { isRefusal } from "@/lib/refusal";
import { host } from "./config";

/** Starts work that nobody waits for, and whose failure fails nothing else. */
export function later(work: () => Promise<unknown>): void {
  // A failed database call has been logged already.
  const run = (): Promise<unknown> => work().catch((error: unknown) => isRefusal(error) || console.error(error));
  // The launcher's process stays alive. A serverless host freezes an instance after its response, unless asked not to.
  if (host()) setImmediate(run);
  else after(run);
}
