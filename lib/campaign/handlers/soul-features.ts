import { Refusal, refuseIf } from "@/lib/refusal";
import { mightOfTheSoul } from "@/lib/rules/incarnum/might-of-the-soul";
import { pushPast, whyNoPush } from "@/lib/rules/incarnum/pushing-past";
import { LETHAL_EXHAUSTION } from "@/lib/rules/incarnum/soul";
import { tasteOfDarkness } from "@/lib/rules/incarnum/taste-of-darkness";
import type { Handlers } from "../turn";
import { ask } from "./requests";

export const soulFeatureHandlers: Handlers<"mightOfTheSoul" | "tasteOfDarkness" | "pushPast"> = {
  mightOfTheSoul(turn, { characterId, die }) {
    const character = turn.acting(characterId, "incarnum");
    turn.apply(character, mightOfTheSoul(character, die, turn.state.settings, turn.dice));
  },

  tasteOfDarkness(turn, { characterId }) {
    const character = turn.acting(characterId, "incarnum");
    if (turn.promptsOf(character, "save").some(({ threat }) => threat.rule === "assault")) {
      throw new Refusal("drain_first", "A Taste of Darkness comes after the drain: make the waiting save first.");
    }
    turn.apply(character, tasteOfDarkness(character));
  },

  pushPast(turn, { characterId, toLevel }) {
    const character = turn.acting(characterId, "incarnum");
    refuseIf(whyNoPush(character, toLevel));
    // Legal, but never by a slip of the thumb: the DM must send it too.
    if (toLevel >= LETHAL_EXHAUSTION && turn.moment.actor.role !== "dm") ask(turn, character, "death");
    else turn.apply(character, pushPast(character, toLevel, turn.state.settings, turn.dice));
  },
};
