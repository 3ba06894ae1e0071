import "server-only";
import { unescape as percentDecode } from "node:querystring";
import { PASSPHRASE_HEADER } from "@/lib/protocol/events";
import { Refusal } from "@/lib/refusal";
import { passphrase } from "@/lib/server/config";
import { spend } from "@/lib/server/rate-limits";
import { digest } from "@/lib/server/secrets";

export function passphraseOf(request: Request): string {
  return percentDecode(request.headers.get(PASSPHRASE_HEADER) ?? "");
}

/** A wrong one counts as a wrong code does, and past that limit even the right one must wait. */
export async function requirePassphrase(address: string, given: unknown): Promise<void> {
  const wanted = passphrase();
  if (!wanted) return;
  if (typeof given !== "string" || !given.trim()) {
    throw new Refusal("passphrase_needed", "This server needs a passphrase to start a campaign. Ask its owner.", 403);
  }
  const right = digest(given.trim().normalize()) === digest(wanted.normalize());
  await spend("guess", address, right ? 0 : 1);
  if (!right) throw new Refusal("wrong_passphrase", "That is not this server's passphrase.", 403);
}
