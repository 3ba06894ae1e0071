import { Refusal } from "@/lib/refusal";
import { type Decision, decideEntrance } from "./decide";
import { admit, handOver, isClaimable } from "./handlers/seats";
import type { Links, Seat } from "./schema/seats";
import type { State } from "./state";
import type { Moment } from "./turn";

/** What a code lets its holder do. */
export type Invitation = { kind: "join" | "board" | "recovery" } | { kind: "personal"; characterId: string };

/** The parts of a new seat that need randomness or the campaign's version, so the server supplies them. */
export type SeatKeys = Pick<Seat, "id" | "order" | "tokenHash" | "topic">;

/** A way into the campaign that has passed its checks: who is logged as acting, and the change to make. */
export interface Entrance {
  actor: Seat;
  decide(moment: Moment): Decision;
}

export function wrongLink(): Refusal {
  return new Refusal("wrong_link", "This link or code is wrong, or it has been replaced. Ask for a new one.", 404);
}

export function invitationOf(links: Links, code: string, now: number): Invitation {
  for (const kind of ["join", "board", "recovery"] as const) if (links[kind] === code) return { kind };
  if (links.tv?.code === code) {
    if (Date.parse(links.tv.expiresAt) > now) return { kind: "board" };
    throw new Refusal("code_expired", "That TV code has expired. Ask for a new one.", 404);
  }
  const personal = links.personal.find((link) => link.code === code);
  if (!personal) throw wrongLink();
  return { kind: "personal", characterId: personal.characterId };
}

export function blankSeat(keys: SeatKeys, role: Seat["role"], name: string): Seat {
  return { ...keys, role, name, bot: false, characterIds: [], claim: null };
}

export interface JoinRequest {
  invitation: Invitation;
  name?: string;
  /** An existing character to ask the DM for. */
  claim?: string;
}

function playerName(state: State, { invitation, name, claim }: JoinRequest): string {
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

/** A new seat by the join link, a personal link or the recovery link. */
export function joining(state: State, keys: SeatKeys, request: JoinRequest): Entrance {
  const { invitation, name, claim } = request;
  const recovers = invitation.kind === "recovery";
  const seat = recovers ? blankSeat(keys, "dm", name ?? "DM") : blankSeat(keys, "player", playerName(state, request));
  const actor = { ...seat, claim: (invitation.kind === "join" && claim) || null };
  return {
    actor,
    decide: (moment) =>
      decideEntrance(state, "join", moment, (turn) => {
        admit(turn, actor, recovers ? "recovered" : "joined");
        if (invitation.kind === "personal") handOver(turn, invitation.characterId, actor.id);
      }),
  };
}

/** A new seat for a bot. */
export function issuing(state: State, keys: SeatKeys, issuer: Seat, name: string): Entrance {
  const bot = { ...blankSeat(keys, "dm", name), bot: true };
  return {
    actor: issuer,
    decide: (moment) => decideEntrance(state, "issueToken", moment, (turn) => admit(turn, bot, "issued")),
  };
}
