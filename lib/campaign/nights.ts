import { countWork, WORK } from "@/lib/budget";
import { diceFor } from "@/lib/dice/dice";
import type { SoulEvent } from "@/lib/rules/incarnum/events";
import { longRest, overBothNights, type RestChoices } from "@/lib/rules/incarnum/long-rest";
import { endConcentration } from "./characters/concentration";
import { plays, whyCannotAct } from "./characters/status";
import { fireTriggers } from "./house/fire-triggers";
import type { Character } from "./schema/character";
import type { Turn } from "./turn";

export interface Downtime {
  nights: number;
  dawns: boolean;
  /** Null for someone who does not rest. */
  rest: RestChoices | null;
}

/** Where in the log each kind of a rest's event was last told, so that quiet nights can be told as one. */
type Told = Map<SoulEvent["type"], number>;

function tellNight(turn: Turn, sleeper: Character, events: readonly SoulEvent[], told: Told): void {
  for (const event of events) {
    const index = told.get(event.type) ?? -1;
    const earlier = turn.events[index];
    const both = earlier && overBothNights(earlier as SoulEvent, event);
    if (both) turn.events[index] = { ...earlier, ...both };
    else {
      told.set(event.type, turn.events.length);
      turn.tell(event, sleeper);
    }
  }
}

function sleep(turn: Turn, id: string, night: number, choices: RestChoices, told: Told): void {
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
  fireTriggers(turn, { night });
}

/** One character's nights, each a rest and then a dawn, so a curse can Possess part-way through and end the resting. */
export function passNights(turn: Turn, id: string, { nights, dawns, rest }: Downtime): void {
  const told: Told = new Map();
  const each = Array.from({ length: nights }, (_, index) => index + 1);
  turn.inParts(
    each,
    () => id,
    (night) => {
      countWork(WORK.night);
      const logged = turn.events.length;
      turn.fired.delete(id);
      if (rest && !whyCannotAct(turn.character(id))) sleep(turn, id, night, rest, told);
      if (dawns) turn.notice(turn.character(id), [{ when: "dawn" }]);
      fireTriggers(turn, { night });
      // A trigger that only the DM can see must not change how the rest reads to others.
      if (turn.events.slice(logged).some(({ trigger, sight }) => trigger && sight !== "dm")) told.clear();
    },
  );
}
