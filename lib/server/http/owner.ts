import "server-only";
import { Refusal } from "@/lib/refusal";
import { host } from "@/lib/server/config";
import { digest } from "@/lib/server/secrets";
import type { HeaderSource } from "./origins";
import { holdsProof, keepProof } from "./proofs";

/** Whether this browser has opened the launcher's secret address. Being on loopback is not enough: so is a proxy. */
export function isOwnersBrowser(headers: HeaderSource): boolean {
  const secret = host()?.ownerSecret;
  return !!secret && holdsProof(headers, "owner", secret);
}

export function requireOwner(headers: HeaderSource): void {
  if (isOwnersBrowser(headers)) return;
  const message = "Only the server's owner may do this. Open the address that Incarnum printed as it started.";
  throw new Refusal("not_owner", message, 403);
}

/** Makes this browser the owner's, and says whether the secret was right. */
export async function becomeOwner(given: string): Promise<boolean> {
  const secret = host()?.ownerSecret;
  if (!secret || digest(given) !== digest(secret)) return false;
  await keepProof("owner", secret);
  return true;
}
