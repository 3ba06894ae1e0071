import { inOrder } from "@/lib/rules/outcome";
import { spendWhisperBonus } from "./dark-whispers";
import type { SoulEvent } from "./events";
import { setExhaustion } from "./exhaustion";
import { changeHitDice } from "./hit-dice";
import { heal, setTempHp } from "./hit-points";
import { regainIncarnum } from "./pool";
import {
  countHitDice,
  HIT_DICE,
  type HouseRules,
  half,
  modifier,
  NO_TOGGLES,
  type Soul,
  type SoulOutcome,
  unchanged,
} from "./soul";

/** What the DM may withhold: no food and drink, or a night spent Anchoring. */
export const REST_BENEFITS = ["incarnum", "hp", "exhaustion"] as const;
export type RestBenefit = (typeof REST_BENEFITS)[number];

export function longRestGain({ abilities }: Soul, rules: HouseRules): number {
  const best = Math.max(abilities.int, abilities.wis, abilities.cha);
  return rules.longRest === "score" ? best : Math.max(0, modifier(best));
}

/** 2014 gives back half of all Hit Dice, at least one and largest first. 2024 gives back all. */
function recoverHitDice(soul: Soul, rules: HouseRules, nights: number): SoulOutcome {
  const all = countHitDice(soul.hitDice, "max");
  const allowed = rules.edition === "2024" ? all : nights * Math.max(1, half(all));
  let state = soul;
  let count = 0;
  for (const die of HIT_DICE) {
    const pool = soul.hitDice[die];
    const back = pool ? Math.min(pool.max - pool.left, allowed - count) : 0;
    if (back > 0) state = changeHitDice(state, die, back);
    count += back;
  }
  return { state, events: count > 0 ? [{ type: "hitDiceBack", count }] : [] };
}

/** Several nights of downtime give what that many single rests would. */
export function longRest(
  soul: Soul,
  rules: HouseRules,
  withheld: readonly RestBenefit[] = [],
  nights = 1,
): SoulOutcome {
  const gets = (benefit: RestBenefit): boolean => !withheld.includes(benefit);
  return inOrder<Soul, SoulEvent>(
    { ...soul, tasteUsed: false, toggles: NO_TOGGLES },
    (now) => (gets("incarnum") ? regainIncarnum(now, nights * longRestGain(now, rules), "longRest") : unchanged(now)),
    (now) => heal(now, gets("hp") ? (now.maxHp ?? 0) - (now.hp ?? 0) : 0),
    (now) => recoverHitDice(now, rules, nights),
    (now) => setExhaustion(now, Math.max(0, now.exhaustion - (gets("exhaustion") ? nights : 0))),
    (now) => setTempHp(now, 0),
    (now) => spendWhisperBonus(now, "expired"),
  );
}
