import { Refusal, refuseIf } from "@/lib/refusal";
import { loseIncarnum } from "./pool";
import { half, type Soul, type SoulOutcome } from "./soul";

export function whyNoTaste(soul: Soul): Refusal | null {
  return soul.tasteUsed ? new Refusal("taste_used", "A Taste of Darkness is used until the next long rest.") : null;
}

/** It is the loss that rounds down, so a Taste can never Possess. */
export function tasteCost(soul: Soul): number {
  return half(soul.incarnum);
}

/** The table says when someone drops, so this does not wait for the damage to be entered. */
export function tasteOfDarkness(soul: Soul): SoulOutcome {
  refuseIf(whyNoTaste(soul));
  const { state, events } = loseIncarnum({ ...soul, tasteUsed: true }, tasteCost(soul), "taste");
  if (soul.hp === null) return { state, events: [...events, { type: "sheetHp", advice: "stayAt", hp: 1 }] };
  return { state: { ...state, hp: 1 }, events: [...events, { type: "hp", from: soul.hp, to: 1 }] };
}
