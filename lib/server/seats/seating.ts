import "server-only";
import { createHmac } from "node:crypto";
import { parse } from "@/lib/campaign/schema/parse";
import type { Seat } from "@/lib/campaign/schema/seats";
import {
  blankSeat,
  type Entrance,
  invitationOf,
  issuing,
  type JoinRequest,
  joining,
  type SeatKeys,
  seatMadeBy,
} from "@/lib/campaign/seats/joining";
import { requireKeyholder, requireSeat } from "@/lib/campaign/seats/permissions";
import type { State } from "@/lib/campaign/state";
import { type Issued, type Joined, joinSchema, newTokenSchema } from "@/lib/protocol/seats";
import { isRefusal, Refusal } from "@/lib/refusal";
import { type Caller, turnAwayUnseated } from "@/lib/server/access";
import type { Committed } from "@/lib/server/commit/commit";
import type { Sender } from "@/lib/server/commit/sender";
import { commitAndPost } from "@/lib/server/discord/courier";
import { spend } from "@/lib/server/rate-limits";
import { digest, mint, mintToken, normaliseCode } from "@/lib/server/secrets";
import { type Campaign, load } from "@/lib/server/store/store";
import { viewerOf } from "@/lib/server/store/viewers";
import type { Knock } from "./devices";
import { openInvitation } from "./invitations";

/** A key opens the seat that it made, so one short enough to guess is ignored. */
const MIN_KEY_LENGTH = 20;

function seatKeys(token: string, order: number, topic = mint("topic")): SeatKeys {
  return { id: mint("id"), order, tokenHash: digest(token), topic };
}

export function newSeat(role: Seat["role"], name: string, token: string, order: number): Seat {
  return blankSeat(seatKeys(token, order), role, name);
}

export function enter(campaignId: string, sender: Sender, way: (campaign: Campaign) => Entrance): Promise<Committed> {
  return commitAndPost(campaignId, sender, (campaign, sending) => {
    const { actor, decide } = way(campaign);
    return decide({ ...sending, actor });
  });
}

/** The secret that a join and its repeats share: the key, and whatever else must be the same. */
export function joinSecret({ key }: Knock, ...same: unknown[]): string | null {
  return typeof key === "string" && key.length >= MIN_KEY_LENGTH ? JSON.stringify([key, ...same]) : null;
}

/**
 * Only a token's hash is stored, so a repeated join derives the same token again. The seat's topic is mixed in, so that
 * the key alone is not enough to derive it.
 */
function tokenFrom(secret: string, topic: string): string {
  return `inc_${createHmac("sha256", topic).update(secret).digest("base64url")}`;
}

/** The token of the seat that this secret made within the hour. */
export function tokenOfRepeat(state: State, secret: string | null): string | undefined {
  const seat = secret && seatMadeBy(state, digest(secret), Date.now());
  return seat ? tokenFrom(secret, seat.topic) : undefined;
}

/** Makes a seat and gives its token, or for a repeat the first seat's. */
export async function takeNewSeat(
  campaignId: string,
  { code, ...request }: Omit<JoinRequest, "invitation"> & { code: string },
  { address, device }: Knock,
  secret: string | null,
): Promise<string> {
  await spend("join", address);
  const topic = mint("topic");
  const token = secret ? tokenFrom(secret, topic) : mintToken();
  try {
    await enter(campaignId, {}, ({ state, version }) => {
      if (tokenOfRepeat(state, secret)) throw new Refusal("joined_already", "This request has its seat already.");
      // Looked up again: the link may have been replaced since.
      const invitation = invitationOf(state, normaliseCode(code), Date.now());
      const keys = { ...seatKeys(token, version + 1, topic), device, joinHash: secret ? digest(secret) : undefined };
      return joining(state, keys, { ...request, invitation });
    });
    return token;
  } catch (error) {
    const repeated = isRefusal(error) && error.code === "joined_already";
    const first = repeated && tokenOfRepeat((await load(campaignId)).state, secret);
    if (first) return first;
    throw error;
  }
}

/** Turns any of a campaign's codes into a token. */
export async function join(input: unknown, knock: Knock): Promise<Joined> {
  const { code, name, claim } = parse(joinSchema, input);
  const { campaign, invitation } = await openInvitation(code, knock.address);
  const campaignId = campaign.id;
  if (invitation.kind === "board") return { campaignId, token: campaign.state.links.board, role: "spectator" };
  const secret = joinSecret(knock, normaliseCode(code), name, claim);
  const token = await takeNewSeat(campaignId, { code, name, claim }, knock, secret);
  return { campaignId, token, role: invitation.kind === "recovery" ? "dm" : "player" };
}

/** A seat for a bot. The token is shown this once, and revoked with the removeSeat command. */
export async function issueToken(caller: Caller, input: unknown): Promise<Issued> {
  const { id: seatId } = await turnAwayUnseated(caller);
  const token = mintToken();
  const { state } = await enter(caller.campaignId, { seatId }, (campaign) => {
    const issuer = requireKeyholder(viewerOf(campaign.state, caller.token));
    return issuing(campaign.state, seatKeys(token, campaign.version + 1), issuer, parse(newTokenSchema, input).name);
  });
  return { seatId: requireSeat(viewerOf(state, token)).id, token };
}
