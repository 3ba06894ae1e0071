import { isOn } from "@/lib/rules/pack/features";
import { type Feature, rulesOf } from "@/lib/rules/pack/pack";
import type { Work } from "@/lib/slices";
import { settleConcentration } from "./characters/concentration";
import { plays, statusOf, whyCannotAct, whyGone } from "./characters/status";
import { wound } from "./characters/wounds";
import { fireTriggers } from "./house/fire-triggers";
import type { Prompt } from "./schema/records";
import { ordered, type State } from "./state";
import type { Handler, Turn } from "./turn";

/** The feature that a prompt is part of, if it is one that a table can switch off. */
function featureOf(prompt: Prompt): Feature | null {
  if (prompt.kind === "save") return prompt.threat.rule === "vileFoe" ? "vileFoe" : null;
  const about = prompt.kind === "request" ? prompt.asks : prompt.kind;
  if (about === "whisper") return "darkWhispers";
  return about === "taste" ? "tasteOfDarkness" : about === "death" ? "pushingPast" : null;
}

export function stillStands(prompt: Prompt, state: State): boolean {
  const character = state.characters.get(prompt.characterId);
  const feature = featureOf(prompt);
  if (!character || (feature && !isOn(feature, state.rules))) return false;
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

/** The Possessed make no saves and can still be hurt, so damage that waited on one lands in full. Says if any did. */
export function woundUnsaved(turn: Turn, prompt: Prompt): boolean {
  const damage = prompt.kind === "save" && prompt.threat.rule === "assault" && prompt.threat.damage;
  const character = turn.state.characters.get(prompt.characterId);
  if (!damage || !character?.possessed || whyGone(character)) return false;
  turn.remove("prompts", prompt.id);
  wound(turn, character.id, damage.total);
  return true;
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

/** Runs a command's handler, and then what follows from any command. */
export function* playAndSettle<Asked>(turn: Turn, handler: Handler<Asked>, command: Asked): Work<void> {
  yield* handler(turn, command) ?? [];
  do {
    yield* fireTriggers(turn);
    settleConcentration(turn);
  } while (ordered(turn.state.prompts).some((prompt) => woundUnsaved(turn, prompt)));
  settlePrompts(turn);
}
