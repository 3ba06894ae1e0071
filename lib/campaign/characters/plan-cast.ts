import { castsWithoutMeasure } from "@/lib/rules/corruption/track";
import { toggleOf } from "@/lib/rules/incarnum/concentration";
import { type HolyReason, holyReason } from "@/lib/rules/incarnum/holy";
import { planStrain, type StrainPlan } from "@/lib/rules/incarnum/strain";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Character } from "../schema/character";
import type { CommandOf } from "../schema/commands";
import type { CampaignSpell } from "../schema/library";
import type { Settings } from "../schema/settings";
import { type SlotKey, slotFor, slotsOf } from "./slots";
import { findSpell, type KnownSpell, knownSpell, type Lore } from "./spells";
import { plays, type RuledTable } from "./status";

/** A view has all of this. */
export interface CastTable extends RuledTable {
  spells: readonly CampaignSpell[];
}

/** `heldByAnother`: their own Bless or Bane is on them from another caster too. */
type Caster = Character & { heldByAnother?: boolean };

export type CastChoices = Omit<CommandOf<"cast">, "type" | "characterId" | "faces" | "facts">;

/** All that a cast will do, but for its dice. The handler, the form and the odds all start from this. */
export interface CastPlan {
  level: number;
  spell: KnownSpell | null;
  /** Whether a cast of this level Strains this caster, unless it is Holy or waived. */
  costly: boolean;
  holy: HolyReason | null;
  waived: boolean;
  strain: StrainPlan | null;
  /** Whether the caster Takes the Measure, and so can Fumble. */
  measured: boolean;
  withoutMeasure: boolean;
  mark: "fumble" | "spell" | null;
  /** "unknown" is a tracked spell that nobody has said either way of. */
  concentrates: boolean | "unknown";
  /** The spell whose concentration this cast ends. */
  ends: string | null;
  /** The toggle that this spell puts on its targets. */
  holds: "bless" | "bane" | null;
  /** The slot that it spends, "lacking" if there is none left, and null where none is needed or tracked. */
  slot: SlotKey | "lacking" | null;
}

/** The old spell ends as the new one begins, so a caster's own Bless is gone before the Strain save. */
function withoutOwnSpell(caster: Caster): Character {
  if (caster.heldByAnother) return caster;
  const toggle = caster.concentration && caster.concentratingOn.includes(caster.id) && toggleOf(caster.concentration);
  return toggle ? { ...caster, toggles: { ...caster.toggles, [toggle]: false } } : caster;
}

export function planCast(table: CastTable, caster: Caster, choices: CastChoices, lore?: Lore): CastPlan {
  const { settings } = table;
  const { level } = choices;
  const rules = rulesOf(table);
  const spell = choices.spell ? knownSpell(choices.spell, caster, table.spells, settings, lore) : null;
  const fifth = plays(caster, "incarnum", settings);

  const tracked = fifth && settings.concentration && spell !== null;
  const settled = spell && (findSpell(table.spells, spell.name)?.concentration ?? lore?.concentration);
  const concentrates = tracked && (settled ?? choices.concentration ?? spell.concentration ?? "unknown");
  const ends = concentrates === true ? caster.concentration : null;

  const costly = fifth && level >= rules.strainFromLevel;
  const holy = costly && spell ? holyReason(spell, rules, choices.radiant ?? spell.answer) : null;
  const waived = costly && !holy && choices.waived === true;
  const saver = ends ? withoutOwnSpell(caster) : caster;
  const strain = costly && !holy && !waived ? planStrain(saver, level, choices.save ?? {}, rules, choices.tags) : null;

  const corrupts = plays(caster, "corruption", settings);
  const withoutMeasure = corrupts && castsWithoutMeasure(caster, level);
  const measured = corrupts && !withoutMeasure;
  const tainted = spell?.marksCorruption || level >= (rules.corruptsFromLevel ?? Number.POSITIVE_INFINITY);
  const mark = measured && choices.fumbled ? "fumble" : corrupts && tainted ? "spell" : null;

  const holds = concentrates === true && spell ? toggleOf(spell.name) : null;
  const slot = fifth && settings.slots ? slotSpent(caster, choices, settings) : null;
  return {
    level,
    spell,
    costly,
    holy,
    waived,
    strain,
    measured,
    withoutMeasure,
    mark,
    concentrates,
    ends,
    holds,
    slot,
  };
}

function slotSpent(caster: Character, { level, slot }: CastChoices, { edition }: Settings): CastPlan["slot"] {
  const slots = slotsOf(caster, edition);
  // Someone with no slots at all is casting from a scroll, a feat or their species.
  if (level === 0 || slot === "none" || slots.length === 0) return null;
  return slotFor(slots, level, slot)?.key ?? "lacking";
}
