import type { HouseRules } from "@/lib/rules/pack/pack";
import { type Soul, type SoulOutcome, unchanged } from "./soul";

/** The lethal level kills, wherever the Exhaustion came from, and nobody goes past it. */
export function setExhaustion(soul: Soul, wanted: number, rules: HouseRules, pushed = false): SoulOutcome {
  const level = Math.min(wanted, rules.lethalExhaustion);
  if (level === soul.exhaustion) return unchanged(soul);
  const dies = level >= rules.lethalExhaustion && !soul.dead;
  const outcome: SoulOutcome = {
    state: { ...soul, exhaustion: level, dead: soul.dead || dies },
    events: [{ type: "exhaustion", from: soul.exhaustion, to: level, pushed }],
  };
  if (dies) outcome.events.push({ type: "died" });
  return outcome;
}
