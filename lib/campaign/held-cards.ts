import { dequal } from "dequal";
import { middlingDice } from "@/lib/dice/dice";
import { isRefusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";
import { statusOf } from "./characters/status";
import { slicesWithinBudget } from "./command-budget";
import { asSent, eventsOf, playsIn, playsInForce, replayOrderOf } from "./history/plays";
import { rewindPlays } from "./history/replay";
import { type Rewind, requireTarget } from "./history/take-back";
import { type Played, playInSlices } from "./play";
import type { Character } from "./schema/character";
import type { CommandOf, CommandType } from "./schema/commands";
import type { Entry, Event, Play } from "./schema/entry";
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

interface HeldCard {
  card: Character;
  moves: NonNullable<Veil["moves"]>;
}

/** By character id. */
type HeldCards = Map<string, HeldCard>;

/** Whether an event is about the table, or about someone who is not held. What only the held do must move no card. */
function isInTheOpen({ veils }: State, event: Event): boolean {
  return isPublic(event) && !event.trigger && (event.who ? !veils.get(event.who.id)?.held : !event.behind);
}

/** Null if the work is refused. That must never refuse the real command, or the refusal would give the hold away. */
function* unlessRefused<Result>(work: Work<Result>): Work<Result | null> {
  try {
    return yield* work;
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

/** Moves the cards through one play, as if they were the truth. Their own saves and dice are secret, and play no part. */
function* playOn(cards: HeldCards, state: State, play: Play, actor: Seat): Work<void> {
  const characters = new Map(state.characters);
  for (const [id, { card }] of cards) characters.set(id, card);
  const prompts = new Map([...state.prompts].filter(([, { characterId }]) => !cards.has(characterId)));
  const rolls = Object.entries(play.rolls).filter(([purpose]) => !purpose.split(" ").some((id) => cards.has(id)));
  const dice = { random: middlingDice, earlier: Object.fromEntries(rolls) };
  const turn = new Turn({ ...state, characters, prompts }, scratchSending(state, actor), dice);
  yield* playInSlices(turn, asSent(play) as CommandOf<Played>);

  for (const [id, { card, moves }] of cards) {
    const moved = turn.character(id);
    // A card that would fall stands still, as it would under Hold.
    if (statusOf(moved) !== statusOf(card) || moved.void !== card.void || dequal(moved, card)) continue;
    const order = replayOrderOf(play);
    const isNoted = moves.at(-1)?.play === order;
    cards.set(id, { card: moved, moves: isNoted ? moves : [...moves, { play: order, from: card }] });
  }
}

/** The card as it was before the play at this place in the replay's order, if that play moved it. */
function rewoundTo(order: number, { moves = [] }: Veil): HeldCard | undefined {
  const move = moves.find(({ play }) => play === order);
  // The move stays on the list, so that undoing an amendment can still reach the card.
  return move && { card: move.from, moves: moves.filter(({ play }) => play <= order) };
}

function* moveCards(before: State, after: State, entry: Entry, actor: Seat, rewind: Rewind | null): Work<State> {
  const target = entry.undoes ? requireTarget(rewind, entry.undoes) : null;
  const first = replayOrderOf(target?.play ?? entry);
  const cards: HeldCards = new Map();
  for (const veil of after.veils.values()) {
    if (!veil.held || !before.veils.get(veil.id)?.held) continue;
    const card = veil.atThaw ?? veil.shown;
    const held = target ? rewoundTo(first, veil) : card && { card, moves: veil.moves ?? [] };
    if (held && !held.card.hidden) cards.set(veil.id, held);
  }
  if (cards.size === 0) return after;

  // After an undo or an amendment, the cards go through all that is now in force from that point on.
  const plays = target
    ? playsInForce([...target.entries, entry]).filter(({ play }) => replayOrderOf(play) >= first)
    : playsIn(entry);
  for (const step of rewindPlays(after, plays)) {
    yield;
    if (eventsOf(step).some((event) => isInTheOpen(after, event)))
      yield* unlessRefused(playOn(cards, step.stood.before, step.play, actor));
  }

  const veils = new Map(after.veils);
  for (const [id, { card, moves }] of cards) {
    const veil = veils.get(id);
    if (!veil || (!target && card === (veil.atThaw ?? veil.shown))) continue;
    const face = after.stage.frozen ? { atThaw: card } : { shown: card };
    veils.set(id, { ...veil, ...face, moves: moves.slice(-MOVES_KEPT) });
  }
  return { ...after, veils };
}

/**
 * The state after an entry, with each held character's public card moved along with the party's. This has a budget of
 * its own, as large as the command's, and past it the cards stand still.
 */
export function* moveHeldCards(
  before: State,
  { state, entry }: { state: State; entry: Entry },
  actor: Seat,
  rewind: Rewind | null,
): Work<State> {
  if (state.veils.size === 0) return state;
  const work = slicesWithinBudget(entry.type as CommandType, moveCards(before, state, entry, actor, rewind));
  return (yield* unlessRefused(work)) ?? state;
}
