import { useCampaign } from "@/components/live/campaign";
import { useSrd } from "@/components/live/use-srd";
import { type CastChoices, type CastPlan, planCast } from "@/lib/campaign/characters/plan-cast";
import { findSpell, type Lore } from "@/lib/campaign/characters/spells";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { concentratesAt, toggleOf } from "@/lib/rules/incarnum/concentration";
import type { Casting } from "./casting";
import { stillValid } from "./save-options";

export interface ReadyCast {
  /** What Roll will send. */
  choices: CastChoices;
  /** What the SRD says of the spell, which the odds need too. */
  facts?: Lore;
  plan: CastPlan;
  /** No list says whether the spell takes concentration, so the caster does. */
  asksConcentration: boolean;
  /** The Bless toggle is on while Bless itself is cast, and it may be for this very spell. */
  doubtsBless: boolean;
}

/** Turns what the form holds into a command's choices, and plans it as the server will. */
export function useCastPlan(character: OwnCharacter, casting: Casting | null): ReadyCast | null {
  const { view, settings } = useCampaign();
  const srd = useSrd(settings.concentration);
  if (!casting) return null;
  const { level, details } = casting;
  const spell = casting.spell?.name;
  const inSrd = spell ? findSpell(srd.data?.spells ?? [], spell) : undefined;
  const lore = inSrd && { concentration: concentratesAt(inSrd, level) };

  const blessedByAnother = view.characters.some(
    ({ id, concentration }) => id !== character.id && concentration && toggleOf(concentration) === "bless",
  );
  const doubtsBless = !!spell && toggleOf(spell) === "bless" && character.toggles.bless && !blessedByAnother;
  const save = { ...(doubtsBless && { bless: false }), ...stillValid(details.save ?? {}, character) };

  const { more: _, ...chosen } = details;
  const draft = planCast(view, character, { ...chosen, level, spell, save }, lore);
  const conditional = draft.costly && draft.spell?.radiant === "conditional";
  const choices: CastChoices = {
    ...chosen,
    level,
    spell: draft.spell?.name,
    save,
    fumbled: draft.mark === "fumble" || undefined,
    radiant: conditional ? (details.radiant ?? draft.spell?.answer ?? true) : undefined,
  };
  const listed = !!spell && findSpell(view.spells, spell)?.concentration !== undefined;
  const asksConcentration = settings.concentration && !!spell && !!srd.data && !inSrd && !listed;
  return { choices, facts: lore, plan: draft, asksConcentration, doubtsBless };
}
