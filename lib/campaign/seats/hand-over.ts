import type { Character } from "../schema/character";
import type { Pairing, Seat, SeatNews, SignOutCause } from "../schema/seats";
import type { State } from "../state";
import type { Turn } from "../turn";
import { isClaimable, playedBy, seatName } from "./seat-access";

/** Of sign-outs, and of spent links. */
const REMEMBERED = 50;

export function signOut(turn: Turn, { id, tokenHash }: Seat, why: SignOutCause): void {
  turn.remove("seats", id);
  turn.set("links", {
    signedOut: [...(turn.state.links.signedOut ?? []), { tokenHash, why }].slice(-REMEMBERED),
  });
}

export function endPersonalLinks(turn: Turn, characterIds: readonly string[]): void {
  const { personal } = turn.state.links;
  turn.set("links", { personal: personal.filter(({ characterId }) => !characterIds.includes(characterId)) });
}

/** Gives the character to the seat that opened its personal link, which then opens for nobody else. */
export function spendPersonalLink(turn: Turn, characterId: string, seatId: string): void {
  const { personal, spent = [] } = turn.state.links;
  const used = personal.filter((link) => link.characterId === characterId).map((link) => ({ ...link, seatId }));
  turn.set("links", { spent: [...spent, ...used].slice(-REMEMBERED) });
  endPersonalLinks(turn, [characterId]);
  handOver(turn, new Map([[characterId, seatId]]));
}

export function newsOf(turn: Turn, kind: SeatNews["kind"], characters: readonly Character[]): SeatNews {
  return { version: turn.sending.version, kind, characters: characters.map(({ id, name }) => ({ id, name })) };
}

/** Where each Foundry pairing belongs after these moves: with its character, or else with what its seat plays. */
function pairingsAfter(state: State, moves: ReadonlyMap<string, string>): { seatId: string; pairing: Pairing }[] {
  return [...state.seats.values()].flatMap((seat) =>
    (seat.pairings ?? []).map((pairing) => {
      const played = seat.characterIds.filter((id) => pairing.only?.includes(id) ?? true);
      const followed =
        played.find((id) => id === pairing.characterId) ?? played.find((id) => !moves.has(id)) ?? played[0];
      const seatId = moves.get(followed ?? "") ?? seat.id;
      if (seatId === seat.id) return { seatId, pairing };
      // The pairing moves with the character, but must not gain control of the new seat's other characters.
      const only = played.filter((id) => moves.get(id) === seatId);
      const kept = state.seats.get(seatId)?.characterIds.filter((id) => !moves.has(id)) ?? [];
      const gained = [...moves.values()].filter((id) => id === seatId);
      const { only: _, ...free } = pairing;
      return { seatId, pairing: kept.length + gained.length > only.length ? { ...free, only } : free };
    }),
  );
}

/**
 * Gives each character in `moves` to the seat that it maps to, all at once so that two seats can swap. A seat that is
 * left with no character is signed out. One that has others keeps them. Both devices are told.
 */
export function handOver(turn: Turn, moves: ReadonlyMap<string, string>): void {
  const before = turn.state;
  const seats = [...before.seats.values()];
  const staying = (seat: Seat): Character[] => playedBy(before, seat).filter(({ id }) => !moves.has(id));
  const paired = pairingsAfter(before, moves);

  for (const seat of seats) {
    const gained = [...moves].flatMap(([characterId, seatId]) => (seatId === seat.id ? [characterId] : []));
    const lost = playedBy(before, seat).filter(({ id }) => moves.has(id) && !gained.includes(id));
    if (gained.length + lost.length === 0) continue;
    const { news: _, pairings: __, ...bare } = seat;
    const pairings = paired.flatMap(({ seatId, pairing }) => (seatId === seat.id ? pairing : []));
    const rest = { ...bare, ...(pairings.length > 0 && { pairings }) };
    const characterIds = [...seat.characterIds.filter((id) => !moves.has(id)), ...gained];
    const name = seatName(before, seat);

    if (gained.length > 0) {
      const oldSeats = seats.filter((old) => old !== seat && old.characterIds.some((id) => gained.includes(id)));
      const left = oldSeats.flatMap(staying).filter(isClaimable);
      const news = lost.length > 0 ? newsOf(turn, "lost", lost) : left.length > 0 && newsOf(turn, "leftBehind", left);
      turn.put("seats", { ...rest, characterIds, claim: null, ...(news && { news }) });
    } else if (staying(seat).length > 0) {
      turn.put("seats", { ...rest, characterIds, news: newsOf(turn, "lost", lost) });
      for (const character of staying(seat)) turn.tell({ type: "seat", did: "kept", name: character.name });
    } else {
      signOut(turn, seat, "moved");
      turn.tell({ type: "seat", did: "signedOut", name });
    }
  }
}
