import "server-only";
import { parse } from "@/lib/campaign/schema/parse";
import { invitationOf } from "@/lib/campaign/seats/joining";
import { offeringPairing, pairing, unpairing } from "@/lib/campaign/seats/pairing";
import { requireSeat } from "@/lib/campaign/seats/permissions";
import { newPairingSchema, type Paired, type PairingCode } from "@/lib/protocol/seats";
import { Refusal } from "@/lib/refusal";
import { type Caller, turnAwayUnseated } from "@/lib/server/access";
import { digest, mint, mintToken, normaliseCode } from "@/lib/server/secrets";
import { viewerOf } from "@/lib/server/store/viewers";
import type { Knock } from "./devices";
import { openInvitation } from "./invitations";
import { enter } from "./seating";

export async function offerPairing(caller: Caller, input: unknown): Promise<PairingCode> {
  const { id: seatId } = await turnAwayUnseated(caller);
  const { characterId } = parse(newPairingSchema, input);
  const { state } = await enter(caller.campaignId, { seatId }, (campaign) =>
    offeringPairing(campaign.state, requireSeat(viewerOf(campaign.state, caller.token)), characterId),
  );
  const offer = state.links.pairingCodes?.find((each) => each.seatId === seatId) as PairingCode;
  return { code: offer.code, expiresAt: offer.expiresAt };
}

/** Spends a pairing code on a second token for its seat. */
export async function pair(code: string | undefined, { address, device }: Knock): Promise<Paired> {
  if (!code) throw new Refusal("no_seat", "Send the pairing code as a Bearer token.", 401);
  const { campaign, invitation } = await openInvitation(code, address);
  if (invitation.kind !== "pairing") {
    throw new Refusal("wrong_link", "This is not a pairing code. Get one under More, or the DM under Bridges.", 404);
  }
  const token = mintToken();
  const keys = {
    id: mint("id"),
    tokenHash: digest(token),
    topic: mint("topic"),
    device,
    ...(invitation.characterId && { characterId: invitation.characterId }),
  };
  const { state } = await enter(campaign.id, {}, (now) => {
    // Looked up again: the code works once.
    invitationOf(now.state, normaliseCode(code), Date.now());
    return pairing(now.state, invitation.seatId, keys);
  });
  const { role } = requireSeat(viewerOf(state, token));
  const characterId = invitation.characterId ?? null;
  return { campaignId: campaign.id, token, role, pairingId: keys.id, characterId, boardCode: state.links.board };
}

export async function unpair(caller: Caller, pairingId: string): Promise<void> {
  const { id: seatId } = await turnAwayUnseated(caller);
  await enter(caller.campaignId, { seatId }, ({ state }) =>
    unpairing(state, requireSeat(viewerOf(state, caller.token)), pairingId),
  );
}
