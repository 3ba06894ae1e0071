import { Refusal, refuseIf } from "@/lib/refusal";
import { indulgeWhisper, spendWhisperBonus, whyNotThatDie } from "@/lib/rules/incarnum/dark-whispers";
import { whyOff } from "@/lib/rules/pack/features";
import { whyCannotAct } from "../characters/status";
import type { Handlers } from "../turn";

export const whisperHandlers: Handlers<"offerWhisper" | "acceptWhisper" | "spendWhisper"> = {
  offerWhisper(turn, { characterId, text = "" }) {
    refuseIf(whyOff("darkWhispers", turn.rules));
    const character = turn.acting(characterId, "incarnum");
    for (const request of turn.promptsOf(character, "request")) {
      if (request.asks === "whisper") turn.remove("prompts", request.id);
    }
    turn.openPrompt(character, { kind: "whisper", text });
    turn.tell({ type: "whisperOffered", text }, character);
  },

  acceptWhisper(turn, { promptId, die }) {
    refuseIf(whyOff("darkWhispers", turn.rules));
    refuseIf(whyNotThatDie(die, turn.rules));
    const offer = turn.state.prompts.get(promptId);
    if (offer?.kind !== "whisper") throw new Refusal("no_offer", "Dark Whispers: the DM has no such offer open.");
    const character = turn.acting(offer.characterId, "incarnum");
    turn.remove("prompts", offer.id);
    turn.apply(character, indulgeWhisper(character, die, turn.dice), "incarnum");
  },

  spendWhisper(turn, { characterId, fate }) {
    const character = turn.character(characterId);
    // Possession passes the bonus to the DM.
    if (turn.sending.actor.role !== "dm") refuseIf(whyCannotAct(character));
    if (character.whisperBonus === null) throw new Refusal("no_whisper_bonus", "Dark Whispers: no bonus is waiting.");
    turn.apply(character, spendWhisperBonus(character, fate));
  },
};
