import { concentrationDc } from "@/lib/rules/incarnum/concentration";
import { takeDamage } from "@/lib/rules/incarnum/hit-points";
import type { Character } from "../schema/character";
import type { Turn } from "../turn";

export function askConcentrationSave(turn: Turn, character: Character, spell: string, dc: number): void {
  turn.openPrompt(character, { kind: "save", threat: { rule: "concentration", spell, dc } });
  turn.tell({ type: "saveOwed" }, character);
}

/** Damage from any source. It tests concentration even when temporary hit points take all of it. */
export function wound(turn: Turn, characterId: string, amount: number): void {
  if (amount === 0) return;
  const target = turn.character(characterId);
  const hurt = turn.apply(target, takeDamage(target, amount));
  const { concentration: spell, concentratingOn: targetIds } = hurt;
  const dc = concentrationDc(amount, turn.state.settings);
  if (hurt.hp === 0) {
    if (target.hp !== 0 && !hurt.tasteUsed)
      turn.openPrompt(hurt, { kind: "taste", ...(spell && { broke: { spell, targetIds, dc } }) });
  } else if (spell && !hurt.possessed) askConcentrationSave(turn, hurt, spell, dc);
}
