import { Refusal, refuseIf } from "@/lib/refusal";
import { setExhaustion } from "@/lib/rules/incarnum/exhaustion";
import { heal, setTempHp } from "@/lib/rules/incarnum/hit-points";
import { whyPastLimit } from "../characters/sheet";
import { whyGone } from "../characters/status";
import { wound } from "../characters/wounds";
import { reachedBy } from "../targets";
import type { Handlers } from "../turn";

const untracked = (name: string): Refusal =>
  new Refusal("hp_untracked", `${name} keeps hit points on paper. Enter a maximum on the sheet to track them here.`);

/** The Possessed still have bodies, so these reach them too. */
export const bodyHandlers: Handlers<"setExhaustion" | "addExhaustion" | "damage" | "heal" | "setTempHp"> = {
  setExhaustion(turn, { level, ...whom }) {
    refuseIf(whyPastLimit("level", level, turn.rules.lethalExhaustion));
    for (const target of reachedBy(turn, whom, whyGone)) turn.apply(target, setExhaustion(target, level, turn.rules));
  },

  addExhaustion(turn, { levels, ...whom }) {
    for (const target of reachedBy(turn, whom, whyGone)) {
      turn.apply(target, setExhaustion(target, Math.max(0, target.exhaustion + levels), turn.rules));
    }
  },

  damage(turn, { characterId, amount }) {
    for (const target of turn.targets([characterId], whyGone)) {
      if (target.hp === null && target.tempHp === 0 && !turn.state.settings.concentration) throw untracked(target.name);
      wound(turn, target.id, amount);
    }
  },

  heal(turn, { characterId, amount }) {
    for (const target of turn.targets([characterId], whyGone)) {
      if (target.hp === null) throw untracked(target.name);
      turn.apply(target, heal(target, amount));
    }
  },

  setTempHp(turn, { characterId, amount }) {
    for (const target of turn.targets([characterId], whyGone)) turn.apply(target, setTempHp(target, amount));
  },
};
