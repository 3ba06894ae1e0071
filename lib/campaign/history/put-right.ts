import { isRefusal, refuseIf } from "@/lib/refusal";
import { settleConcentration } from "../characters/concentration";
import { conformAll } from "../characters/conform";
import type { CommandOf } from "../schema/commands";
import type { Entry, Event } from "../schema/entry";
import { authorise } from "../seats/permissions";
import { settlePrompts } from "../settle";
import type { State } from "../state";
import { type DiceSources, Turn } from "../turn";
import { dropNeedlessHolds, fallenIn } from "../views/veils";
import { amended, askTheDm } from "./amend";
import { saverIn } from "./amendable";
import { checkRestored } from "./before-images";
import { type Changes, changesOf, eventsOf, originalVersionOf, replayOrderOf } from "./plays";
import { type Past, promptsLeftBy, type Retold, replay, rewindPlays } from "./replay";
import { retell, tellTakenBack } from "./retell";
import { playUnder, type RuleHistory, ruleHistory } from "./rules-then";
import { playsAfter, type Target, whyNeedsReplay } from "./take-back";

export type Report = Retold[];

interface PutRight {
  body: Omit<Entry, "format" | "version" | "at" | "actor" | "events">;
  /** Whoever falls in the corrected story, and did not in the old one. */
  fallen: string[];
  report: Report;
}

/** Seats and links have no before-images, so they let go of a character whose arrival is undone. */
function forgetTheGone(turn: Turn): void {
  const { seats, links, characters } = turn.state;
  for (const seat of seats.values()) {
    const characterIds = seat.characterIds.filter((id) => characters.has(id));
    const claim = seat.claim && characters.has(seat.claim) ? seat.claim : null;
    if (claim !== seat.claim || characterIds.length < seat.characterIds.length)
      turn.put("seats", { ...seat, characterIds, claim });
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

/** Plays the amended command in the old one's stead. */
function redo(
  turn: Turn,
  mistake: Past,
  amendment: CommandOf<"amend">,
  sources: DiceSources,
  history: RuleHistory,
): { state: State; events: Event[]; changes: Changes } {
  const { actor } = turn.sending;
  const { command, rolls } = amended(actor, mistake, amendment);
  // A player cannot change the DM's ruling on a spell, so one that the cast carries is not theirs to answer for.
  authorise(mistake.before, actor, command.type === "cast" ? { ...command, holy: undefined } : command);
  const again = new Turn(
    mistake.before,
    {
      ...turn.sending,
      reopens: promptsLeftBy(mistake),
      ...(amendment.replay && { place: replayOrderOf(mistake.play) }),
    },
    { ...sources, earlier: rolls },
  );
  playUnder(again, command, originalVersionOf(mistake.play), history);
  if (actor.role !== "dm" && !saverIn(again.events)) throw askTheDm();
  return { state: again.state, events: again.events, changes: changesOf(again, command, mistake.before) };
}

/** A list of ids, less one of each that the other list has. */
function subtractIds(ids: readonly string[], others: readonly string[]): string[] {
  return others.reduce((left, id) => (left.includes(id) ? left.toSpliced(left.indexOf(id), 1) : left), [...ids]);
}

/** An undo or an amendment: takes the mistake back, with a replay of what followed if the command asks for one. */
export function putRight(
  turn: Turn,
  target: Target,
  command: CommandOf<"undo" | "amend">,
  sources: DiceSources,
): PutRight {
  const { state: start, sending } = turn;
  const amendment = command.type === "amend" ? command : null;
  const later = command.replay ? target.later : null;
  if (amendment) amended(sending.actor, target, amendment);
  if (!later) refuseIf(whyNeedsReplay(target, command.replay ?? false, sending.actor));

  const [mistake, ...pasts] = rewindPlays(start, [target, ...playsAfter(target, later ?? [])]) as [Past, ...Past[]];
  checkRestored(start, mistake.before);
  const { inForce, lapsed } = ruleHistory(target.ruleChanges);
  const upTo = (last: number): RuleHistory => ({
    lapsed,
    inForce: inForce.filter((change) => !later || replayOrderOf(change) <= last),
  });
  const place = replayOrderOf(target.play);

  const redone = amendment && redo(turn, mistake, amendment, sources, upTo(place));
  const { state, retold } = replay(redone?.state ?? mistake.before, pasts, sending, sources.random, {
    was: upTo(place),
    now: upTo(place - 1),
  });
  turn.state = state;

  const { version } = command;
  tellTakenBack(turn, eventsOf(target), target.holder.version, {
    version,
    amended: !!amendment,
    rerolled: amendment?.reroll ?? false,
  });
  const { events, ...retelling } = retell(turn, target, retold);
  for (const event of [...(redone?.events ?? []), ...events]) turn.events.push(event);

  closeRequestsAbout(turn, [version, ...retold.flatMap(({ was, now }) => (isRefusal(now) ? [was.play.version] : []))]);
  forgetTheGone(turn);
  // Undoing a change of rules can leave someone who arrived since outside the old limits.
  conformAll(turn);
  settleConcentration(turn);
  settlePrompts(turn);
  checkRestored(mistake.before, turn.state);

  const fellBefore = fallenIn([target, ...retold.map(({ was }) => was)].flatMap(eventsOf));
  const fallsNow = fallenIn([
    ...(redone?.events ?? []),
    ...retold.flatMap(({ now }) => (isRefusal(now) ? [] : now.events)),
  ]);
  dropNeedlessHolds(turn, subtractIds(fellBefore, fallsNow), target.holder.version);

  const own = redone
    ? { ...redone.changes, originalVersion: originalVersionOf(target.play), ...(later && { replayOrder: place }) }
    : changesOf(turn, command, null);
  const body = { type: command.type, ...own, undoes: version, ...(later && { withReplay: true }), ...retelling };
  return { body, fallen: subtractIds(fallsNow, fellBefore), report: retold };
}
