import "server-only";
import type { Seat } from "@/lib/campaign/schema/seats";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import type { Viewer } from "@/lib/campaign/state";
import { postSoon } from "./discord/courier";
import { type Campaign, load, remembered } from "./store/store";
import { seatOf, viewerOf } from "./store/viewers";

/** Who is asking, about which campaign. Nothing here has been checked yet. */
export interface Caller {
  campaignId: string;
  token: string | undefined;
}

export interface Visit extends Campaign {
  viewer: Viewer;
}

export async function visit({ campaignId, token }: Caller): Promise<Visit> {
  const campaign = await load(campaignId);
  // Where no process stays alive, a table's requests are what keeps its posts moving.
  postSoon(campaign);
  return { ...campaign, viewer: viewerOf(campaign.state, token, campaign.restore) };
}

/**
 * Refuses a caller with no seat before they join the campaign's queue of changes, which a stream's audience could jam.
 */
export async function turnAwayUnseated(caller: Caller): Promise<Seat> {
  const known = remembered(caller.campaignId);
  return (known && seatOf(known.state, caller.token)) ?? requireSeat((await visit(caller)).viewer);
}
