import { Refusal } from "@/lib/refusal";
import { LIMITS } from "../limits";
import type { Seat } from "../schema/seats";
import { endPersonalLinks, handOver, newsOf, signOut } from "../seats/hand-over";
import {
  askedFor,
  claimOf,
  hasNoCharacter,
  mayHavePersonalLink,
  REGATHER_MINUTES,
  seatName,
} from "../seats/seat-access";
import { ordered } from "../state";
import type { Handlers, Turn } from "../turn";

const TV_CODE_MINUTES = 10;

export function minutesAfter(at: string, minutes: number): string {
  return new Date(Date.parse(at) + minutes * 60_000).toISOString();
}

function seatOf(turn: Turn, id: string): Seat {
  const seat = turn.state.seats.get(id);
  if (!seat) throw new Refusal("no_such_seat", "That seat is no longer in this campaign.", 404);
  return seat;
}

/** Under Freeze the character may be one whose arrival was undone, and whom only the table still sees. */
function tellClaim(turn: Turn, seat: Seat, did: "claimed" | "denied"): void {
  const { characters, veils } = turn.state;
  const id = seat.claim ?? "";
  const character = characters.get(id) ?? veils.get(id)?.shown ?? undefined;
  turn.tell({ type: "seat", did, name: seatName(turn.state, seat) }, character);
}

/**
 * Enforces the limit on seats. A locked-out DM cannot remove one, so recovery signs out the oldest DM device instead.
 */
function makeRoom(turn: Turn, seat: Seat): void {
  const peers = ordered(turn.state.seats).filter(({ role }) => role === seat.role);
  if (seat.role === "dm" && !seat.bot) {
    const devices = peers.filter(({ bot }) => !bot);
    const [oldest] = devices;
    if (!oldest || devices.length < LIMITS.seats) return;
    signOut(turn, oldest, "displaced");
    turn.tell({ type: "seat", did: "removed", name: oldest.name });
  } else if (peers.length >= LIMITS.seats) {
    throw new Refusal("too_many_seats", `A campaign has at most ${LIMITS.seats} of these seats. Remove one first.`);
  }
}

/** Seats someone who is new to the campaign. If they come asking for a character, the log says only that. */
export function admit(turn: Turn, seat: Seat, did: "joined" | "recovered" | "issued"): void {
  makeRoom(turn, seat);
  turn.put("seats", { ...seat, joinedAt: turn.sending.at });
  if (seat.claim) tellClaim(turn, seat, "claimed");
  else turn.tell({ type: "seat", did, name: seat.name });
}

/** Signs out players who have no character. Otherwise they could go on watching after the join link is closed. */
function signOutOnlookers(turn: Turn): void {
  for (const seat of ordered(turn.state.seats).filter(hasNoCharacter)) {
    turn.tell({ type: "seat", did: "removed", name: seatName(turn.state, seat) });
    signOut(turn, seat, "closed");
  }
}

type Claimant = Seat & { claim: string };

function claimant(turn: Turn, id: string): Claimant {
  const seat = seatOf(turn, id);
  const claim = claimOf(turn.state, seat)?.id;
  if (!claim) throw new Refusal("no_claim", `${seatName(turn.state, seat)} is not asking for a character.`);
  return { ...seat, claim };
}

function approve(turn: Turn, claimants: readonly Claimant[], withOthers: boolean): void {
  const moves = new Map(claimants.map(({ id, claim }) => [claim, id]));
  if (moves.size < claimants.length) {
    throw new Refusal("rival_claims", "Two of these seats ask for the same character. Approve one of them.");
  }
  const seats = [...turn.state.seats.values()];
  const asked = new Set(seats.map((seat) => claimOf(turn.state, seat)?.id));
  for (const { id, claim } of withOthers ? claimants : []) {
    const old = seats.find(({ characterIds }) => characterIds.includes(claim));
    // One that another device asks for waits for the DM's answer to that.
    const unasked = old?.characterIds.filter((other) => !asked.has(other)) ?? [];
    for (const other of unasked) if (!moves.has(other)) moves.set(other, id);
  }
  for (const [characterId, seatId] of moves) {
    const name = seatName(turn.state, seatOf(turn, seatId));
    turn.tell({ type: "seat", did: "approved", name }, turn.character(characterId));
  }
  // The old device may hold an unused personal link, which would let it take the character back unasked.
  const taken = seats.flatMap(({ id, characterIds }) => characterIds.filter((each) => (moves.get(each) ?? id) !== id));
  endPersonalLinks(turn, taken);
  handOver(turn, moves);
}

