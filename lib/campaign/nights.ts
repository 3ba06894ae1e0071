import { countWork, WORK } from "@/lib/budget";
import { diceFor } from "@/lib/dice/dice";
import type { SoulEvent } from "@/lib/rules/incarnum/events";
import { longRest, overBothNights, type RestChoices } from "@/lib/rules/incarnum/long-rest";
import type { Work } from "@/lib/slices";
import { endConcentration } from "./characters/concentration";
import { plays, whyCannotAct } from "./characters/status";
import { fireOwnTriggers, fireTriggers } from "./house/fire-triggers";
import { endTagsOf } from "./house/tags";
import type { Character } from "./schema/character";
import type { Event } from "./schema/entry";
import type { Turn } from "./turn";

export interface Downtime {
  nights: number;
  dawns: boolean;
  /** It is the table's rest: the day turns, or everyone who could rest does. */
  wholeParty: boolean;
  /** For each character, or null for one who does not rest. */
  rests: ReadonlyMap<string, RestChoices | null>;
}

/** Where in the log each kind of a rest's event was last told, so that quiet nights can be told as one. */
type Told = Map<SoulEvent["type"], number>;

function tellNight(turn: Turn, sleeper: Character, events: readonly SoulEvent[], told: Told): void {
  for (const event of events) {
    const index = told.get(event.type) ?? -1;
    const earlier = turn.events[index];
    const both = earlier && overBothNights(earlier as SoulEvent, event);
    if (both) turn.events[index] = { ...earlier, ...both } as Event;
    else {
      told.set(event.type, turn.events.length);
      turn.tell(event, sleeper);
    }
  }
}

function* sleep(turn: Turn, id: string, night: number, choices: RestChoices, told: Told): Work<void> {
  const { settings } = turn.state;
  endConcentration(turn, id, "ended");
  let sleeper: Character = { ...turn.character(id), slotsUsed: {}, triggerUses: [] };
  if (plays(sleeper, "incarnum", settings)) {
    const { state, events } = longRest(sleeper, turn.rules, diceFor(`${id} ${night}`, turn.appDice), choices);
    sleeper = { ...sleeper, ...state };
    tellNight(turn, sleeper, events, told);
  }
  if (plays(sleeper, "corruption", settings)) sleeper = { ...sleeper, mayAnchor: true, spareAnchors: night - 1 };
  turn.put("characters", sleeper);
  turn.notice(sleeper, [{ when: "longRest" }]);
  yield* fireOwnTriggers(turn, { night });
  endTagsOf(turn, id, sleeper, "longRest");
}

function* wake(turn: Turn, id: string, night: number): Work<void> {
  const before = turn.character(id);
  turn.notice(before, [{ when: "dawn" }]);
  yield* fireOwnTriggers(turn, { night });
  endTagsOf(turn, id, before, "dawn");
}

/**
 * Each night is a rest and then a dawn for each character, so a curse can Possess part-way through and end the resting.
 * Last come the steps that they aimed at each other, and the end of the table's tags.
 */
export function* passNights(turn: Turn, { nights, dawns, wholeParty, rests }: Downtime): Work<void> {
  const told = new Map([...rests.keys()].map((id): [string, Told] => [id, new Map()]));
  const parts = Array.from({ length: nights }, (_, index) =>
    [...rests.keys(), null].map((id) => ({ id, night: index + 1 })),
  );

  function* passOwnNight(id: string, night: number): Work<void> {
    countWork(WORK.night);
    turn.fired.delete(id);
    const rest = rests.get(id);
    if (rest && !whyCannotAct(turn.character(id))) yield* sleep(turn, id, night, rest, told.get(id) ?? new Map());
    if (dawns) yield* wake(turn, id, night);
  }

  function* endNight(night: number): Work<void> {
    yield* fireTriggers(turn, { night });
    if (wholeParty) endTagsOf(turn, null, turn.state.table, "longRest");
    if (dawns) endTagsOf(turn, null, turn.state.table, "dawn");
  }

  yield* turn.inParts(
    parts.flat(),
    ({ id }) => id,
    function* ({ id, night }) {
      const logged = turn.events.length;
      yield* id === null ? endNight(night) : passOwnNight(id, night);
      // A trigger that only the DM can see must not change how the rest reads to others.
      for (const { trigger, sight, who } of turn.events.slice(logged))
        if (trigger && who && sight !== "dm") told.get(who.id)?.clear();
    },
    ["longRest", "dawn"],
  );
}
