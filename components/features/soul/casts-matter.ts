import { plays } from "@/lib/campaign/characters/status";
import type { OwnCharacter, View } from "@/lib/campaign/schema/view";
import { rulesOf } from "@/lib/rules/pack/pack";

/** Under Corruption alone a cast changes nothing, until some spell marks or a house rule listens for one. */
export function castsMatter(character: OwnCharacter, view: View): boolean {
  return (
    plays(character, "incarnum", view.settings) ||
    rulesOf(view).corruptsFromLevel !== null ||
    view.spells.some(({ marksCorruption }) => marksCorruption) ||
    view.rules.triggers.some(({ when }) => when === "cast")
  );
}
