import "server-only";
import { blankSeat, invitationOf, issuing, joining, type SeatKeys } from "@/lib/campaign/joining";
import { requireKeyholder, requireSeat } from "@/lib/campaign/permissions";
import { parse } from "@/lib/campaign/schema/parse";
import type { Seat } from "@/lib/campaign/schema/seats";
import { type Issued, type Joined, joinSchema, newTokenSchema } from "@/lib/protocol/wire";
import { transact } from "@/lib/server/commit/transact";
import { spend } from "@/lib/server/http/rate-limits";
import { digest, mint, mintToken, normaliseCode } from "@/lib/server/secrets";
import { type Caller, turnAwayUnseated, viewerOf } from "./access";
import { openInvitation } from "./invitations";

function seatKeys(token: string, order: number): SeatKeys {
  return { id: mint("id"), order, tokenHash: digest(token), topic: mint("topic") };
}

export function newSeat(role: Seat["role"], name: string, token: string, order: number): Seat {
  return blankSeat(seatKeys(token, order), role, name);
}

/** Turns any of a campaign's codes into a seat. */
export async function join(input: unknown, address: string): Promise<Joined> {
  const { code, name, claim } = parse(joinSchema, input);
  const { campaign, invitation: found } = await openInvitation(code, address);
  const campaignId = campaign.id;
  if (found.kind === "board") return { campaignId, token: campaign.state.links.board, role: "spectator" };
  await spend("join", address);

  const token = mintToken();
  await transact(campaignId, ({ state, version }) => {
    // Looked up again: the link may have been replaced since.
    const invitation = invitationOf(state.links, normaliseCode(code), Date.now());
    return joining(state, seatKeys(token, version + 1), { invitation, name, claim });
  });
  return { campaignId, token, role: found.kind === "recovery" ? "dm" : "player" };
}

/** A seat for a bot. The token is shown this once, and revoked with the removeSeat command. */
export async function issueToken(caller: Caller, input: unknown): Promise<Issued> {
  await turnAwayUnseated(caller);
  const token = mintToken();
  const { state } = await transact(caller.campaignId, (campaign) => {
    const issuer = requireKeyholder(viewerOf(campaign.state, caller.token));
    return issuing(campaign.state, seatKeys(token, campaign.version + 1), issuer, parse(newTokenSchema, input).name);
  });
  return { seatId: requireSeat(viewerOf(state, token)).id, token };
}
