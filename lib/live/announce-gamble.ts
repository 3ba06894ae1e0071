import type { CommandOf } from "@/lib/campaign/schema/commands";
import { callApi, type Pass } from "./transport";

/**
 * Tells the board that this cast is being weighed. Call the result if the player thinks better of it.
 * Nothing waits for either request, and a lost one costs only the show: the board forgets a gamble by itself.
 */
export function announceGamble(pass: Pass, cast: CommandOf<"cast">): () => void {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(cast) };
  const tell = (path: string): Promise<unknown> => callApi(pass, path, request).catch(() => null);
  const told = tell("/gamble");
  return () => void told.then(() => tell("/gamble/withdraw"));
}
