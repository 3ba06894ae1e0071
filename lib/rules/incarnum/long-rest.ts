import type { Dice } from "@/lib/dice/dice";
import { ifRolled } from "@/lib/dice/notation";
import { rollTerm } from "@/lib/dice/term";
import { countHitDice, HIT_DICE, type HitDie } from "@/lib/rules/fifth-edition";
import { inOrder } from "@/lib/rules/outcome";
import { termFor } from "@/lib/rules/pack/evaluate";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { changedByTags } from "@/lib/rules/pack/tag-changes";
import { spendWhisperBonus } from "./dark-whispers";
import type { SoulEvent } from "./events";
import { setExhaustion } from "./exhaustion";
import { changeHitDice } from "./hit-dice";
import { heal, setTempHp } from "./hit-points";
import { regainIncarnum } from "./pool";
import { half, NO_TOGGLES, type Soul, type SoulOutcome, unchanged } from "./soul";

/** What the DM may withhold: no food and drink, or a night spent Anchoring. */
export const REST_BENEFITS = ["incarnum", "hp", "exhaustion"] as const;
export type RestBenefit = (typeof REST_BENEFITS)[number];

export interface RestChoices {
  withheld?: readonly RestBenefit[];
  /** The size of Hit Die that comes back before the others. */
  first?: HitDie;
}

/** 2014 gives back half of all Hit Dice, at least one and largest first. 2024 gives back all. */
function recoverHitDice(soul: Soul, rules: HouseRules, first?: HitDie): SoulOutcome {
  const all = countHitDice(soul.hitDice, "max");
  const allowed = rules.edition === "2024" ? all : Math.max(1, half(all));
  let state = soul;
  let count = 0;
  for (const die of new Set([first ?? HIT_DICE[0], ...HIT_DICE])) {
    const pool = soul.hitDice[die];
    const back = pool ? Math.min(pool.max - pool.left, allowed - count) : 0;
    if (back > 0) state = changeHitDice(state, die, back);
    count += back;
  }
  return { state, events: count > 0 ? [{ type: "hitDiceBack", count }] : [] };
}

function recoverIncarnum(soul: Soul, rules: HouseRules, dice: Dice): SoulOutcome {
  const rolled = rollTerm(termFor(rules.longRestGain, soul, rules), dice, "long rest");
  const { value, working } = changedByTags("longRestGain", rolled.total, soul, rules);
  return regainIncarnum(soul, value, "longRest", { ...ifRolled(rolled), ...working });
}

function recoverHitPoints(soul: Soul): SoulOutcome {
  if (soul.hp === null || soul.maxHp === null)
    return { state: soul, events: [{ type: "sheetHp", advice: "full", hp: 0 }] };
  return heal(soul, soul.maxHp - soul.hp);
}

/** One night's rest. */
export function longRest(
  soul: Soul,
  rules: HouseRules,
  dice: Dice,
  { withheld = [], first }: RestChoices = {},
): SoulOutcome {
  const gets = (benefit: RestBenefit): boolean => !withheld.includes(benefit);
  return inOrder<Soul, SoulEvent>(
    { ...soul, tasteUsed: false, toggles: NO_TOGGLES },
    (now) => (gets("incarnum") ? recoverIncarnum(now, rules, dice) : unchanged(now)),
    (now) => (gets("hp") ? recoverHitPoints(now) : unchanged(now)),
    (now) => recoverHitDice(now, rules, first),
    (now) => setExhaustion(now, Math.max(0, now.exhaustion - (gets("exhaustion") ? 1 : 0)), rules),
    (now) => setTempHp(now, 0),
    (now) => spendWhisperBonus(now, "expired"),
  );
}

/** One event that tells what two nights' events do, or null where they must stand apart, as rolled gains do. */
export function overBothNights(earlier: SoulEvent, later: SoulEvent): SoulEvent | null {
  if (earlier.type === "incarnum" && later.type === "incarnum") {
    const hasWorking = [earlier, later].some(({ rolled, changes }) => rolled ?? changes);
    return hasWorking ? null : { ...earlier, to: later.to, amount: earlier.amount + later.amount };
  }
  if (earlier.type === "hitDiceBack" && later.type === "hitDiceBack")
    return { ...earlier, count: earlier.count + later.count };
  if (earlier.type === "exhaustion" && later.type === "exhaustion") return { ...earlier, to: later.to };
  return earlier.type === "sheetHp" && later.type === "sheetHp" ? earlier : null;
}
