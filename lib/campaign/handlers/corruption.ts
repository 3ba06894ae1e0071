import { Refusal, refuseIf } from "@/lib/refusal";
import { anchor } from "@/lib/rules/corruption/anchoring";
import { markCorruption } from "@/lib/rules/corruption/marking";
import { whyCannotAct, whyGone, whyNotPlaying } from "../characters/status";
import type { Handlers } from "../turn";

export const corruptionHandlers: Handlers<"markCorruption" | "describeMutation" | "anchor"> = {
  /** The tracks are separate, so the DM can still mark a Possessed character. */
  markCorruption(turn, { characterId, marks = 1, fumbled }) {
    const character = turn.character(characterId);
    const whyNot = turn.sending.actor.role === "dm" ? whyGone : whyCannotAct;
    refuseIf(whyNotPlaying(character, "corruption", turn.state.settings) ?? whyNot(character));
    turn.apply(character, markCorruption(character, marks, fumbled ? "fumble" : "mark"));
  },

  describeMutation(turn, { characterId, index, text }) {
    const character = turn.character(characterId);
    const mutation = character.mutations[index];
    if (!mutation) throw new Refusal("no_such_mutation", `${character.name} has no such Mutation.`);
    turn.apply(character, {
      state: { mutations: character.mutations.with(index, { ...mutation, text }) },
      events: [{ type: "mutationDescribed", index, text }],
    });
  },

  anchor(turn, { type: _, characterId, outcome, ...made }) {
    const character = turn.acting(characterId, "corruption");
    turn.apply(character, anchor(character, outcome, turn.rules, made));
  },
};
