import { diceFor } from "@/lib/dice/dice";
import type { HouseEvent } from "@/lib/rules/house/events";
import { rollTriggers } from "@/lib/rules/house/roll-triggers";
import { setOff } from "@/lib/rules/house/triggers";
import { triggerContext } from "../characters/status";
import { hasTrait } from "../event-traits";
import type { Turn } from "../turn";

/** What a secret trigger does that anyone can see on the card. The rest of it is the DM's alone. */
function shows(event: HouseEvent): boolean {
  if (event.type === "incarnum") return event.from !== event.to;
  return hasTrait(event.type, "onCard");
}

/** Fires the triggers that the turn has set off so far. `night` keeps the dice of each night of a rest apart. */
export function fireTriggers(turn: Turn, { level, night = 1 }: { level?: number; night?: number } = {}): void {
  const noticed = [...turn.occasions];
  turn.occasions.clear();
  turn.inParts(
    noticed,
    ([id]) => id,
    ([id, occasions]) => {
      const who = turn.character(id);
      const due = setOff({ who, due: [], fired: turn.fired.get(id) ?? [] }, occasions, turn.rules);
      if (who.retired || due.due.length === 0) return;
      const { run, firings } = rollTriggers(
        due,
        triggerContext(turn.state, who, level),
        diceFor(`${id} ${night}`, turn.appDice),
      );
      turn.fired.set(id, run.fired);
      turn.put("characters", run.who);
      for (const { trigger, events } of firings) {
        for (const { secret = trigger.secret, ...event } of events)
          turn.tell(event, run.who, { trigger: trigger.name, secret, ...(secret && !shows(event) && { sight: "dm" }) });
      }
    },
  );
}
