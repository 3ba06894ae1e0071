"use server";

import { headers } from "next/headers";
import type { Computer } from "@/lib/protocol/host";
import { seatPath } from "@/lib/protocol/screens";
import type { Result } from "@/lib/protocol/wire";
import { bringBack } from "@/lib/server/computer/bring-back";
import { asOwner, backupsOf } from "@/lib/server/computer/owned";
import { attempt } from "@/lib/server/http/results";
import { keepSeat } from "@/lib/server/http/seat-cookies";
import { joinInBrowser } from "@/lib/server/seats/browser-seat";
import { knockOf } from "@/lib/server/seats/devices";
import { load } from "@/lib/server/store/store";

// Any page can call any action, so each of these checks for the owner's browser itself.

function forOwner<Value>(work: (computer: Computer) => Value | Promise<Value>): Promise<Result<Value>> {
  return attempt(async () => asOwner(await headers(), work));
}

/** Seats this browser as the campaign's DM, as its recovery link would. Gives the page to go to. */
export async function openAsDm(campaignId: string): Promise<Result<string>> {
  return forOwner(async () => {
    const { recovery } = (await load(campaignId)).state.links;
    await joinInBrowser({ code: recovery }, knockOf(await headers()));
    return seatPath("dm", campaignId);
  });
}

export async function bringCampaignBack(backup: string, campaignId: string): Promise<Result<string>> {
  return forOwner(async (computer) => {
    const created = await bringBack(backupsOf(computer), backup, campaignId, knockOf(await headers()));
    await keepSeat("dm", created.campaignId, created.token);
    return seatPath("dm", created.campaignId);
  });
}

export async function backUpNow(): Promise<Result<boolean>> {
  return forOwner((computer) => backupsOf(computer).take());
}

export async function lookInBackup(backup: string): Promise<Result<void>> {
  return forOwner((computer) => backupsOf(computer).open(backup));
}

export async function runDoctor(): Promise<Result<Awaited<ReturnType<Computer["examine"]>>>> {
  return forOwner((computer) => computer.examine());
}

export async function openTunnel(): Promise<Result<void>> {
  return forOwner(({ tunnel }) => tunnel.open());
}

export async function closeTunnel(): Promise<Result<void>> {
  return forOwner(({ tunnel }) => tunnel.close());
}

export async function quit(): Promise<Result<void>> {
  return forOwner((computer) => computer.quit());
}
