import { Refusal, refuseIf } from "@/lib/refusal";
import { markCorruption } from "@/lib/rules/corruption/marking";
import { castsWithoutMeasure } from "@/lib/rules/corruption/track";
import { holyReason, spellKey } from "@/lib/rules/incarnum/holy";
import { planSave } from "@/lib/rules/incarnum/saving-throw";
import { strain } from "@/lib/rules/incarnum/strain";
import { LIMITS } from "../limits";
import type { Character } from "../schema/character";
import { knownSpell } from "../spells";
import { srdName } from "../srd-names";
import { plays, whyCannotAct, whyNotPlaying } from "../standing";
import type { Handlers, Turn } from "../turn";

function rememberRadiance(turn: Turn, caster: Character, spell: string, radiant: boolean): Character {
  const others = caster.radiantAnswers
    .filter((answer) => spellKey(answer.spell) !== spellKey(spell))
    .slice(1 - LIMITS.favourites);
  return turn.apply(caster, { state: { radiantAnswers: [...others, { spell, radiant }] }, events: [] });
}

export const castingHandlers: Handlers<"cast"> = {
  /** One entry for both systems: Strain, then at most one mark. The mark lands even if the Strain Possesses. */
  cast(turn, { characterId, level, spell: name, fumbled, radiant, waived: waive = false, save = {} }) {
    const { settings, library } = turn.state;
    let caster = turn.character(characterId);
    refuseIf(whyCannotAct(caster));

    const corrupts = plays(caster, "corruption", settings);
    const withoutMeasure = corrupts && castsWithoutMeasure(caster, level);
    if (fumbled) refuseIf(whyNotPlaying(caster, "corruption", settings));
    if (fumbled && withoutMeasure) {
      throw new Refusal("no_measure", "At Void 5 a level 1 spell needs no Measure, so it cannot Fumble.");
    }

    const spell = name ? knownSpell(srdName(name) ?? name, caster, library.spells, settings) : null;
    if (spell?.radiant === "conditional" && radiant !== undefined && radiant !== spell.answer) {
      caster = rememberRadiance(turn, caster, spell.name, radiant);
    }
    const strains = plays(caster, "incarnum", settings) && level > 0;
    const holy = strains && spell ? holyReason(spell, settings.edition, radiant ?? spell.answer) : null;
    const unlisted = holy !== null && spell !== null && !spell.listed && !srdName(spell.name);
    const waived = waive && strains && !holy;
    turn.tell({ type: "cast", level, spell: spell?.name ?? null, holy, unlisted, waived, withoutMeasure }, caster);

    if (strains && !holy && !waived) {
      turn.resolved.save = { ...caster.toggles, ...save };
      caster = turn.apply(caster, strain(caster, level, planSave(caster, "con", save, settings), turn.dice));
    }
    if (corrupts && (fumbled || spell?.marksCorruption)) {
      turn.apply(caster, markCorruption(caster, 1, fumbled ? "fumble" : "spell"));
    }
  },
};