function deny(turn: Turn, seat: Claimant, signsOut: boolean): void {
  tellClaim(turn, seat, "denied");
  if (signsOut && hasNoCharacter(seat)) signOut(turn, seat, "denied");
  else turn.put("seats", { ...seat, claim: null, news: newsOf(turn, "denied", []) });
}

export const seatHandlers: Handlers<"claimCharacter" | "answerClaims" | "removeSeat" | "setJoins" | "replaceLink"> = {
  claimCharacter(turn, { characterId }) {
    const { news: _, ...seat } = seatOf(turn, turn.sending.actor.id);
    if (characterId !== null && !askedFor(turn.state, characterId)) {
      throw new Refusal("no_such_character", "There is no such character to claim.", 404);
    }
    const claiming = { ...seat, claim: characterId };
    turn.put("seats", claiming);
    if (characterId) tellClaim(turn, claiming, "claimed");
    else turn.tell({ type: "seat", did: "withdrew", name: seatName(turn.state, seat) });
  },

  answerClaims(turn, command) {
    const claimants = [...new Set(command.seatIds)].map((id) => claimant(turn, id));
    if (command.approve) approve(turn, claimants, command.withOthers ?? false);
    else for (const seat of claimants) deny(turn, seat, command.signOut ?? true);
  },

  /** Their characters stay for someone to claim, and the personal links to them stop working. */
  removeSeat(turn, { seatId, replaceRecovery, replaceJoin }) {
    const seat = seatOf(turn, seatId);
    if (seat.id === turn.sending.actor.id) throw new Refusal("own_seat", "You cannot remove the seat you are using.");
    turn.tell({ type: "seat", did: "removed", name: seatName(turn.state, seat) });
    signOut(turn, seat, "removed");
    endPersonalLinks(turn, seat.characterIds);
    if (replaceRecovery ?? (seat.role === "dm" && !seat.bot))
      seatHandlers.replaceLink(turn, { type: "replaceLink", link: "recovery" });
    if (replaceJoin) seatHandlers.replaceLink(turn, { type: "replaceLink", link: "join" });
  },

  setJoins(turn, { open, regather }) {
    const claimsUntil = regather && !open ? minutesAfter(turn.sending.at, REGATHER_MINUTES) : null;
    const closes = turn.state.links.joinsOpen && !open;
    turn.set("links", { joinsOpen: open, claimsUntil });
    turn.tell({ type: "joins", open, ...(claimsUntil && { claimsUntil }) });
    if (closes) signOutOnlookers(turn);
  },

  replaceLink(turn, { link, characterId }) {
    const { mint, at } = turn.sending;
    const code = mint(link);
    if (link === "personal") {
      if (!characterId) throw new Refusal("malformed", "characterId: Say whose personal link to make.", 400);
      if (!mayHavePersonalLink(turn.character(characterId))) {
        throw new Refusal("no_such_character", "An NPC or a retired character has no personal link.", 404);
      }
      endPersonalLinks(turn, [characterId]);
      turn.set("links", { personal: [...turn.state.links.personal, { characterId, code }] });
    } else if (link === "tv") {
      turn.set("links", { tv: { code, expiresAt: minutesAfter(at, TV_CODE_MINUTES) } });
    } else if (link === "board") {
      // Spectators share one topic, so shutting one out means moving to a new topic.
      turn.set("links", { board: code, boardTopic: mint("topic"), tv: null });
    } else {
      turn.set("links", { [link]: code });
    }
    turn.tell({ type: "link", link });
    if (link === "join") signOutOnlookers(turn);
  },
};
