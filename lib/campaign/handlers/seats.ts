import { Refusal } from "@/lib/refusal";
import { LIMITS } from "../limits";
import type { Character } from "../schema/character";
import type { Seat } from "../schema/seats";
import type { Handlers, Turn } from "../turn";

export const TV_CODE_MINUTES = 10;

export function isClaimable(character: Character): boolean {
  return !character.npc && !character.hidden && !character.retired;
}

function seatOf(turn: Turn, id: string): Seat {
  const seat = turn.state.seats.get(id);
  if (!seat) throw new Refusal("no_such_seat", "That seat is no longer in this campaign.", 404);
  return seat;
}

function claimable(turn: Turn, id: string): Character {
  const character = turn.state.characters.get(id);
  if (character && isClaimable(character)) return character;
  throw new Refusal("no_such_character", "There is no such character to claim.", 404);
}

/** The old device is signed out unless it still runs another character, or is `spared` as it is about to. */
export function handOver(turn: Turn, characterId: string, seatId: string, spared: readonly string[] = []): void {
  for (const seat of turn.state.seats.values()) {
    const characterIds = seat.characterIds.filter((id) => id !== characterId);
    if (seat.id === seatId) turn.put("seats", { ...seat, characterIds: [...characterIds, characterId], claim: null });
    else if (!seat.characterIds.includes(characterId)) continue;
    else if (characterIds.length > 0 || spared.includes(seat.id)) turn.put("seats", { ...seat, characterIds });
    else turn.remove("seats", seat.id);
  }
}

/** Seats the actor, who is new to the campaign. */
export function admit(turn: Turn, seat: Seat, did: "joined" | "recovered" | "issued"): void {
  // Recovery ignores the cap on players, or a flood of joins could lock the DM out.
  const peers = [...turn.state.seats.values()].filter(({ role }) => role === seat.role);
  if (peers.length >= LIMITS.seats) {
    throw new Refusal("too_many_seats", `A campaign has at most ${LIMITS.seats} of these seats. Remove one first.`);
  }
  if (seat.claim) claimable(turn, seat.claim);
  turn.put("seats", seat);
  turn.tell({ type: "seat", did, name: seat.name });
}

export const seatHandlers: Handlers<"claimCharacter" | "answerClaims" | "removeSeat" | "setJoins" | "replaceLink"> = {
  claimCharacter(turn, { characterId }) {
    const { actor } = turn.moment;
    const character = characterId === null ? undefined : claimable(turn, characterId);
    turn.put("seats", { ...actor, claim: characterId });
    turn.tell({ type: "seat", did: character ? "claimed" : "withdrew", name: actor.name }, character);
  },

  answerClaims(turn, { seatIds, approve }) {
    const seats = [...new Set(seatIds)].map((id) => seatOf(turn, id));
    const claims = seats.flatMap(({ claim }) => claim ?? []);
    if (approve && new Set(claims).size < claims.length) {
      throw new Refusal("rival_claims", "Two of these seats ask for the same character. Approve one of them.");
    }
    for (const { id, claim, name } of seats) {
      if (!claim) throw new Refusal("no_claim", `${name} is not asking for a character.`);
      if (approve) handOver(turn, claimable(turn, claim).id, id, seatIds);
      else turn.put("seats", { ...seatOf(turn, id), claim: null });
      turn.tell({ type: "seat", did: approve ? "approved" : "denied", name }, turn.state.characters.get(claim));
    }
  },

  /** Their characters stay for someone to claim, and the personal links to them stop working. */
  removeSeat(turn, { seatId }) {
    const seat = seatOf(turn, seatId);
    if (seat.id === turn.moment.actor.id) throw new Refusal("own_seat", "You cannot remove the seat you are using.");
    turn.remove("seats", seat.id);
    const personal = turn.state.links.personal.filter(({ characterId }) => !seat.characterIds.includes(characterId));
    turn.set("links", { personal });
    turn.tell({ type: "seat", did: "removed", name: seat.name });
  },

  setJoins(turn, { open }) {
    turn.set("links", { joinsOpen: open });
    turn.tell({ type: "joins", open });
  },

  replaceLink(turn, { link, characterId }) {
    const { mint, at } = turn.moment;
    const code = mint(link);
    if (link === "personal") {
      if (!characterId) throw new Refusal("malformed", "characterId: Say whose personal link to make.", 400);
      const { id } = claimable(turn, characterId);
      const others = turn.state.links.personal.filter((other) => other.characterId !== id);
      turn.set("links", { personal: [...others, { characterId: id, code }] });
    } else if (link === "tv") {
      turn.set("links", { tv: { code, expiresAt: new Date(Date.parse(at) + TV_CODE_MINUTES * 60_000).toISOString() } });
    } else if (link === "board") {
      // Spectators share one topic, so shutting one out means moving to a new topic.
      turn.set("links", { board: code, boardTopic: mint("topic"), tv: null });
    } else {
      turn.set("links", { [link]: code });
    }
    turn.tell({ type: "link", link });
  },
};
