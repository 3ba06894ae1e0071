import type { Dice } from "@/lib/dice/dice";
import { ifRolled } from "@/lib/dice/notation";
import { rollTerm, type Term } from "@/lib/dice/term";
import { Refusal, refuseIf } from "@/lib/refusal";
import { termFor } from "@/lib/rules/pack/evaluate";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { loseIncarnum } from "./pool";
import type { Soul, SoulOutcome } from "./soul";

export function whyNoTaste(soul: Soul): Refusal | null {
  return soul.tasteUsed ? new Refusal("taste_used", "A Taste of Darkness is used until the next long rest.") : null;
}

/** As the author wrote it the loss rounds down, so a Taste never Possesses. A table's own cost may. */
export function tasteCost(soul: Soul, rules: HouseRules): Term {
  return termFor(rules.tasteCost, soul, rules);
}

/** The table says when someone drops, so this does not wait for the damage to be entered. */
export function tasteOfDarkness(soul: Soul, rules: HouseRules, dice: Dice): SoulOutcome {
  refuseIf(whyNoTaste(soul));
  const rolled = rollTerm(tasteCost(soul, rules), dice, "taste");
  const { state, events } = loseIncarnum({ ...soul, tasteUsed: true }, rolled.total, "taste", ifRolled(rolled));
  if (soul.hp === null) return { state, events: [...events, { type: "sheetHp", advice: "stayAt", hp: 1 }] };
  return { state: { ...state, hp: 1 }, events: [...events, { type: "hp", from: soul.hp, to: 1 }] };
}
