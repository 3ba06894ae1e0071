import { Refusal } from "@/lib/refusal";
import { concentratesAt } from "@/lib/rules/incarnum/concentration";
import { findSrdSpell, type SrdSpell } from "@/lib/srd/spells";
import { castSpell } from "../characters/cast-spell";
import { endConcentration } from "../characters/concentration";
import type { CommandOf } from "../schema/commands";
import type { Settings } from "../schema/settings";
import type { Handlers } from "../turn";

function asListed(cast: CommandOf<"cast">, spell: SrdSpell | undefined): CommandOf<"cast"> {
  return spell ? { ...cast, spell: spell.name, facts: { concentration: concentratesAt(spell, cast.level) } } : cast;
}

/** The spelling and facts of the campaign's SRD go before the caster's. */
export function withSrd(cast: CommandOf<"cast">, { edition }: Settings): CommandOf<"cast"> {
  return asListed(cast, findSrdSpell(cast.spell ?? "", edition));
}

export const castingHandlers: Handlers<"cast" | "endConcentration" | "setSlots"> = {
  cast(turn, command) {
    const spell = findSrdSpell(command.spell ?? "", turn.state.settings.edition);
    return castSpell(turn, asListed(command, spell), spell !== undefined);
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
