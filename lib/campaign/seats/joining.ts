import { Refusal } from "@/lib/refusal";
import { type Decision, decideEntrance } from "../decide";
import { admit } from "../handlers/seats";
import type { Seat } from "../schema/seats";
import type { State } from "../state";
import type { Sending } from "../turn";
import { spendPersonalLink } from "./hand-over";
import { askedFor, joinsClosed, mayHavePersonalLink, seatName } from "./seat-access";

const REPEAT_MS = 60 * 60_000;

/** What a code lets its holder do. */
export type Invitation =
  | { kind: "join"; regathering?: boolean }
  | { kind: "board" | "recovery" }
  | { kind: "personal"; characterId: string }
  | { kind: "spent"; characterId: string; seatId: string }
  | { kind: "pairing"; seatId: string; characterId?: string };

/** The parts of a new seat that only the server can supply. */
export type SeatKeys = Pick<Seat, "id" | "order" | "tokenHash" | "topic" | "device" | "joinHash">;

/** A way into the campaign that has passed its checks: who is logged as acting, and the change to make. */
export interface Entrance {
  actor: Seat;
  decide(sending: Sending): Decision;
}

export function wrongLink(): Refusal {
  return new Refusal("wrong_link", "This link or code is wrong, or it has been replaced. Ask for a new one.", 404);
}

export function notASeat(): Refusal {
  return new Refusal("wrong_link", "This is a pairing code. Type it into the Incarnum module in Foundry.", 404);
}

export function linkSpent(): Refusal {
  return new Refusal("wrong_link", "This personal link has been used, and it works only once. Ask for a new one.", 404);
}

export function invitationOf({ links, characters }: State, code: string, now: number): Invitation {
  const lasts = (until?: string | null): boolean => Date.parse(until ?? "") > now;
  if (links.join === code) return { kind: "join", regathering: lasts(links.claimsUntil) };
  for (const kind of ["board", "recovery"] as const) if (links[kind] === code) return { kind };
  const pairing = links.pairingCodes?.find((offer) => offer.code === code);
  if (pairing) {
    if (lasts(pairing.expiresAt)) return { kind: "pairing", seatId: pairing.seatId, characterId: pairing.characterId };
    throw new Refusal("code_expired", "That pairing code has expired. Get a new one.", 404);
  }
  if (links.tv?.code === code) {
    if (lasts(links.tv.expiresAt)) return { kind: "board" };
    throw new Refusal("code_expired", "That TV code has expired. Ask for a new one.", 404);
  }
  const spent = links.spent?.find((link) => link.code === code);
  if (spent) return { kind: "spent", characterId: spent.characterId, seatId: spent.seatId };
  const personal = links.personal.find((link) => link.code === code);
  if (!personal) throw wrongLink();
  const character = characters.get(personal.characterId);
  if (character && mayHavePersonalLink(character)) return { kind: "personal", characterId: character.id };
  throw new Refusal("no_such_character", "This link is for a character who is no longer in the party.", 404);
}

export function blankSeat(keys: SeatKeys, role: Seat["role"], name: string): Seat {
  return { ...keys, role, name, bot: false, characterIds: [], claim: null };
}

export interface JoinRequest {
  invitation: Invitation;
  name?: string;
  /** An existing character to ask the DM for. */
  claim?: string;
  /** `name` is used until the seat has a character, whose name it then takes. */
  unnamed?: boolean;
}

function claimableName(state: State, characterId: string): string {
  const character = askedFor(state, characterId);
  if (character) return character.name;
  throw new Refusal("no_such_character", "That character can no longer be claimed.", 404);
}

function playerSeat(state: State, keys: SeatKeys, { invitation, name, claim, unnamed }: JoinRequest): Seat {
  const claimsOnly = invitation.kind === "join" && !state.links.joinsOpen;
  if (claimsOnly && !(claim && invitation.regathering)) throw joinsClosed();
  const characterName =
    invitation.kind === "personal"
      ? state.characters.get(invitation.characterId)?.name
      : claim && claimableName(state, claim);
  const firstName = name ?? characterName;
  if (!firstName) throw new Refusal("malformed", "name: Give a name.", 400);
  return {
    ...blankSeat(keys, "player", firstName),
    claim: (invitation.kind === "join" && claim) || null,
    ...((unnamed || !name) && { unnamed: true }),
    ...(claimsOnly && { claimsOnly }),
  };
}

/** A new seat by the join link, a personal link or the recovery link. */
export function joining(state: State, keys: SeatKeys, request: JoinRequest): Entrance {
  const { invitation, name } = request;
  if (invitation.kind === "pairing") throw notASeat();
  if (invitation.kind === "spent") throw linkSpent();
  const recovers = invitation.kind === "recovery";
  const actor = recovers ? blankSeat(keys, "dm", name ?? "DM") : playerSeat(state, keys, request);
  return {
    actor,
    decide: (sending) =>
      decideEntrance(state, "join", sending, (turn) => {
        admit(turn, actor, recovers ? "recovered" : "joined");
        if (invitation.kind === "personal") spendPersonalLink(turn, invitation.characterId, actor.id);
      }),
  };
}

/** A personal link, opened on a device that has a seat already. The seat gains the character, and keeps its others. */
export function gathering(state: State, seat: Seat, invitation: Invitation): Entrance {
  if (invitation.kind !== "personal") throw linkSpent();
  const { characterId } = invitation;
  return {
    actor: seat,
    decide: (sending) =>
      decideEntrance(state, "join", sending, (turn) => {
        turn.tell({ type: "seat", did: "approved", name: seatName(state, seat) }, turn.character(characterId));
        spendPersonalLink(turn, characterId, seat.id);
      }),
  };
}

/** The seat that this same request made within the last hour. */
export function seatMadeBy(state: State, joinHash: string, now: number): Seat | undefined {
  return [...state.seats.values()].find(
    (seat) => seat.joinHash === joinHash && now - Date.parse(seat.joinedAt ?? "") < REPEAT_MS,
  );
}

/** A new seat for a bot. */
export function issuing(state: State, keys: SeatKeys, issuer: Seat, name: string): Entrance {
  const bot = { ...blankSeat(keys, "dm", name), bot: true };
  return {
    actor: issuer,
    decide: (sending) => decideEntrance(state, "issueToken", sending, (turn) => admit(turn, bot, "issued")),
  };
}
