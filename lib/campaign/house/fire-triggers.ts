import { diceFor } from "@/lib/dice/dice";
import { isPresentFor, rollTriggersInSlices, takeSentStep } from "@/lib/rules/house/roll-triggers";
import type { TagEvent } from "@/lib/rules/house/tags";
import { occasionsIn, setOff, type TriggerContext } from "@/lib/rules/house/triggers";
import type { Trigger } from "@/lib/rules/pack/pack";
import type { Work } from "@/lib/slices";
import { triggerContext } from "../characters/status";
import { followWound } from "../characters/wounds";
import { hasTrait } from "../event-traits";
import type { Character } from "../schema/character";
import { ordered } from "../state";
import type { Sent, Turn } from "../turn";

/** `night` keeps the dice of each night of a rest apart. */
interface When extends Pick<TriggerContext, "level" | "chosen"> {
  night?: number;
}

/** Whether this event of a secret trigger changes the character's card. Only such events are shown to players. */
function shows(event: TagEvent): boolean {
  if (event.type === "incarnum") return event.from !== event.to;
  return hasTrait(event.type, "onCard");
}

function tellFiring(turn: Turn, who: Character, { name }: Trigger, events: readonly TagEvent[], hides = false): void {
  for (const { secret: isSecret, ...event } of events) {
    const secret = isSecret || hides;
    turn.tell(event, who, { trigger: name, secret, ...(secret && !shows(event) && { sight: "dm" }) });
  }
}

/** Fires the triggers that the turn has set off so far. What they aim at others is left in `turn.sent`. */
export function* fireOwnTriggers(turn: Turn, when: When = {}): Work<void> {
  const noticed = [...turn.occasions];
  turn.occasions.clear();
  yield* turn.inParts(
    noticed,
    ([id]) => id,
    function* ([id, occasions]) {
      const who = turn.character(id);
      const due = setOff({ who, due: [], fired: turn.fired.get(id) ?? [] }, occasions, turn.rules);
      if (who.retired || due.due.length === 0) return;
      const dice = diceFor(`${id} ${when.night ?? 1}`, turn.appDice);
      const { run, firings, sent, wounds } = yield* rollTriggersInSlices(
        due,
        triggerContext(turn.state, who, when),
        dice,
      );
      turn.fired.set(id, run.fired);
      if (firings.length === 0) return;
      turn.put("characters", run.who);
      for (const { trigger, events } of firings) tellFiring(turn, run.who, trigger, events, trigger.secret);
      for (const wound of wounds) followWound(turn, run.who, wound);
      if (sent.length > 0) turn.sent = [...turn.sent, ...sent.map((step) => ({ ...step, from: id }))];
    },
  );
}

/** Whether the table cannot see what this character is doing, or will not once the command's veils are drawn. */
function isOutOfSight({ state, events }: Turn, id: string): boolean {
  const { stage, veils, characters } = state;
  if (stage.frozen || veils.has(id) || characters.get(id)?.hidden) return true;
  return stage.holdReveals && events.some(({ type, who }) => who?.id === id && hasTrait(type, "held"));
}

function receive(turn: Turn, sent: Sent, id: string, night: number): void {
  const { trigger, step, from } = sent;
  const who = turn.character(id);
  const context = triggerContext(turn.state, who);
  if (!isPresentFor(step, who, context)) return;
  const { state, events, wounds } = takeSentStep(
    who,
    sent,
    context,
    diceFor(`${id} ${night} from ${from}`, turn.appDice),
  );
  turn.put("characters", state);
  const hides = trigger.secret || isOutOfSight(turn, from);
  const by = turn.character(from).name;
  const told = events.map((event) => (event.type === "released" && !hides ? { ...event, by } : event));
  tellFiring(turn, state, trigger, told, hides);
  for (const wound of wounds) followWound(turn, state, wound);
  turn.notice(state, occasionsIn(events));
}

function* deliver(turn: Turn, night = 1): Work<void> {
  const party = ordered(turn.state.characters).map(({ id }) => id);
  const reached = ({ step, from }: Sent): string[] =>
    party.filter((id) => (step.whom === "ally" ? id === turn.allyId : id !== from));
  const deliveries = turn.sent.flatMap((sent) => reached(sent).map((id) => ({ sent, id })));
  turn.aimedAtAll ||= turn.sent.some(({ step, trigger }) => step.whom !== "ally" && !trigger.secret);
  turn.sent = [];
  yield* turn.inParts(
    deliveries,
    ({ id }) => id,
    function* ({ sent, id }) {
      receive(turn, sent, id, night);
      yield;
    },
  );
}

/** Fires what is due, hands on the steps for others, and fires what those set off, until nothing is left. */
export function* fireTriggers(turn: Turn, when: When = {}): Work<void> {
  yield* fireOwnTriggers(turn, when);
  while (turn.sent.length > 0) {
    yield* deliver(turn, when.night);
    yield* fireOwnTriggers(turn, { night: when.night });
  }
}
