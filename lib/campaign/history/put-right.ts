import { middlingDice } from "@/lib/dice/dice";
import { isRefusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";
import { settleConcentration } from "../characters/concentration";
import { conformAll } from "../characters/conform";
import type { CommandOf } from "../schema/commands";
import type { Entry, Event, Play } from "../schema/entry";
import type { Prompt } from "../schema/records";
import { authorise } from "../seats/permissions";
import { settlePrompts } from "../settle";
import type { State } from "../state";
import { type DiceSources, Turn } from "../turn";
import { amended, askTheDm } from "./amend";
import { savesIn } from "./amendable";
import { checkRestored } from "./before-images";
import {
  byReplayOrder,
  type EntryBody,
  originalVersionOf,
  playsIn,
  replayOrderOf,
  type StoredTurn,
  storeTurn,
} from "./plays";
import { type LeftOut, type Retold, replay, rewindPlays, type Step, type StepInForce } from "./replay";
import { retell } from "./retell";
import { playUnder, type RuleHistory, ruleHistory } from "./rules-then";
import { blockedBy, playAmendedBy, playsDroppedFor, type Target } from "./take-back";

export interface Report {
  retold: Retold[];
  leftOut: LeftOut[];
  /** The version of the play that an undone amendment had amended. */
  restored?: number;
}

interface PutRight {
  body: EntryBody;
  report: Report;
}

/**
 * Seats and links have no before-images, so they let go of a character whose arrival is undone. A claim is left for
 * `claimOf` to judge, since ending it under Freeze would give the undo away.
 */
function forgetTheGone(turn: Turn): void {
  const { seats, links, characters } = turn.state;
  for (const seat of seats.values()) {
    const characterIds = seat.characterIds.filter((id) => characters.has(id));
    if (characterIds.length < seat.characterIds.length) turn.put("seats", { ...seat, characterIds });
  }
  const personal = links.personal.filter(({ characterId }) => characters.has(characterId));
  if (personal.length < links.personal.length) turn.set("links", { personal });
}

function closeRequestsAbout(turn: Turn, versions: readonly number[]): void {
  for (const prompt of turn.state.prompts.values()) {
    if (prompt.kind === "request" && prompt.version && versions.includes(prompt.version))
      turn.remove("prompts", prompt.id);
  }
}

function namesNewcomer({ changes }: CommandOf<"amend">, { characters }: State): boolean {
  const { characterId = [], characterIds = [], targetIds = [] } = changes;
  return [characterId, characterIds, targetIds].flat().some((id) => !characters.has(id));
}

/** Plays the amended command in place of the original, on this state and at this position in the replay's order. */
function redo(
  turn: Turn,
  mistake: Step,
  at: { state: State; replayOrder: number; history: RuleHistory },
  amendment: CommandOf<"amend">,
  sources: DiceSources,
): { state: State; events: Event[]; own: StoredTurn & Pick<Play, "originalVersion" | "replayOrder"> } {
  const { actor } = turn.sending;
  const { state, replayOrder, history } = at;
  const originalVersion = originalVersionOf(mistake.play);
  const { command, rolls } = amended(actor, mistake, amendment);
  // The cast may carry the DM's Holy ruling. The player did not add it, so it must not fail their permission check.
  authorise(state, actor, command.type === "cast" ? { ...command, holy: undefined } : command);
  const sending = { ...turn.sending, reopens: mistake.reopens, replayOrder };
  const again = new Turn(state, sending, { ...sources, earlier: rolls });
  playUnder(again, command, originalVersion, history);
  if (actor.role !== "dm" && savesIn(again.events).length === 0) throw askTheDm();
  return {
    state: again.state,
    events: again.events,
    own: { ...storeTurn(again, command, state), originalVersion, replayOrder },
  };
}

/**
 * Finds the prompts that a play's earlier tellings opened. One that opens again must get its old id, since the
 * play that answered it names that id and keeps its dice under it.
 */
function earlierPrompts(entries: readonly Entry[]): (play: Play) => Prompt[] {
  const closed = entries
    .flatMap(playsIn)
    .flatMap(({ play }) => play.before ?? [])
    .flatMap(({ kind, fields }) => (kind === "prompts" && fields ? (fields as Prompt) : []));
  const openedAt = new Map<number, Prompt[]>();
  for (const prompt of closed) {
    const replayOrder = Math.floor(prompt.order);
    openedAt.set(replayOrder, [...(openedAt.get(replayOrder) ?? []), prompt]);
  }
  return (play) => openedAt.get(replayOrderOf(play)) ?? [];
}

/**
 * An undo or an amendment: takes the mistake back, and plays again what followed. Without `replay` it refuses if any
 * of that comes out differently. Until then it leaves the turn as it is.
 */
export function* putRight(
  turn: Turn,
  target: Target,
  command: CommandOf<"undo" | "amend">,
  sources: DiceSources,
): Work<PutRight> {
  const { state: start, sending } = turn;
  const amendment = command.type === "amend" ? command : null;
  if (amendment) amended(sending.actor, target, amendment);

  const earlier = earlierPrompts(target.entries);
  const [mistake, ...later] = rewindPlays(start, [target, ...target.later]).map((step) => ({
    ...step,
    reopens: [...step.reopens, ...earlier(step.play)],
  })) as [StepInForce, ...StepInForce[]];
  checkRestored(start, mistake.stood.before);
  const original = amendment ? undefined : playAmendedBy(target);
  const comingBack: Step[] = playsDroppedFor(target).map((each) => ({ ...each, reopens: earlier(each.play) }));
  if (original) comingBack.push({ ...original, reopens: mistake.reopens });
  const replayOrder = replayOrderOf(target.play);
  const rulesUpTo = (last: number): RuleHistory => ruleHistory(target.entries, last);
  const redoAt = (state: State, order: number): ReturnType<typeof redo> | null =>
    amendment && redo(turn, mistake, { state, replayOrder: order, history: rulesUpTo(order) }, amendment, sources);

  // An amendment takes the place of what it amends, unless it is moved to someone who had not yet arrived.
  const comesLast = amendment && namesNewcomer(amendment, mistake.stood.before);
  const inPlace = comesLast ? null : redoAt(mistake.stood.before, replayOrder);
  const { state, leftOut, ...replayed } = yield* replay(
    inPlace?.state ?? mistake.stood.before,
    [...later, ...comingBack].sort(byReplayOrder),
    sending,
    // Without `replay`, a later play that needs a new die is refused, and must not have drawn one.
    command.replay || original ? sources.random : middlingDice,
    { was: rulesUpTo(replayOrder), now: rulesUpTo(replayOrder - 1) },
  );
  // A play that had been dropped before, and is refused again, has not changed and is not reported.
  const retold = replayed.retold.filter(({ was, now }) => was.stood || was.play === original?.play || !isRefusal(now));
  const blocker = retold.findLast(({ was }) => was.play !== original?.play);
  if (blocker && !command.replay) throw blockedBy(blocker.was.play, sending.actor);
  const atEnd = comesLast ? redoAt(state, sending.version) : null;
  const redone = inPlace ?? atEnd;
  turn.state = atEnd?.state ?? state;

  const { version } = command;
  const inItsPlace = redone && {
    command: redone.own.command,
    events: redone.events,
    rerolled: amendment?.reroll ?? false,
  };
  const { events, ...retelling } = retell(turn, start, target, inItsPlace, retold);
  for (const event of events) turn.events.push(event);

  closeRequestsAbout(turn, [version, ...retold.flatMap(({ was, now }) => (isRefusal(now) ? [was.play.version] : []))]);
  forgetTheGone(turn);
  // Undoing a change of rules can leave someone who arrived since outside the old limits.
  conformAll(turn);
  settleConcentration(turn);
  settlePrompts(turn);
  checkRestored(mistake.stood.before, turn.state);

  const own = redone?.own ?? storeTurn(turn, command, null);
  const body = { type: command.type, ...own, undoes: version, ...(!atEnd && { withReplay: true }), ...retelling };
  return {
    body,
    report: { retold, leftOut, restored: original?.play.version },
  };
}
