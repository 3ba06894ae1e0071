import { LETHAL_EXHAUSTION, type Soul, type SoulOutcome, unchanged } from "./soul";

/** Five levels kill, wherever they came from: the homebrew overrides the SRD's six. */
export function setExhaustion(soul: Soul, level: number, pushed = false): SoulOutcome {
  if (level === soul.exhaustion) return unchanged(soul);
  const dies = level >= LETHAL_EXHAUSTION && !soul.dead;
  const outcome: SoulOutcome = {
    state: { ...soul, exhaustion: level, dead: soul.dead || dies },
    events: [{ type: "exhaustion", from: soul.exhaustion, to: level, pushed }],
  };
  if (dies) outcome.events.push({ type: "died" });
  return outcome;
}
