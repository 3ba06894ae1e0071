import { refuseIf } from "@/lib/refusal";
import { whyDrainFirst } from "@/lib/rules/incarnum/assault";
import { mightOfTheSoul } from "@/lib/rules/incarnum/might-of-the-soul";
import { pushPast, whyNoPush } from "@/lib/rules/incarnum/pushing-past";
import { LETHAL_EXHAUSTION } from "@/lib/rules/incarnum/soul";
import { tasteOfDarkness } from "@/lib/rules/incarnum/taste-of-darkness";
import type { Character } from "../schema/character";
import type { Handlers, Turn } from "../turn";
import { ask } from "./requests";

function settleDrainFirst(turn: Turn, character: Character, rule: string): void {
  const threats = turn.promptsOf(character, "save").map(({ threat }) => threat);
  refuseIf(whyDrainFirst(threats, rule));
}

export const soulFeatureHandlers: Handlers<"mightOfTheSoul" | "tasteOfDarkness" | "pushPast"> = {
  mightOfTheSoul(turn, { characterId, die }) {
    const character = turn.acting(characterId, "incarnum");
    turn.apply(character, mightOfTheSoul(character, die, turn.state.settings, turn.dice));
  },

  tasteOfDarkness(turn, { characterId }) {
    const character = turn.acting(characterId, "incarnum");
    settleDrainFirst(turn, character, "A Taste of Darkness");
    turn.apply(character, tasteOfDarkness(character));
  },

  pushPast(turn, { characterId, toLevel }) {
    const character = turn.acting(characterId, "incarnum");
    refuseIf(whyNoPush(character, toLevel));
    settleDrainFirst(turn, character, "Pushing Past");
    // Legal, but never by a slip of the thumb: the DM must send it too.
    if (toLevel >= LETHAL_EXHAUSTION && turn.moment.actor.role !== "dm") ask(turn, character, "death");
    else turn.apply(character, pushPast(character, toLevel, turn.state.settings, turn.dice));
  },
};
