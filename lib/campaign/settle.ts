import { MAX_INCARNUM } from "@/lib/rules/incarnum/soul";
import type { Prompt } from "./schema/records";
import { plays, whyCannotAct } from "./standing";
import type { State } from "./state";
import type { Turn } from "./turn";

function stillStands(prompt: Prompt, state: State): boolean {
  const character = state.characters.get(prompt.characterId);
  if (!character) return false;
  // Being Possessed or dead by mistake is the best reason to ask for an undo.
  if (prompt.kind === "request" && prompt.asks === "undo") return true;
  if (whyCannotAct(character) || !plays(character, "incarnum", state.settings)) return false;
  if (prompt.kind === "request" && prompt.asks === "death") return character.incarnum < MAX_INCARNUM;
  if (prompt.kind === "save" && prompt.threat.rule === "vileFoe") {
    return prompt.threat.day !== state.table.day || !character.foesMet.includes(prompt.threat.foe.type);
  }
  return prompt.kind !== "taste" || (character.hp === 0 && !character.tasteUsed);
}

/** Closes the prompts that can no longer be answered, so that none is left to block the table. */
export function settlePrompts(turn: Turn): void {
  for (const prompt of turn.state.prompts.values()) {
    if (!stillStands(prompt, turn.state)) turn.remove("prompts", prompt.id);
  }
}
