import { rulesOf } from "@/lib/rules/pack/pack";
import { settleConcentration } from "./characters/concentration";
import { plays, statusOf, whyCannotAct } from "./characters/status";
import { fireTriggers } from "./house/fire-triggers";
import type { Prompt } from "./schema/records";
import type { State } from "./state";
import type { Turn } from "./turn";

export function stillStands(prompt: Prompt, state: State): boolean {
  const character = state.characters.get(prompt.characterId);
  if (!character) return false;
  // Being Possessed or dead by mistake is the best reason to ask for an undo.
  if (prompt.kind === "request" && prompt.version !== null) return true;
  if (prompt.kind === "urge") return statusOf(character) === "possessed";
  if (whyCannotAct(character) || !plays(character, "incarnum", state.settings)) return false;
  if (prompt.kind === "request" && prompt.asks === "death") return character.incarnum < character.maxIncarnum;
  if (prompt.kind === "save" && prompt.threat.rule === "vileFoe") {
    const { foe, day } = prompt.threat;
    return (
      rulesOf(state).vileTypes.includes(foe.type) && (day !== state.table.day || !character.foesMet.includes(foe.type))
    );
  }
  if (prompt.kind === "save" && prompt.threat.rule === "concentration")
    return character.concentration === prompt.threat.spell;
  return prompt.kind !== "taste" || (character.hp === 0 && !character.tasteUsed);
}

/** Closes the prompts that can no longer be answered, so that none is left to block the table, and gives them. */
export function settlePrompts(turn: Turn): Prompt[] {
  const closed = [...turn.state.prompts.values()].filter((prompt) => !stillStands(prompt, turn.state));
  if (closed.length > 0) turn.remove("prompts", ...closed.map(({ id }) => id));
  return closed;
}

/** After a change of rules nothing else in the log would say why a waiting roll went. */
export function lapsePrompts(turn: Turn): void {
  for (const { kind, characterId } of settlePrompts(turn).sort((a, b) => a.order - b.order)) {
    turn.tell({ type: "dismissed", kind, lapsed: true }, turn.character(characterId));
  }
}

/** What follows from any command. */
export function settle(turn: Turn): void {
  fireTriggers(turn);
  settleConcentration(turn);
  settlePrompts(turn);
}
