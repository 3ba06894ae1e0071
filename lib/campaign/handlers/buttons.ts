import { Refusal, refuseIf } from "@/lib/refusal";
import { findNamed, type Trigger } from "@/lib/rules/pack/pack";
import { needsAlly } from "@/lib/rules/pack/uses";
import { whyGone } from "../characters/status";
import { usesOf, whyNoTap, whyNotForPossessed, whyNotLit } from "../house/buttons";
import { type Handlers, noSuchCharacter, type Turn } from "../turn";
import { seenBy } from "../views/veils";
import { packFor } from "../views/view";

/** A secret trigger is answered as one that does not exist. */
export function triggerNamed(turn: Turn, name: string): Trigger {
  const trigger = findNamed(packFor(turn.state, turn.sending.actor).triggers, name);
  if (!trigger) throw new Refusal("no_such_trigger", `This table has no trigger named "${name}".`, 404);
  return trigger;
}

/** A player's choice is judged by the ally as their screen shows them, so a refusal tells nothing more. */
function checkAlly({ state, sending, isReplay }: Turn, characterId: string, trigger: Trigger, allyId?: string): void {
  if (needsAlly(trigger) !== (allyId !== undefined)) {
    const why =
      allyId === undefined ? `Choose an ally for "${trigger.name}".` : `"${trigger.name}" is aimed at no ally.`;
    throw new Refusal("malformed", `allyId: ${why}`, 400);
  }
  if (allyId === undefined) return;
  const ally = seenBy(state, sending.actor, allyId);
  if (!ally) throw noSuchCharacter();
  if (allyId === characterId) throw new Refusal("not_an_ally", `"${trigger.name}" is for someone else.`);
  if (ally.hidden || ally.away) throw new Refusal("not_an_ally", `${ally.name} is not here to be reached.`);
  refuseIf(whyGone(ally));
  // A replay cannot tell what the sender's screen showed, so `meantBy` judges this for it.
  if (ally.possessed && !isReplay) refuseIf(whyNotForPossessed(trigger));
}

export const buttonHandlers: Handlers<"useTrigger"> = {
  useTrigger(turn, { characterId, trigger: name, allyId }) {
    const character = turn.character(characterId);
    const trigger = triggerNamed(turn, name);
    refuseIf(
      whyNoTap(character, trigger, turn.sending.actor.role === "dm") ?? whyNotLit(character, trigger, turn.rules),
    );
    checkAlly(turn, characterId, trigger, allyId);
    turn.allyId = allyId;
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
