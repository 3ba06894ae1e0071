"use server";

import { headers } from "next/headers";
import { requireDm } from "@/lib/campaign/permissions";
import { newCharacterSchema } from "@/lib/campaign/schema/character";
import type { Command } from "@/lib/campaign/schema/commands";
import { parse } from "@/lib/campaign/schema/parse";
import { seatPath } from "@/lib/protocol/screens";
import type { Reply, Result, SeatKind } from "@/lib/protocol/wire";
import { createCampaign } from "@/lib/server/campaigns/campaigns";
import { createDemo } from "@/lib/server/campaigns/demo";
import { runCommand } from "@/lib/server/commit/run-command";
import { addressOf } from "@/lib/server/http/origins";
import { attempt } from "@/lib/server/http/results";
import { visit } from "@/lib/server/seats/access";
import { cookieCaller, keepSeat } from "@/lib/server/seats/seat-cookies";
import { join } from "@/lib/server/seats/seating";

// Every argument here is whatever a browser chose to send. The functions behind them parse it with zod.

export async function sendCommand(
  campaignId: string,
  seat: SeatKind,
  command: Command,
  key: string,
): Promise<Result<Reply>> {
  return attempt(async () => runCommand(await cookieCaller(seat, campaignId), command, key));
}

/** Keeps the seat in a cookie, and gives the page to go to. */
async function sitDown(kind: SeatKind, { campaignId, token }: { campaignId: string; token: string }): Promise<string> {
  await keepSeat(kind, campaignId, token);
  return seatPath(kind, campaignId);
}

export async function startCampaign(input: unknown): Promise<Result<string>> {
  return attempt(async () => sitDown("dm", await createCampaign(input, addressOf(await headers()))));
}

export async function startDemo(): Promise<Result<string>> {
  return attempt(async () => sitDown("dm", await createDemo(addressOf(await headers()))));
}

export async function takeSeat(input: unknown): Promise<Result<string>> {
  return attempt(async () => {
    const joined = await join(input, addressOf(await headers()));
    return joined.role === "spectator" ? `/board/${joined.token}` : sitDown(joined.role, joined);
  });
}

/** A new player's seat and character in one step. The sheet is checked first, so a bad one leaves no empty seat. */
export async function joinAsNewCharacter(code: string, sheet: unknown): Promise<Result<string>> {
  return attempt(async () => {
    const character = parse(newCharacterSchema, sheet);
    const joined = await join({ code, name: character.name }, addressOf(await headers()));
    await runCommand(joined, { type: "addCharacter", character });
    return sitDown("player", joined);
  });
}

/** An import arrives through the API in parts, and its last reply holds the new DM seat. */
export async function keepImportedSeat(campaignId: string, token: string): Promise<Result<string>> {
  return attempt(async () => {
    requireDm((await visit({ campaignId, token })).viewer);
    return sitDown("dm", { campaignId, token });
  });
}
