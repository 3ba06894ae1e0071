import "server-only";
import { cookies, headers } from "next/headers";
import type { SeatKind } from "@/lib/protocol/wire";
import type { Caller } from "@/lib/server/access";

/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function cookieName(kind: SeatKind, campaignId: string): string {
  return `incarnum_${kind}_${campaignId}`;
}

export async function keepCookie(name: string, value: string): Promise<void> {
  // Phones on the LAN use plain http, where a Secure cookie would be dropped.
  const secure = (await headers()).get("origin")?.startsWith("https:") ?? false;
  const options = { httpOnly: true, sameSite: "lax", secure, path: "/", maxAge: COOKIE_SECONDS } as const;
  (await cookies()).set(name, value, options);
}

export function keepSeat(kind: SeatKind, campaignId: string, token: string): Promise<void> {
  return keepCookie(cookieName(kind, campaignId), token);
}

export async function forgetSeat(kind: SeatKind, campaignId: string): Promise<void> {
  (await cookies()).delete(cookieName(kind, campaignId));
}

export async function cookieCaller(kind: SeatKind, campaignId: string): Promise<Caller> {
  return { campaignId, token: await heldToken(kind, campaignId) };
}

export async function heldToken(kind: SeatKind, campaignId: string): Promise<string | undefined> {
  return (await cookies()).get(cookieName(kind, campaignId))?.value;
}

export async function heldSeats(): Promise<(Caller & { kind: SeatKind })[]> {
  return (await cookies()).getAll().flatMap(({ name, value }) => {
    const [, kind, campaignId] = /^incarnum_(dm|player)_(.+)$/.exec(name) ?? [];
    return campaignId && value ? [{ kind: kind as SeatKind, campaignId, token: value }] : [];
  });
}
