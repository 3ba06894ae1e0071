import { Refusal } from "@/lib/refusal";
import { setExhaustion } from "@/lib/rules/incarnum/exhaustion";
import { heal, setTempHp, takeDamage } from "@/lib/rules/incarnum/hit-points";
import { whyGone } from "../standing";
import type { Handlers } from "../turn";

const untracked = (name: string): Refusal =>
  new Refusal("hp_untracked", `${name} keeps hit points on paper. Enter a maximum on the sheet to track them here.`);

/** The Possessed still have bodies, so these reach them too. */
export const bodyHandlers: Handlers<"setExhaustion" | "damage" | "heal" | "setTempHp"> = {
  setExhaustion(turn, { characterIds, level }) {
    for (const target of turn.targets(characterIds, whyGone)) turn.apply(target, setExhaustion(target, level));
  },

  damage(turn, { characterId, amount }) {
    for (const target of turn.targets([characterId], whyGone)) {
      if (target.hp === null && target.tempHp === 0) throw untracked(target.name);
      const hurt = turn.apply(target, takeDamage(target, amount));
      if (hurt.hp === 0 && target.hp !== 0 && !hurt.tasteUsed) turn.openPrompt(hurt, { kind: "taste" });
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
