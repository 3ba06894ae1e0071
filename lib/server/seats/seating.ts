import "server-only";
import { decideEntrance } from "@/lib/campaign/decide";
import { admit, handOver, isClaimable } from "@/lib/campaign/handlers/seats";
import { requireKeyholder, requireSeat } from "@/lib/campaign/permissions";
import { parse } from "@/lib/campaign/schema/parse";
import type { Seat } from "@/lib/campaign/schema/seats";
import type { State } from "@/lib/campaign/state";
import { type Issued, type Joined, joinSchema, newTokenSchema } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { transact } from "@/lib/server/commit/transact";
import { spend } from "@/lib/server/http/rate-limits";
import { digest, mint, mintToken } from "@/lib/server/secrets";
import { type Caller, turnAwayUnseated, viewerOf } from "./access";
import { type Invitation, invitationOf, openInvitation } from "./invitations";

export function newSeat(role: Seat["role"], name: string, token: string, order: number): Seat {
  const tokenHash = digest(token);
  return {
    id: mint("id"),
    order,
    role,
    name,
    bot: false,
    tokenHash,
    topic: mint("topic"),
    characterIds: [],
    claim: null,
  };
}

function playerName(state: State, invitation: Invitation, name?: string, claim?: string): string {
  if (invitation.kind === "join" && !state.links.joinsOpen) {
    throw new Refusal("joins_closed", "The DM has closed this campaign to new joins. Ask them to open it.", 403);
  }
  const wanted = invitation.kind === "personal" ? invitation.characterId : claim;
  const character = wanted ? state.characters.get(wanted) : undefined;
  if (wanted && !(character && isClaimable(character))) {
    throw new Refusal("no_such_character", "That character can no longer be claimed.", 404);
  }
  const chosen = name ?? character?.name;
  if (!chosen) throw new Refusal("malformed", "name: Give a name.", 400);
  return chosen;
}

/** Turns any of a campaign's codes into a seat. */
export async function join(input: unknown, address: string): Promise<Joined> {
  const { code, name, claim } = parse(joinSchema, input);
  const { campaign, invitation: found } = await openInvitation(code, address);
  const campaignId = campaign.id;
  if (found.kind === "board") return { campaignId, token: campaign.state.links.board, role: "spectator" };
  await spend("join", address);

  const token = mintToken();
  const role = found.kind === "recovery" ? "dm" : "player";
  await transact(campaignId, ({ state, version }) => {
    // Looked up again: the link may have been replaced since.
    const invitation = invitationOf(state, code);
    const seatName = role === "dm" ? (name ?? "DM") : playerName(state, invitation, name, claim);
    const asks = invitation.kind === "join" ? claim : undefined;
    const actor = { ...newSeat(role, seatName, token, version + 1), claim: asks ?? null };
    return {
      actor,
      decide: (moment) =>
        decideEntrance(state, "join", moment, (turn) => {
          admit(turn, actor, role === "dm" ? "recovered" : "joined");
          if (invitation.kind === "personal") handOver(turn, invitation.characterId, actor.id);
        }),
    };
  });
  return { campaignId, token, role };
}

/** A seat for a bot. The token is shown this once, and revoked with the removeSeat command. */
export async function issueToken(caller: Caller, input: unknown): Promise<Issued> {
  await turnAwayUnseated(caller);
  const token = mintToken();
  const { state } = await transact(caller.campaignId, (campaign) => {
    const actor = requireKeyholder(viewerOf(campaign.state, caller.token));
    const bot = { ...newSeat("dm", parse(newTokenSchema, input).name, token, campaign.version + 1), bot: true };
    return {
      actor,
      decide: (moment) => decideEntrance(campaign.state, "issueToken", moment, (turn) => admit(turn, bot, "issued")),
    };
  });
  return { seatId: requireSeat(viewerOf(state, token)).id, token };
}
