import { dequal } from "dequal";
import { countWork, WORK } from "@/lib/budget";
import { type Dice, middlingDice } from "@/lib/dice/dice";
import { isRefusal, orRefusal, type Refusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";
import { isPresent } from "../characters/status";
import { LIMITS } from "../limits";
import type { BeforeImage, Event, Play } from "../schema/entry";
import type { Prompt } from "../schema/records";
import { ordered, type State } from "../state";
import { type Sending, Turn } from "../turn";
import { beforeImages, restore } from "./before-images";
import { meantBy } from "./meant";
import { asSent, originalVersionOf, type PlayInEntry, replayOrderOf, storeTurn } from "./plays";
import { changesRules, playUnder, type RuleHistory } from "./rules-then";
import { tooLongToReplay } from "./take-back";

/** A play for a replay to carry the campaign through. */
export interface Step extends PlayInEntry {
  /** The prompts that it opened or changed, whose ids later commands name. */
  reopens: Prompt[];
  /** The campaign as it really stood on either side. A play that an amendment had taken back has none. */
  stood?: { before: State; after: State };
}

export type StepInForce = Required<Step>;

/** A play that the correction changed, or tried to bring back. */
export interface Retold {
  was: Step;
  /** Its new telling, or why it can no longer happen. */
  now: { play: Play; events: Event[]; rolledAnew: boolean } | Refusal;
}

/** A later move that named its targets one by one, and so does not reach those who are only now present for it. */
export interface LeftOut {
  play: Play;
  characterIds: string[];
}

function promptIdsIn({ before }: Play): string[] {
  return (before ?? []).flatMap(({ kind, id }) => (kind === "prompts" ? id : []));
}

/** Takes back each play, last first, and keeps the states between. */
export function rewindPlays(state: State, plays: readonly PlayInEntry[]): StepInForce[] {
  let before = state;
  const steps = plays.toReversed().map(({ play, holder }) => {
    const after = before;
    before = restore(after, play.before ?? []);
    return {
      play,
      holder,
      reopens: promptIdsIn(play).flatMap((id) => after.prompts.get(id) ?? []),
      stood: { before, after },
    };
  });
  return steps.reverse();
}

/** The same sender, version and new ids as the first time, since later commands name those ids. */
function sendingAgain({ play, reopens }: Step, state: State, now: Sending): Sending {
  const { version, at, actor, before } = play;
  const arrivals = (before ?? []).flatMap(({ kind, id, fields }) => (kind === "characters" && !fields ? [id] : []));
  // The ledger does not say whom a sender played, and whatever they did was allowed at the time.
  const sender = { ...now.actor, ...actor, characterIds: [...state.characters.keys(), ...arrivals] };
  const mint: Sending["mint"] = (kind) => arrivals.shift() ?? now.mint(kind);
  return { actor: sender, version, at, mint, reopens, replayOrder: replayOrderOf(play) };
}

interface PlayedAgain {
  turn: Turn;
  command: Play["command"];
}

function playAgain(state: State, step: Step, now: Sending, random: Dice, history: RuleHistory): PlayedAgain | Refusal {
  return orRefusal(() => {
    const { command, rolls } = meantBy(step, state);
    // Only the game is played again. With no seats, an arrival cannot move a character from whoever holds it today.
    const turn = new Turn({ ...state, seats: new Map() }, sendingAgain(step, state, now), { random, earlier: rolls });
    playUnder(turn, command, originalVersionOf(step.play), history);
    // What happened to someone hidden stays hidden, even if hiding them was the mistake.
    for (const event of turn.events) {
      if (event.who && event.sight !== "dm" && step.stood?.after.characters.get(event.who.id)?.hidden)
        event.sight = "owner";
    }
    // The original split is stored. The restated one may have `hp: 0`, which a later replay would read as "all to
    // Incarnum".
    return { turn, command: command.type === "splitHitDie" ? asSent(step.play) : command };
  });
}

function imagesBetween(from: State, to: State): BeforeImage[] {
  return beforeImages(from, to).sort((a, b) => `${a.kind} ${a.id}`.localeCompare(`${b.kind} ${b.id}`));
}

function effectOf(start: State, result: PlayedAgain | Refusal): unknown {
  if (isRefusal(result)) return result.code;
  const { events, resolved, state } = result.turn;
  return [result.command, events, resolved, imagesBetween(start, state), imagesBetween(state, start)];
}

/** A move on one of several who were present was meant for that one, and leaves nobody out. */
function leftOutOf({ play, stood }: Step, state: State): LeftOut[] {
  const { type, characterIds: named } = asSent(play);
  if (!stood || !Array.isArray(named) || type === "setBearers") return [];
  const others = (of: State): string[] =>
    ordered(of.characters).flatMap((each) => (isPresent(each) && !named.includes(each.id) ? each.id : []));
  const passedOver = others(stood.before);
  if (named.length === 1 && passedOver.length > 0) return [];
  const characterIds = others(state).filter((id) => !passedOver.includes(id));
  return characterIds.length > 0 ? [{ play, characterIds }] : [];
}

/**
 * Carries the corrected campaign through the later plays. Each is tried both as things were and as they now are, and
 * is retold only if that makes a difference. So nothing needs a list of what depends on what.
 */
export function* replay(
  start: State,
  steps: readonly Step[],
  now: Sending,
  random: Dice,
  rules: { was: RuleHistory; now: RuleHistory },
): Work<{ state: State; retold: Retold[]; leftOut: LeftOut[] }> {
  const retold: Retold[] = [];
  const leftOut: LeftOut[] = [];
  let [state, size] = [start, 0];

  /** The state after a play that comes out as it did, or null. */
  function ifUnchanged(step: Step, again: PlayedAgain | Refusal): State | null {
    if (!step.stood) return null;
    const { before, after } = step.stood;
    const asRecorded = restore(state, beforeImages(after, before));
    const stands =
      dequal(imagesBetween(before, after), imagesBetween(state, asRecorded)) &&
      dequal(effectOf(before, playAgain(before, step, now, middlingDice, rules.was)), effectOf(state, again));
    return stands ? asRecorded : null;
  }

  for (const step of steps) {
    yield;
    countWork(WORK.replayed);
    let rolledAnew = false;
    const watched: Dice = {
      roll(count, sides, purpose) {
        rolledAnew = true;
        return random.roll(count, sides, purpose);
      },
    };
    leftOut.push(...leftOutOf(step, state));
    const again = playAgain(state, step, now, watched, rules.now);
    yield;
    const unchanged = ifUnchanged(step, again);

    let play: Play | null = step.play;
    if (unchanged) state = unchanged;
    else if (isRefusal(again)) {
      play = null;
      retold.push({ was: step, now: again });
    } else {
      const { implied: _, ...first } = step.play;
      play = { ...first, ...storeTurn(again.turn, again.command, state) };
      const telling = { play, events: again.turn.events, rolledAnew };
      retold.push({ was: step, now: telling });
      state = restore(state, beforeImages(again.turn.state, state));
      size += JSON.stringify(telling).length;
      if (size > LIMITS.entryBytes) throw tooMuchToRetell();
    }
    if (step.stood && changesRules(step.play)) rules.was.inForce.push(step.play);
    if (play && changesRules(play)) rules.now.inForce.push(play);
  }
  yield;
  return { state, retold, leftOut };
}

function tooMuchToRetell(): Refusal {
  return tooLongToReplay(`the entries that it changes must fit in ${LIMITS.entryBytes / 1e6} MB`);
}
