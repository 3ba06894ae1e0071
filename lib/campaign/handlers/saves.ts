import { diceFor, type Face, recordingDice, typedDice } from "@/lib/dice/dice";
import { isRefusal, Refusal } from "@/lib/refusal";
import { resistAssault } from "@/lib/rules/incarnum/assault";
import { lossAfterSave, planSave, type SaveOptions, savingThrow } from "@/lib/rules/incarnum/saving-throw";
import { faceVileFoe } from "@/lib/rules/incarnum/vile-foe";
import { endConcentration, settleConcentration } from "../characters/concentration";
import { wound } from "../characters/wounds";
import { isRevealed } from "../foes";
import { fireTriggers } from "../house/fire-triggers";
import type { SavePrompt } from "../schema/records";
import { stillStands, woundUnsaved } from "../settle";
import { ordered } from "../state";
import type { Handlers, Turn, TurnDice } from "../turn";

function answer(
  turn: Turn,
  { characterId, threat }: SavePrompt,
  options: SaveOptions,
  { dice, appDice }: TurnDice,
): void {
  const {
    rules,
    state: { table },
  } = turn;
  const character = turn.acting(characterId, "incarnum");
  if (threat.rule === "concentration") {
    const save = savingThrow(character, planSave(character, "con", options, rules), threat.dc, dice);
    turn.apply(character, save);
    if (!save.succeeded) endConcentration(turn, characterId, "failed");
  } else if (threat.rule === "assault") {
    const plan = planSave(character, threat.save.ability, options, rules);
    const resisted = resistAssault(character, threat.rolled, threat.save, plan, dice, rules);
    turn.apply(character, resisted, "save");
    wound(turn, characterId, lossAfterSave(threat.damage?.total ?? 0, threat.save.onSuccess, resisted.succeeded));
  } else {
    const plan = planSave(character, rules.vileAbility, options, rules);
    const { state, events } = faceVileFoe(character, threat.foe, plan, rules, dice, appDice);
    // A save left over from yesterday does not use up today's.
    const foesMet = threat.day === table.day ? state.foesMet : character.foesMet;
    turn.apply(character, { state: { ...state, foesMet }, events }, isRevealed(threat.foe, table) ? undefined : "save");
  }
}

function saveOwed(turn: Turn, promptId: string): SavePrompt {
  const prompt = turn.prompt(promptId);
  if (prompt.kind !== "save") throw new Refusal("wrong_prompt", "That prompt is not a saving throw.");
  return prompt;
}

/**
 * Checks and records one save's typed dice before the app rolls any. If they were refused after a roll, sending the
 * command again would be a reroll.
 */
function noteTyped(turn: Turn, { id, characterId }: SavePrompt, options: SaveOptions, faces: Face[]): void {
  const saver = turn.character(characterId);
  const typed = typedDice(faces);
  try {
    // Neither the ability nor the DC changes which dice are thrown.
    savingThrow(saver, planSave(saver, "con", options, turn.rules), 0, diceFor(id, recordingDice(typed, turn.rolls)));
    typed.finish();
  } catch (error) {
    throw isRefusal(error) ? new Refusal(error.code, `${saver.name}: ${error.message}`, error.status) : error;
  }
}

export const saveHandlers: Handlers<"answerSave" | "answerAllSaves"> = {
  answerSave(turn, { promptId, save = {} }) {
    const prompt = saveOwed(turn, promptId);
    turn.resolveSave(turn.character(prompt.characterId), save);
    turn.remove("prompts", prompt.id);
    answer(turn, prompt, save, turn);
  },

  *answerAllSaves(turn, { typed = [], saves = [] }) {
    const owed = ordered(turn.state.prompts).filter((prompt) => prompt.kind === "save");
    if (owed.length === 0) throw new Refusal("no_saves_owed", "Nobody owes a saving throw.");
    const chosen = new Map(saves.map(({ promptId, save }) => [promptId, save]));
    const typedFor = new Map(typed.map(({ promptId, faces }) => [promptId, faces]));
    // A replay keeps the choices for a save that is no longer owed, since a later one may bring it back.
    if (!turn.isReplay) for (const id of chosen.keys()) saveOwed(turn, id);
    for (const [id, faces] of typedFor) noteTyped(turn, saveOwed(turn, id), chosen.get(id) ?? {}, faces);

    // In the order of their events, for an amendment to start from.
    const answered: typeof saves = [];
    turn.resolved.answered = answered;
    turn.implied = ["answered"];
    turn.remove("prompts", ...owed.map(({ id }) => id));
    yield* turn.inParts(
      owed,
      ({ characterId }) => characterId,
      function* (prompt) {
        const { id, characterId } = prompt;
        const thrown = typedFor.has(id) ? recordingDice(turn.appDice, turn.rolls) : turn.dice;
        const options = chosen.get(id) ?? {};
        // A character who was Possessed by an earlier save in this command makes no more saves.
        if (stillStands(prompt, turn.state)) {
          answered.push({ promptId: id, save: { ...turn.character(characterId).toggles, ...options } });
          answer(turn, prompt, options, { dice: diceFor(id, thrown), appDice: diceFor(id, turn.appDice) });
        } else if (!woundUnsaved(turn, prompt)) return;
        yield* fireTriggers(turn);
        settleConcentration(turn);
      },
    );
  },
};
