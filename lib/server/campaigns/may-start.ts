import "server-only";
import { unescape as percentDecode } from "node:querystring";
import { PASSPHRASE_HEADER } from "@/lib/protocol/events";
import type { StartNeeds } from "@/lib/protocol/screens";
import { Refusal } from "@/lib/refusal";
import { anyoneMayStart, chosenPassphrase, host, publicOrigin } from "@/lib/server/config";
import { isOwnersBrowser } from "@/lib/server/http/owner";
import { holdsProof, keepProof } from "@/lib/server/http/proofs";
import { spend } from "@/lib/server/rate-limits";
import { type Knock, knockOf } from "@/lib/server/seats/devices";
import { digest } from "@/lib/server/secrets";

/** The operator's, or on a laptop the one that the launcher made. */
function passphrase(): string | undefined {
  return (chosenPassphrase() ?? host()?.madePassphrase)?.normalize();
}

/**
 * Only the launcher overwrites this header, so without one it is not believed. Once the server is set up to be reached
 * from afar, a plain proxy may be what is on loopback.
 */
function isLocalProgram(headers: Headers): boolean {
  if (!host()?.ownerSecret || headers.get("x-incarnum-local") !== "true") return false;
  const tunnel = host()?.computer?.tunnel.status().state;
  return !chosenPassphrase() && !publicOrigin() && tunnel !== "opening" && tunnel !== "open";
}

/** What this caller still lacks to start or import a campaign. */
export function startNeeds(headers: Headers): StartNeeds {
  if (anyoneMayStart() || isOwnersBrowser(headers) || isLocalProgram(headers)) return "nothing";
  const wanted = passphrase();
  if (!wanted) return "setUp";
  return holdsProof(headers, "passphrase", wanted) ? "nothing" : "passphrase";
}

/** Gives the passphrase if it was needed. A wrong one counts as a wrong code does, and past that limit all must wait. */
async function checkStarter(headers: Headers, given: unknown): Promise<string | undefined> {
  if (startNeeds(headers) === "nothing") return undefined;
  const wanted = passphrase();
  if (!wanted) {
    const message = "Nobody may start a campaign here until its operator sets INCARNUM_PASSPHRASE, or INCARNUM_OPEN=1.";
    throw new Refusal("starting_closed", message, 403);
  }
  if (typeof given !== "string" || !given.trim()) {
    throw new Refusal("passphrase_needed", "This server needs a passphrase to start a campaign. Ask its owner.", 403);
  }
  const right = digest(given.trim().normalize()) === digest(wanted);
  await spend("guess", knockOf(headers).address, right ? 0 : 1);
  if (!right) throw new Refusal("wrong_passphrase", "That is not this server's passphrase.", 403);
  return wanted;
}

/** Who is starting a campaign through the API. Ask before reading the body, so that a stranger causes no work. */
export async function requireStarter({ headers }: Request): Promise<Knock> {
  await checkStarter(headers, percentDecode(headers.get(PASSPHRASE_HEADER) ?? ""));
  return knockOf(headers);
}

/** The same for a page, whose browser is then not asked for the passphrase again. */
export async function requireStarterInBrowser(headers: Headers, typed: unknown): Promise<Knock> {
  const proven = await checkStarter(headers, typed);
  if (proven) await keepProof("passphrase", proven);
  return knockOf(headers);
}
