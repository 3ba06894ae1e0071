import type { Dice } from "@/lib/dice/dice";
import { rolledAmount } from "@/lib/dice/notation";
import { Refusal, refuseIf } from "@/lib/refusal";
import { sidesOf } from "@/lib/rules/fifth-edition";
import type { HouseDie } from "@/lib/rules/pack/numbers";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { loseIncarnum } from "./pool";
import { type Soul, type SoulOutcome, unchanged } from "./soul";

export function whyNoWhisper(soul: Soul): Refusal | null {
  if (soul.whisperBonus === null) return null;
  return new Refusal("whisper_pending", `Dark Whispers: use the waiting +${soul.whisperBonus} or let it expire first.`);
}

export function whyNotThatDie(die: HouseDie, { whisperDice }: HouseRules): Refusal | null {
  return whisperDice.includes(die)
    ? null
    : new Refusal("malformed", `die: Dark Whispers rolls one of ${whisperDice.join(", ")}.`, 400);
}

/** Unlike Might of the Soul this can Possess, and the bonus is the whole roll even then. */
export function indulgeWhisper(soul: Soul, die: HouseDie, dice: Dice): SoulOutcome {
  refuseIf(whyNoWhisper(soul));
  const rolled = rolledAmount(dice.roll(1, sidesOf(die), "whisper"));
  const { state, events } = loseIncarnum({ ...soul, whisperBonus: rolled.total }, rolled.total, "whisper", { rolled });
  return { state, events: [...events, { type: "whisperBonus", bonus: rolled.total, fate: "gained" }] };
}

/** An expired bonus is not refunded. */
export function spendWhisperBonus(soul: Soul, fate: "used" | "expired"): SoulOutcome {
  if (soul.whisperBonus === null) return unchanged(soul);
  return { state: { ...soul, whisperBonus: null }, events: [{ type: "whisperBonus", bonus: soul.whisperBonus, fate }] };
}
