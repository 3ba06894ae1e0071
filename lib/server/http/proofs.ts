import "server-only";
import { createHmac } from "node:crypto";
import { parseCookie } from "cookie";
import { project } from "@/lib/server/config";
import { digest } from "@/lib/server/secrets";
import { type HeaderSource, isOwnPage } from "./origins";
import { keepCookie } from "./seat-cookies";

// A proof is a cookie which shows that a browser once gave a secret. It does not hold the secret, and ends with it.

type Kind = "owner" | "passphrase";

function proofOf(kind: Kind, secret: string): { name: string; value: string } {
  const sign = (text: string): string => createHmac("sha256", project().secretKey).update(text).digest("hex");
  // Cookies ignore the port, so two servers on one computer need different names.
  return { name: `incarnum_${kind}_${sign("cookie name").slice(0, 8)}`, value: sign(`${kind} proof ${secret}`) };
}

export function keepProof(kind: Kind, secret: string): Promise<void> {
  const { name, value } = proofOf(kind, secret);
  return keepCookie(name, value);
}

/** A browser also sends the cookie for a page on another port, so the page must be ours. */
export function holdsProof(headers: HeaderSource, kind: Kind, secret: string): boolean {
  const { name, value } = proofOf(kind, secret);
  const held = parseCookie(headers.get("cookie") ?? "")[name] ?? "";
  return digest(held) === digest(value) && (headers.get("origin") === null || isOwnPage(headers));
}
