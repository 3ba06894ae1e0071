import { useMemo } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useTaps } from "@/components/live/use-taps";
import { planCast } from "@/lib/campaign/characters/plan-cast";
import type { Command } from "@/lib/campaign/schema/commands";
import type { OwnCharacter, View } from "@/lib/campaign/schema/view";
import { type DiceGroup, diceIn } from "@/lib/dice/term";
import type { Tap } from "@/lib/live/outbox";
import { sidesOf } from "@/lib/rules/fifth-edition";
import { pushDice } from "@/lib/rules/incarnum/pushing-past";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Thrown } from "@/lib/show/thrown";
import { CAUSES, spellName } from "@/lib/words/terms";

interface Throw {
  cause: string;
  groups: DiceGroup[];
  gain?: boolean;
}

const one = (die: string): DiceGroup[] => [{ count: 1, sides: sidesOf(die) }];

function throwOf(command: Command, character: OwnCharacter, view: View): Throw | null {
  const prompt = "promptId" in command ? view.prompts.find(({ id }) => id === command.promptId) : undefined;
  if (("characterId" in command ? command.characterId : prompt?.characterId) !== character.id) return null;
  switch (command.type) {
    case "cast": {
      // The Whisper bonus rolls no die, and may be spent by now.
      const { strain } = planCast(view, character, { ...command, save: { ...command.save, useWhisper: false } });
      if (!strain) return null;
      const d20s = strain.save ? [{ count: strain.save.mode === "normal" ? 1 : 2, sides: 20 }] : [];
      const groups = [...d20s, ...diceIn(strain.loss)];
      return groups.length > 0 ? { cause: spellName(command), groups } : null;
    }
    case "answerSave":
      return { cause: "The save", groups: one("d20") };
    case "mightOfTheSoul":
      return { cause: CAUSES.might, groups: one(command.die) };
    case "acceptWhisper":
      return { cause: CAUSES.whisper, groups: one(command.die) };
    case "rollHitDie":
      return { cause: "Hit Die", groups: one(command.die), gain: true };
    case "pushPast": {
      const rules = rulesOf(view);
      const lethal = command.toLevel >= rules.lethalExhaustion;
      return lethal ? null : { cause: CAUSES.push, groups: pushDice(character, command.toLevel, rules), gain: true };
    }
    default:
      return null;
  }
}

export interface Rolling {
  key: string;
  cause: string;
  dice: Thrown[];
}

function rollingIn(taps: Tap[], character: OwnCharacter, view: View): Rolling | null {
  for (const { key, command, state } of taps) {
    if (state === "stalled" || state === "discarding") break;
    const thrown = throwOf(command, character, view);
    if (!thrown) continue;
    const { cause, groups, gain } = thrown;
    return { key, cause, dice: groups.flatMap(({ count, sides }) => Array(count).fill({ sides, face: null, gain })) };
  }
  return null;
}

/** The dice of this character's tap that is on its way. Their faces are never guessed. */
export function useRolling(character: OwnCharacter): Rolling | null {
  const { view, connection } = useCampaign();
  const taps = useTaps(connection);
  return useMemo(() => rollingIn(taps, character, view), [taps, character, view]);
}
