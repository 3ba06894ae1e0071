import "server-only";
import { asPaired } from "@/lib/campaign/pairing";
import { requireSeat } from "@/lib/campaign/permissions";
import type { Links, Seat, SignOutCause } from "@/lib/campaign/schema/seats";
import { SPECTATOR, type State, type Viewer } from "@/lib/campaign/state";
import { inTermsOf } from "@/lib/chronicle/terms";
import type { Restore } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { type Campaign, load, remembered } from "@/lib/server/commit/store";
import { postSoon } from "@/lib/server/discord/courier";
import { signedOut } from "@/lib/server/restores";
import { digest } from "@/lib/server/secrets";

/** Who is asking, about which campaign. Nothing here has been checked yet. */
export interface Caller {
  campaignId: string;
  token: string | undefined;
}

export interface Visit extends Campaign {
  viewer: Viewer;
}

export function noSeat(): Refusal {
  return new Refusal("no_seat", "This needs a seat: open the campaign's link, or send a Bearer token.", 401);
}

const SIGNED_OUT: Record<SignOutCause, string> = {
  removed: "The DM removed this device from the campaign.",
  denied: "The DM said no.",
  moved: "Your character is now played on another device.",
  displaced: "The campaign had too many DM devices, and this was the oldest.",
};

function whySignedOut({ links, settings }: State, hash: string, restore?: Restore): Refusal {
  const why = links.signedOut?.findLast(({ tokenHash }) => tokenHash === hash)?.why;
  return why ? new Refusal("signed_out", inTermsOf(settings, SIGNED_OUT[why]), 401, { why }) : signedOut(restore);
}

/** Every seat, and again as each of its paired tokens holds it. */
function holdersOf(state: State): Seat[] {
  const holders: Seat[] = [];
  for (const seat of state.seats.values()) {
    holders.push(seat);
    for (const pairing of seat.pairings ?? []) holders.push(asPaired(seat, pairing));
  }
  return holders;
}

export function seatOf(state: State, token: string | undefined): Seat | undefined {
  const hash = digest(token ?? "");
  return holdersOf(state).find(({ tokenHash }) => tokenHash === hash);
}

/** A spectator's token is the board code itself, so a crowd costs no rows and one new link shuts them all out. */
export function viewerOf(state: State, token: string | undefined, restore?: Restore): Viewer {
  if (!token) throw noSeat();
  const seat = seatOf(state, token);
  if (seat) return seat;
  const hash = digest(token);
  if (hash === digest(state.links.board)) return SPECTATOR;
  throw whySignedOut(state, hash, restore);
}

export async function visit({ campaignId, token }: Caller): Promise<Visit> {
  const campaign = await load(campaignId);
  // Where no process stays alive, a table's requests are what keeps its posts moving.
  postSoon(campaign);
  return { ...campaign, viewer: viewerOf(campaign.state, token, campaign.restore) };
}

/** Changes wait in one line per campaign. Whoever has no seat stays out of it, or a stream's audience could jam it. */
export async function turnAwayUnseated(caller: Caller): Promise<Seat> {
  const known = remembered(caller.campaignId);
  return (known && seatOf(known.state, caller.token)) ?? requireSeat((await visit(caller)).viewer);
}

export function topicOf(state: State, viewer: Viewer): string {
  return viewer.role === "spectator" ? state.links.boardTopic : viewer.topic;
}

export function viewersOf(state: State): Viewer[] {
  return [...holdersOf(state), SPECTATOR];
}

export function codesOf({ join, board, recovery, tv, personal, pairingCodes = [] }: Links): string[] {
  return [join, board, recovery, ...(tv ? [tv.code] : []), ...[...personal, ...pairingCodes].map(({ code }) => code)];
}
