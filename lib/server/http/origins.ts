import "server-only";
import ipaddr from "ipaddr.js";
import { Refusal } from "@/lib/refusal";
import { originForOthers, publicOrigin } from "@/lib/server/config";

export type HeaderSource = Pick<Headers, "get">;

/** The launcher and Vercel both overwrite this header, so a caller cannot choose it. */
export function addressOf(headers: HeaderSource): string {
  const address = headers.get("x-real-ip") ?? "";
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  // Every home has a whole IPv6 network, and could make each guess from a new address in it.
  return String(parsed.kind() === "ipv6" ? ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`) : parsed);
}

/** The address that this request came to. */
export function ownOrigin(headers: HeaderSource): string {
  return `${headers.get("x-forwarded-proto") === "https" ? "https" : "http"}://${headers.get("host") ?? "localhost"}`;
}

export function shareOrigin(headers: HeaderSource): string {
  return originForOthers(ownOrigin(headers));
}

export function isOwnPage(headers: HeaderSource): boolean {
  const origin = headers.get("origin") ?? "";
  const [name, published] = [URL.canParse(origin) && new URL(origin).host, publicOrigin()];
  // Under the public name the scheme counts too: a plain http page there could be anyone's.
  return published && name === new URL(published).host ? origin === published : name === headers.get("host");
}

/** A browser attaches cookies to requests from other sites too, so a cookie alone must not change anything. */
export function checkOrigin(headers: HeaderSource): void {
  if (isOwnPage(headers)) return;
  throw new Refusal("wrong_origin", "This request came from another site, so it was refused.", 403);
}
