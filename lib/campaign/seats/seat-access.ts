import { Refusal } from "@/lib/refusal";
import { LIMITS } from "../limits";
import type { Character } from "../schema/character";
import type { Seat } from "../schema/seats";
import type { SeatView } from "../schema/view";
import type { State } from "../state";
import { partyIds, shownToTable } from "../views/veils";

/** How long "Get everyone back in" lets claims through closed joins. */
export const REGATHER_MINUTES = 15;

export interface Named {
  id: string;
  name: string;
}

export function joinsClosed(): Refusal {
  return new Refusal("joins_closed", "The DM has closed this campaign to new joins. Ask them to open it.", 403);
}

/** True of a seat that came through closed joins, until the DM gives it a character or opens them. */
export function mayOnlyClaim({ links }: State, seat: Seat): boolean {
  return !!seat.claimsOnly && seat.characterIds.length === 0 && !links.joinsOpen;
}

export function isClaimable(character: Character): boolean {
  return !character.npc && !character.hidden && !character.retired;
}

/** Only the DM gives a personal link out, so unlike a claim it may be for a hidden character. */
export function mayHavePersonalLink({ npc, retired }: Pick<Character, "npc" | "retired">): boolean {
  return !npc && !retired;
}

/** Such a seat got in by the join link alone, and is signed out when that link is closed or replaced. */
export function hasNoCharacter({ role, characterIds }: Pick<Seat, "role" | "characterIds">): boolean {
  return role === "player" && characterIds.length === 0;
}

/** Whom a device may ask for. It shows no more than the board does. */
export function partyToClaim(state: State): Named[] {
  return partyIds(state)
    .flatMap((id) => shownToTable(state, id) ?? [])
    .filter(isClaimable)
    .map(({ id, name }) => ({ id, name }));
}

/** Judged by what the table sees, so that a refusal tells nothing that a veil hides. */
export function askedFor(state: State, id: string): Named | undefined {
  return partyToClaim(state).find((each) => each.id === id);
}

export function playedBy(state: State, seat: Seat): Character[] {
  return seat.characterIds.flatMap((id) => state.characters.get(id) ?? []);
}

/** A request does not stand while the table sees its character as gone, hidden, retired or an NPC. */
export function claimOf(state: State, { claim }: Seat): Named | undefined {
  return claim ? askedFor(state, claim) : undefined;
}

/** The name that a seat was given, or else its characters'. It may have neither. */
function ownName(state: State, seat: Seat): string | undefined {
  if (!seat.unnamed) return seat.name;
  const played = playedBy(state, seat);
  const inPlay = played.filter(({ retired }) => !retired);
  const names = (inPlay.length > 0 ? inPlay : played).map(({ name }) => name);
  const together = names.join(" & ");
  return (together.length <= LIMITS.name && together) || names[0];
}

/** For the log. Anyone can ask for a character, so asking gives a device no claim to the name. */
export function seatName(state: State, seat: Seat): string {
  return ownName(state, seat) ?? "A new device";
}

export function viewOfSeat(state: State, seat: Seat): SeatView {
  const { id, role, bot, characterIds, device, joinedAt, news, pairings } = seat;
  const claimed = claimOf(state, seat);
  const name = ownName(state, seat) ?? claimed?.name ?? "New player";
  return {
    ...{ id, role, name, bot, characterIds, claim: claimed?.id ?? null },
    ...(mayOnlyClaim(state, seat) && { claimsOnly: true }),
    ...(claimed && { claimName: claimed.name }),
    ...(device && { device }),
    ...(joinedAt && { joinedAt }),
    ...(news && { news }),
    ...(pairings && { pairings: pairings.map(({ id, device, at }) => ({ id, at, ...(device && { device }) })) }),
  };
}
