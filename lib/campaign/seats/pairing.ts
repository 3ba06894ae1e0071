import { Refusal } from "@/lib/refusal";
import { decideEntrance } from "../decide";
import { minutesAfter } from "../handlers/seats";
import type { Pairing, Seat } from "../schema/seats";
import { controls, type State } from "../state";
import { type Entrance, wrongLink } from "./joining";
import { forbidden } from "./permissions";
import { hasNoCharacter, seatName } from "./seat-access";

const PAIRING_CODE_MINUTES = 10;
const PAIRINGS_EACH = 5;

/** The seat that a paired token acts as. It is a bot, which cannot read links or pair again, so revoking it is final. */
export function asPaired(seat: Seat, { tokenHash, topic, only }: Pairing): Seat {
  const characterIds = only ? seat.characterIds.filter((id) => only.includes(id)) : seat.characterIds;
  return { ...seat, bot: true, tokenHash, topic, characterIds };
}

/** Makes the code that pairs one browser with this seat. It replaces the seat's last code. */
export function offeringPairing(state: State, seat: Seat, characterId?: string): Entrance {
  if (seat.bot) throw forbidden("An API token cannot pair another device.");
  if (characterId && !controls(seat, characterId)) throw forbidden("That is not your character.");
  // Pairing gives out the board link, which would outlast this seat.
  if (hasNoCharacter(seat)) throw forbidden("Pair once you have a character.");
  if ((seat.pairings?.length ?? 0) >= PAIRINGS_EACH) {
    throw new Refusal("too_many_pairings", `A seat pairs with at most ${PAIRINGS_EACH} browsers. Unpair one first.`);
  }
  return {
    actor: seat,
    decide: (sending) =>
      decideEntrance(state, "offerPairing", sending, (turn) => {
        const others = (state.links.pairingCodes ?? []).filter(
          ({ seatId, expiresAt }) => seatId !== seat.id && expiresAt > sending.at,
        );
        const expiresAt = minutesAfter(sending.at, PAIRING_CODE_MINUTES);
        const offer = { code: sending.mint("join"), seatId: seat.id, characterId, expiresAt };
        turn.set("links", { pairingCodes: [...others, offer] });
        turn.tell({ type: "seat", did: "offeredPairing", name: seatName(state, seat) });
      }),
  };
}

/** Spends a seat's pairing code on a second token. */
export function pairing(state: State, seatId: string, keys: Omit<Pairing, "at">): Entrance {
  const seat = state.seats.get(seatId);
  if (!seat) throw wrongLink();
  return {
    actor: seat,
    decide: (sending) =>
      decideEntrance(state, "pair", sending, (turn) => {
        turn.put("seats", { ...seat, pairings: [...(seat.pairings ?? []), { ...keys, at: sending.at }] });
        turn.set("links", { pairingCodes: state.links.pairingCodes?.filter((offer) => offer.seatId !== seatId) });
        turn.tell({ type: "seat", did: "paired", name: seatName(state, seat) });
      }),
  };
}

/** A seat revokes its own pairings, and the DM in person anyone's. */
export function unpairing(state: State, actor: Seat, pairingId: string): Entrance {
  const holder = [...state.seats.values()].find(({ pairings }) => pairings?.some(({ id }) => id === pairingId));
  if (!holder || (holder.id !== actor.id && (actor.role !== "dm" || actor.bot))) {
    throw new Refusal("no_such_pairing", "That browser is no longer paired.", 404);
  }
  return {
    actor,
    decide: (sending) =>
      decideEntrance(state, "unpair", sending, (turn) => {
        turn.put("seats", { ...holder, pairings: holder.pairings?.filter(({ id }) => id !== pairingId) });
        turn.tell({ type: "seat", did: "unpaired", name: seatName(state, holder) });
      }),
  };
}
