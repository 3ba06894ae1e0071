import { Refusal } from "@/lib/refusal";
import { castSpell } from "../characters/cast-spell";
import { endConcentration } from "../characters/concentration";
import { srdLore, srdName } from "../characters/srd-names";
import type { CommandOf } from "../schema/commands";
import type { Settings } from "../schema/settings";
import type { Handlers } from "../turn";

/** The SRD's spelling and facts go before the caster's. */
export function withSrd(cast: CommandOf<"cast">, { edition }: Settings): CommandOf<"cast"> {
  if (!cast.spell) return cast;
  const spell = srdName(cast.spell) ?? cast.spell;
  return { ...cast, spell, facts: srdLore(spell, cast.level, edition) ?? cast.facts };
}

export const castingHandlers: Handlers<"cast" | "endConcentration" | "setSlots"> = {
  cast(turn, command) {
    const isInSrd = command.spell !== undefined && srdName(command.spell) !== undefined;
    return castSpell(turn, withSrd(command, turn.state.settings), isInSrd);
  },

  endConcentration(turn, { characterId }) {
    const { name, concentration } = turn.character(characterId);
    if (!concentration) throw new Refusal("not_concentrating", `${name} is not concentrating on a spell.`);
    endConcentration(turn, characterId, "ended");
  },

  setSlots(turn, { characterId, used }) {
    const character = turn.character(characterId);
    turn.put("characters", { ...character, slotsUsed: { ...character.slotsUsed, ...used } });
  },
};
