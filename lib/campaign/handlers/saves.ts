import { type Dice, diceFor } from "@/lib/dice/dice";
import { Refusal } from "@/lib/refusal";
import { resistAssault } from "@/lib/rules/incarnum/assault";
import { planSave, type SaveOptions } from "@/lib/rules/incarnum/saving-throw";
import { faceVileFoe } from "@/lib/rules/incarnum/vile-foe";
import { isRevealed } from "../foes";
import type { SavePrompt } from "../schema/records";
import { settlePrompts } from "../settle";
import { ordered } from "../state";
import type { Handlers, Turn } from "../turn";

function answer(turn: Turn, { id, characterId, threat }: SavePrompt, options: SaveOptions, dice: Dice): void {
  const { settings, table } = turn.state;
  const character = turn.acting(characterId, "incarnum");
  turn.remove("prompts", id);
  if (threat.rule === "assault") {
    const plan = planSave(character, threat.save.ability, options, settings);
    turn.apply(character, resistAssault(character, threat.rolled, threat.save, plan, dice), "save");
    return;
  }
  const { state, events } = faceVileFoe(character, threat.foe, planSave(character, "wis", options, settings), dice);
  // A save left over from yesterday does not use up today's.
  const foesMet = threat.day === table.day ? state.foesMet : character.foesMet;
  turn.apply(character, { state: { ...state, foesMet }, events }, isRevealed(threat.foe, table) ? undefined : "save");
}

export const saveHandlers: Handlers<"answerSave" | "answerAllSaves"> = {
  answerSave(turn, { promptId, save = {} }) {
    const prompt = turn.prompt(promptId);
    if (prompt.kind !== "save") throw new Refusal("wrong_prompt", "That prompt is not a saving throw.");
    turn.resolved.save = { ...turn.character(prompt.characterId).toggles, ...save };
    answer(turn, prompt, save, turn.dice);
  },

  answerAllSaves(turn) {
    const owed = ordered(turn.state.prompts).filter((prompt) => prompt.kind === "save");
    if (owed.length === 0) throw new Refusal("no_saves_owed", "Nobody owes a saving throw.");
    for (const prompt of owed) {
      if (!turn.state.prompts.has(prompt.id)) continue;
      answer(turn, prompt, {}, diceFor(prompt.id, turn.dice));
      // Whoever that Possessed makes no further saves.
      settlePrompts(turn);
    }
  },
};
