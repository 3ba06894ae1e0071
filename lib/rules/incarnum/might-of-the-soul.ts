import type { Dice } from "@/lib/dice/dice";
import { rolledAmount } from "@/lib/dice/notation";
import { Refusal, refuseIf } from "@/lib/refusal";
import { type HitDie, sidesOf } from "@/lib/rules/fifth-edition";
import type { Rulings } from "@/lib/rules/pack/rulings";
import { changeHitDice, whyNoHitDie } from "./hit-dice";
import { loseIncarnum } from "./pool";
import type { Soul, SoulOutcome } from "./soul";

export function whyNoMight(soul: Soul, die: HitDie, rules: Rulings): Refusal | null {
  if (soul.incarnum <= 1) return new Refusal("might_at_one", "Might of the Soul cannot take you to 0 Incarnum.");
  return whyNoHitDie(soul, die, "Might of the Soul", rules.mightSpendsDie);
}

/** The roll stops short of 0 Incarnum. Temporary hit points never stack: keep the higher, and pay in full. */
export function mightOfTheSoul(soul: Soul, die: HitDie, rules: Rulings, dice: Dice): SoulOutcome {
  refuseIf(whyNoMight(soul, die, rules));
  const rolled = rolledAmount(dice.roll(1, sidesOf(die), "might"));
  const amount = Math.min(rolled.total, soul.incarnum - 1);
  const tempHp = Math.max(soul.tempHp, amount);
  const paying = rules.mightSpendsDie ? changeHitDice(soul, die, -1) : soul;
  const { state, events } = loseIncarnum({ ...paying, tempHp }, amount, "might", { rolled });
  return { state, events: [...events, { type: "tempHp", from: soul.tempHp, to: tempHp }] };
}
