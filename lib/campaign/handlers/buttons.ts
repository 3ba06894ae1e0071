import { Refusal, refuseIf } from "@/lib/refusal";
import { findNamed, type Trigger } from "@/lib/rules/pack/pack";
import { usesOf, whyNoTap } from "../house/buttons";
import type { Handlers, Turn } from "../turn";
import { packFor } from "../views/view";

/** A secret trigger is answered as one that does not exist. */
export function triggerNamed(turn: Turn, name: string): Trigger {
  const trigger = findNamed(packFor(turn.state, turn.sending.actor).triggers, name);
  if (!trigger) throw new Refusal("no_such_trigger", `This table has no trigger named "${name}".`, 404);
  return trigger;
}

export const buttonHandlers: Handlers<"useTrigger"> = {
  useTrigger(turn, { characterId, trigger: name }) {
    const character = turn.character(characterId);
    const trigger = triggerNamed(turn, name);
    refuseIf(whyNoTap(character, trigger, turn.sending.actor.role === "dm"));
    if (trigger.uses) {
      const others = character.triggerUses.filter((use) => use.name !== trigger.name);
      turn.put("characters", {
        ...character,
        triggerUses: [...others, { name: trigger.name, used: usesOf(character, trigger) + 1 }],
      });
    }
    turn.notice(character, [{ when: "tapped", name: trigger.name }]);
  },
};
