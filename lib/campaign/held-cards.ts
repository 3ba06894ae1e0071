import { dequal } from "dequal";
import { middlingDice } from "@/lib/dice/dice";
import { isRefusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";
import { statusOf } from "./characters/status";
import { slicesWithinBudget } from "./command-budget";
import { asSent } from "./history/plays";
import { type Played, playInSlices } from "./play";
import type { Character } from "./schema/character";
import type { CommandOf } from "./schema/commands";
import type { Entry } from "./schema/entry";
import type { Veil } from "./schema/records";
import type { Seat } from "./schema/seats";
import { scratchSending } from "./scratch";
import type { State } from "./state";
import { Turn } from "./turn";
import { isPublic } from "./views/event-view";

// If a rest moved every card but one, the table would know whose fall is held. So what is played in the open is played
// again on the card that the table sees, as if there had been no fall.

/** An undo reaches a held card only for this many of its latest moves. */
const MOVES_KEPT = 5;

type Cards = ReadonlyMap<string, Character>;

/** Whether the entry is about the table, or about someone who is not held. What only the held do must move no card. */
function isInTheOpen({ veils }: State, { events }: Entry): boolean {
  return events.some(
    (event) => isPublic(event) && !event.trigger && (event.who ? !veils.get(event.who.id)?.held : !event.behind),
  );
}

/** The party after this entry, had these cards been the truth. Their own saves and dice are secret, and play no part. */
function* playedOn(cards: Cards, state: State, entry: Entry, actor: Seat): Work<Cards> {
  const characters = new Map([...state.characters, ...cards]);
  const prompts = new Map([...state.prompts].filter(([, { characterId }]) => !cards.has(characterId)));
  const rolls = Object.entries(entry.rolls).filter(([purpose]) => !purpose.split(" ").some((id) => cards.has(id)));
  const dice = { random: middlingDice, earlier: Object.fromEntries(rolls) };
  const turn = new Turn({ ...state, characters, prompts }, scratchSending(state, actor), dice);
  const command = asSent(entry) as CommandOf<Played>;
  try {
    yield* slicesWithinBudget(command.type, playInSlices(turn, command));
    return turn.state.characters;
  } catch (error) {
    if (isRefusal(error)) return cards;
    throw error;
  }
}

/** The card that this entry starts from, if it reaches it. An undo or an amendment goes back to before its move. */
function cardBefore({ undoes, originalVersion }: Entry, { shown, atThaw, moves }: Veil): Character | null {
  if (!undoes) return atThaw ?? shown;
  return moves?.find(({ play }) => play === (originalVersion ?? undoes))?.from ?? null;
}

/** The state after an entry, with each held character's public card moved along with the party's. */
export function* moveHeldCards(before: State, after: State, entry: Entry, actor: Seat): Work<State> {
  const cards = new Map<string, Character>();
  for (const veil of after.veils.values()) {
    const card = veil.held && before.veils.get(veil.id)?.held && cardBefore(entry, veil);
    if (card && !card.hidden) cards.set(veil.id, card);
  }
  if (cards.size === 0 || !(entry.undoes || isInTheOpen(after, entry))) return after;

  const played = entry.type === "undo" ? cards : yield* playedOn(cards, before, entry, actor);
  const veils = new Map(after.veils);
  for (const [id, card] of cards) {
    const [veil, moved = card] = [veils.get(id), played.get(id)];
    // A card that would fall stands still, as it would under Hold.
    const to = statusOf(moved) === statusOf(card) && moved.void === card.void ? moved : card;
    const from = veil?.atThaw ?? veil?.shown;
    if (!veil || !from || dequal(from, to)) continue;
    const moves = [...(veil.moves ?? []), { play: entry.version, from }].slice(-MOVES_KEPT);
    veils.set(id, { ...veil, moves, ...(after.stage.frozen ? { atThaw: to } : { shown: to }) });
  }
  return { ...after, veils };
}
