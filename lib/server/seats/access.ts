import "server-only";
import { requireSeat } from "@/lib/campaign/permissions";
import type { Links, Seat } from "@/lib/campaign/schema/seats";
import { SPECTATOR, type State, type Viewer } from "@/lib/campaign/state";
import { Refusal } from "@/lib/refusal";
import { type Campaign, load, remembered } from "@/lib/server/commit/store";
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

function seatOf(state: State, hash: string): Seat | undefined {
  return [...state.seats.values()].find(({ tokenHash }) => tokenHash === hash);
}

/** A spectator's token is the board code itself, so a crowd costs no rows and one new link shuts them all out. */
export function viewerOf(state: State, token: string | undefined): Viewer {
  if (!token) throw noSeat();
  const hash = digest(token);
  const seat = seatOf(state, hash);
  if (seat) return seat;
  if (hash === digest(state.links.board)) return SPECTATOR;
  throw new Refusal("signed_out", "This seat was removed or its link was replaced. Ask for a new link.", 401);
}

export async function visit({ campaignId, token }: Caller): Promise<Visit> {
  const campaign = await load(campaignId);
  return { ...campaign, viewer: viewerOf(campaign.state, token) };
}

/** Changes wait in one line per campaign. Whoever has no seat stays out of it, or a stream's audience could jam it. */
export async function turnAwayUnseated(caller: Caller): Promise<void> {
  const known = remembered(caller.campaignId);
  if (!known || !seatOf(known.state, digest(caller.token ?? ""))) requireSeat((await visit(caller)).viewer);
}

export function topicOf(state: State, viewer: Viewer): string {
  return viewer.role === "spectator" ? state.links.boardTopic : viewer.topic;
}

export function viewersOf(state: State): Viewer[] {
  return [...state.seats.values(), SPECTATOR];
}

export function codesOf({ join, board, recovery, tv, personal }: Links): string[] {
  return [join, board, recovery, ...(tv ? [tv.code] : []), ...personal.map(({ code }) => code)];
}
