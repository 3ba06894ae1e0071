import "server-only";
import { headers } from "next/headers";
import { cache } from "react";
import { SPECTATOR } from "@/lib/campaign/state";
import { isDemo } from "@/lib/protocol/demo";
import { LOG_TAIL } from "@/lib/protocol/limits";
import type { HeldSeat, OpenDemo, Opening } from "@/lib/protocol/screens";
import type { Result, SeatKind } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { type Visit, visit } from "@/lib/server/access";
import { addressOf } from "@/lib/server/http/origins";
import { attempt } from "@/lib/server/http/results";
import { cookieCaller, heldSeats } from "@/lib/server/http/seat-cookies";
import { openInvitation } from "@/lib/server/seats/invitations";
import { termsOf } from "@/lib/words/terms";
import { logPage, snapshot } from "./reads";

async function opening(found: Visit): Promise<Opening> {
  const { entries, until } = await logPage(found, Math.max(0, found.version - LOG_TAIL), LOG_TAIL);
  return { ...snapshot(found), entries, logTo: until };
}

/** Read once for a request, however many parts of the page ask. */
export const seatedVisit: (kind: SeatKind, campaignId: string) => Promise<Result<Visit>> = cache((kind, campaignId) =>
  attempt(async () => visit(await cookieCaller(kind, campaignId))),
);

export async function openSeat(kind: SeatKind, campaignId: string): Promise<Result<Opening>> {
  const found = await seatedVisit(kind, campaignId);
  return found.ok ? attempt(() => opening(found.value)) : found;
}

/** Only looks. Chat apps fetch a link to preview it, so taking a seat is always a POST. */
export function lookAtLink(code: string): Promise<Result<Awaited<ReturnType<typeof openInvitation>>>> {
  return attempt(async () => openInvitation(code, addressOf(await headers())));
}

export async function openBoard(
  code: string,
): Promise<Result<{ campaignId: string; boardCode: string; opening: Opening }>> {
  const link = await lookAtLink(code);
  if (!link.ok) return link;
  const { campaign, invitation } = link.value;
  return attempt(async () => {
    if (invitation.kind !== "board")
      throw new Refusal("wrong_link", "This code is for a seat, and not for the board.", 404);
    const boardCode = campaign.state.links.board;
    return { campaignId: campaign.id, boardCode, opening: await opening({ ...campaign, viewer: SPECTATOR }) };
  });
}

export async function openDemo(): Promise<OpenDemo | null> {
  const { campaignId } = (await heldSeats()).findLast((seat) => seat.kind === "dm" && isDemo(seat.campaignId)) ?? {};
  if (!campaignId) return null;
  const found = await seatedVisit("dm", campaignId);
  return found.ok
    ? { campaignId, boardCode: found.value.state.links.board, opening: await opening(found.value) }
    : null;
}

/** The seats in this browser's cookies that still open, but for a demo's. */
export async function seatsOfThisBrowser(): Promise<HeldSeat[]> {
  const seats = (await heldSeats()).map(async ({ kind, campaignId }): Promise<HeldSeat[]> => {
    if (isDemo(campaignId)) return [];
    const found = await seatedVisit(kind, campaignId);
    if (!found.ok) return [];
    const { view } = snapshot(found.value);
    const characters = view.characters.filter(({ mine }) => mine).map(({ name }) => name);
    const as = kind === "dm" ? [termsOf(view.settings).dm] : characters;
    return [{ kind, campaignId, campaign: view.name, as, day: view.day }];
  });
  return (await Promise.all(seats)).flat().reverse();
}
