import { Refusal, refuseIf } from "@/lib/refusal";
import { whyDrainFirst } from "@/lib/rules/incarnum/assault";
import { mightOfTheSoul } from "@/lib/rules/incarnum/might-of-the-soul";
import { pushPast, whyNoPush } from "@/lib/rules/incarnum/pushing-past";
import { tasteOfDarkness } from "@/lib/rules/incarnum/taste-of-darkness";
import { whyOff } from "@/lib/rules/pack/features";
import { beginConcentration, canConcentrate } from "../characters/concentration";
import { whyPastLimit } from "../characters/sheet";
import { askConcentrationSave } from "../characters/wounds";
import type { Character } from "../schema/character";
import type { Handlers, Turn } from "../turn";
import { ask } from "./requests";

function refuseIfDrainWaits(turn: Turn, character: Character, rule: string): void {
  const threats = turn.promptsOf(character, "save").map(({ threat }) => threat);
  refuseIf(whyDrainFirst(threats, rule));
}

export const soulFeatureHandlers: Handlers<"mightOfTheSoul" | "tasteOfDarkness" | "pushPast"> = {
  mightOfTheSoul(turn, { characterId, die }) {
    refuseIf(whyOff("mightOfTheSoul", turn.rules));
    const character = turn.acting(characterId, "incarnum");
    turn.apply(character, mightOfTheSoul(character, die, turn.state.settings, turn.dice));
  },

  tasteOfDarkness(turn, { characterId, dropped }) {
    refuseIf(whyOff("tasteOfDarkness", turn.rules));
    const character = turn.acting(characterId, "incarnum");
    if (dropped && character.hp) {
      throw new Refusal("no_drop", `A Taste of Darkness: ${character.name} no longer drops to 0 HP.`);
    }
    refuseIfDrainWaits(turn, character, "A Taste of Darkness");
    const standing = turn.apply(character, tasteOfDarkness(character, turn.rules, turn.dice));
    // They stay at 1 HP instead of dropping, so the hit only tests their concentration.
    const broke = turn.promptsOf(character, "taste")[0]?.broke;
    if (!broke || !canConcentrate(turn, standing)) return;
    beginConcentration(turn, characterId, broke.spell, broke.targetIds, "resumed");
    askConcentrationSave(turn, standing, broke.spell, broke.dc);
  },

  pushPast(turn, { characterId, toLevel, fromLevel }) {
    refuseIf(whyOff("pushingPast", turn.rules));
    refuseIf(whyPastLimit("toLevel", toLevel, turn.rules.lethalExhaustion));
    const character = turn.acting(characterId, "incarnum");
    if (fromLevel !== undefined && fromLevel !== character.exhaustion) {
      throw new Refusal("exhaustion_changed", `Pushing Past: Exhaustion is now ${character.exhaustion}. Choose again.`);
    }
    refuseIf(whyNoPush(character, toLevel));
    refuseIfDrainWaits(turn, character, "Pushing Past");
    // Legal, but never by a slip of the thumb: the DM must send it too.
    if (toLevel >= turn.rules.lethalExhaustion && turn.sending.actor.role !== "dm") ask(turn, character, "death");
    else turn.apply(character, pushPast(character, toLevel, turn.rules, turn.dice));
  },
};
