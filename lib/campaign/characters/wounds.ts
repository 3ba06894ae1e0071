import type { Wound } from "@/lib/rules/house/roll-triggers";
import { concentrationDc } from "@/lib/rules/incarnum/concentration";
import { takeDamage } from "@/lib/rules/incarnum/hit-points";
import { isOn } from "@/lib/rules/pack/features";
import type { Character } from "../schema/character";
import type { Turn } from "../turn";

export function askConcentrationSave(turn: Turn, character: Character, spell: string, dc: number): void {
  turn.openPrompt(character, { kind: "save", threat: { rule: "concentration", spell, dc } });
  turn.tell({ type: "saveOwed" }, character);
}

/** What damage leads to. It tests concentration even when temporary hit points take all of it. */
export function followWound(turn: Turn, hurt: Character, { amount, dropped }: Wound): void {
  const { concentration: spell, concentratingOn: targetIds } = hurt;
  const dc = concentrationDc(amount, turn.state.settings);
  if (hurt.hp === 0) {
    if (dropped && !hurt.tasteUsed && isOn("tasteOfDarkness", turn.rules))
      turn.openPrompt(hurt, { kind: "taste", ...(spell && { broke: { spell, targetIds, dc } }) });
  } else if (spell && !hurt.possessed) askConcentrationSave(turn, hurt, spell, dc);
}

/** Damage from any source but a trigger. */
export function wound(turn: Turn, characterId: string, amount: number): void {
  if (amount === 0) return;
  const target = turn.character(characterId);
  followWound(turn, turn.apply(target, takeDamage(target, amount)), { amount, dropped: target.hp !== 0 });
}
