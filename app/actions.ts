"use server";

import { headers } from "next/headers";
import { requireDm, requireSeat } from "@/lib/campaign/seats/permissions";
import { type Named, partyToClaim } from "@/lib/campaign/seats/seat-access";
import { isDemo } from "@/lib/protocol/demo";
import { seatPath } from "@/lib/protocol/screens";
import type { Result, SeatKind } from "@/lib/protocol/wire";
import { visit } from "@/lib/server/access";
import { createCampaignOnce, deleteCampaign } from "@/lib/server/campaigns/campaigns";
import { createDemo } from "@/lib/server/campaigns/demo";
import { requireStarterInBrowser } from "@/lib/server/campaigns/may-start";
import { attempt } from "@/lib/server/http/results";
import { cookieCaller, forgetSeat, heldSeats, keepSeat } from "@/lib/server/http/seat-cookies";
import { joinInBrowser } from "@/lib/server/seats/browser-seat";
import { type Knock, knockOf } from "@/lib/server/seats/devices";

// Every argument here is whatever a browser chose to send. The functions behind them parse it with zod.

/** Keeps the seat in a cookie, and gives the page to go to. */
async function sitDown(kind: SeatKind, { campaignId, token }: { campaignId: string; token: string }): Promise<string> {
  await keepSeat(kind, campaignId, token);
  return seatPath(kind, campaignId);
}

/** `key` makes a repeat harmless. */
async function starter(passphrase: unknown, key?: string): Promise<Knock> {
  return { ...(await requireStarterInBrowser(await headers(), passphrase)), key };
}

export async function startCampaign(input: unknown, passphrase?: unknown, key?: string): Promise<Result<string>> {
  return attempt(async () => sitDown("dm", await createCampaignOnce(input, await starter(passphrase, key))));
}

/** Deletes this browser's demo. */
export async function endDemo(): Promise<void> {
  for (const seat of (await heldSeats()).filter(({ campaignId }) => isDemo(campaignId))) {
    // It may have been swept away already.
    if (seat.kind === "dm") await attempt(() => deleteCampaign(seat));
    await forgetSeat(seat.kind, seat.campaignId);
  }
}

/** A browser has one demo, in which it holds both the DM's seat and a player's. */
export async function startDemo(passphrase?: unknown): Promise<Result<string>> {
  return attempt(async () => {
    const knock = await starter(passphrase);
    await endDemo();
    const { dm, player } = await createDemo(knock);
    await sitDown("dm", dm);
    await sitDown("player", player);
    return "/demo";
  });
}

/** Takes a seat by any code, with a new character or a claim if `input` has one. `key` makes a repeat harmless. */
export async function takeSeat(input: unknown, key: string): Promise<Result<string>> {
  return attempt(async () => {
    const { role, campaignId, token } = await joinInBrowser(input, knockOf(await headers(), key));
    return role === "spectator" ? `/board/${token}` : seatPath(role, campaignId);
  });
}

/** Whom this player could ask for. Unlike their view, it has those who arrived while the board was frozen. */
export async function listParty(campaignId: string): Promise<Result<Named[]>> {
  return attempt(async () => {
    const { state, viewer } = await visit(await cookieCaller("player", campaignId));
    requireSeat(viewer);
    return partyToClaim(state);
  });
}

/** Comes before an import, whose requests then get in by this browser's cookie. */
export async function givePassphrase(passphrase?: unknown): Promise<Result<void>> {
  return attempt(async () => void (await starter(passphrase)));
}

/** An import arrives through the API in parts, and its last reply holds the new DM seat. */
export async function keepImportedSeat(campaignId: string, token: string): Promise<Result<string>> {
  return attempt(async () => {
    requireDm((await visit({ campaignId, token })).viewer);
    return sitDown("dm", { campaignId, token });
  });
}
