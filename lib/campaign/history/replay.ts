import { dequal } from "dequal";
import { type Dice, middlingDice } from "@/lib/dice/dice";
import { isRefusal, type Refusal } from "@/lib/refusal";
import type { Played } from "../play";
import { type CommandOf, commandSchema } from "../schema/commands";
import type { BeforeImage, Event, Play } from "../schema/entry";
import { parse } from "../schema/parse";
import type { Prompt } from "../schema/records";
import type { State } from "../state";
import { type Sending, Turn } from "../turn";
import { beforeImages, restore } from "./before-images";
import { asSent, changesOf, originalVersionOf, type PlayInEntry, replayOrderOf } from "./plays";
import { changesRules, playUnder, type RuleHistory } from "./rules-then";

/** A play, with the campaign as it really stood on either side of it. */
export interface Past extends PlayInEntry {
  before: State;
  after: State;
}

/** A later play that the correction changed. */
export interface Retold {
  was: PlayInEntry;
  /** Its new telling, or why it can no longer happen. */
  now: { play: Play; events: Event[]; rolledAnew: boolean } | Refusal;
}

/** Takes back each play, last first, and keeps the states between. */
export function rewindPlays(state: State, plays: readonly PlayInEntry[]): Past[] {
  let after = state;
  const pasts = plays.toReversed().map((held) => {
    const past = { ...held, after, before: restore(after, held.play.before ?? []) };
    after = past.before;
    return past;
  });
  return pasts.reverse();
}

/** The prompts that a play opened or changed, as it left them. */
export function promptsLeftBy({ play, after }: Past): Prompt[] {
  return (play.before ?? []).flatMap(({ kind, id }) => (kind === "prompts" ? (after.prompts.get(id) ?? []) : []));
}

/** The same sender, version and new ids as the first time, since later commands name those ids. */
function momentAgain(past: Past, now: Sending): Sending {
  const { version, at, actor, before } = past.play;
  const arrivals = (before ?? []).flatMap(({ kind, id, fields }) => (kind === "characters" && !fields ? [id] : []));
  const mint: Sending["mint"] = (kind) => arrivals.shift() ?? now.mint(kind);
  // The ledger does not say whom a sender played, and whatever they did was allowed at the time.
  const sender = { ...now.actor, ...actor, characterIds: [...past.after.characters.keys()] };
  return { actor: sender, version, at, mint, reopens: promptsLeftBy(past), place: replayOrderOf(past.play) };
}

function playAgain(state: State, past: Past, now: Sending, random: Dice, history: RuleHistory): Turn | Refusal {
  // Only the game is played again. With no seats, an arrival cannot move a character from whoever holds it today.
  const turn = new Turn({ ...state, seats: new Map() }, momentAgain(past, now), { random, earlier: past.play.rolls });
  try {
    playUnder(
      turn,
      parse(commandSchema, asSent(past.play)) as CommandOf<Played>,
      originalVersionOf(past.play),
      history,
    );
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
  // What happened to someone hidden stays hidden, even if hiding them was the mistake.
  for (const event of turn.events) {
    if (event.who && event.sight !== "dm" && past.after.characters.get(event.who.id)?.hidden) event.sight = "owner";
  }
  return turn;
}

function imagesBetween(from: State, to: State): BeforeImage[] {
  return beforeImages(from, to).sort((a, b) => `${a.kind} ${a.id}`.localeCompare(`${b.kind} ${b.id}`));
}

function effectOf(start: State, result: Turn | Refusal): unknown {
  return isRefusal(result)
    ? result.code
    : [result.events, result.resolved, imagesBetween(start, result.state), imagesBetween(result.state, start)];
}

/**
 * Carries the corrected campaign through the later plays. Each is tried both as things were and as they now are, and
 * is retold only if that makes a difference. So nothing needs a list of what depends on what.
 */
export function replay(
  start: State,
  pasts: readonly Past[],
  now: Sending,
  random: Dice,
  rules: { was: RuleHistory; now: RuleHistory },
): { state: State; retold: Retold[] } {
  const retold: Retold[] = [];
  let state = start;
  for (const past of pasts) {
    let rolledAnew = false;
    const watched: Dice = {
      roll(count, sides, purpose) {
        rolledAnew = true;
        return random.roll(count, sides, purpose);
      },
    };
    const then = playAgain(past.before, past, now, middlingDice, rules.was);
    const again = playAgain(state, past, now, watched, rules.now);
    const asRecorded = restore(state, beforeImages(past.after, past.before));
    const stands =
      dequal(effectOf(past.before, then), effectOf(state, again)) &&
      dequal(imagesBetween(past.before, past.after), imagesBetween(state, asRecorded));

    let play: Play | null = past.play;
    if (stands) state = asRecorded;
    else if (isRefusal(again)) {
      play = null;
      retold.push({ was: past, now: again });
    } else {
      const { implied: _, ...first } = past.play;
      play = { ...first, ...changesOf(again, asSent(past.play), state) };
      retold.push({ was: past, now: { play, events: again.events, rolledAnew } });
      state = restore(state, beforeImages(again.state, state));
    }
    if (changesRules(past.play)) rules.was.inForce.push(past.play);
    if (play && changesRules(play)) rules.now.inForce.push(play);
  }
  return { state, retold };
}
