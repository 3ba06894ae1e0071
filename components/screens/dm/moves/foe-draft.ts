import { sameFoe, vileAmong } from "@/lib/campaign/foes";
import { LIMITS } from "@/lib/campaign/limits";
import type { FoeInput } from "@/lib/campaign/schema/library";
import type { MetFoe } from "@/lib/campaign/schema/records";
import { FOE_TYPES } from "@/lib/rules/fifth-edition";
import { quoted } from "@/lib/words/terms";

/** The foes added so far, and the one still being filled in. */
export interface FoeDraft {
  added: MetFoe[];
  name: string;
  /** Null until the DM touches the type or the CR. */
  own: Omit<MetFoe, "name"> | null;
}

export function foeDraftOf(foes: FoeInput[] = []): FoeDraft {
  return { added: vileAmong(foes, FOE_TYPES), name: "", own: null };
}

export function withFoe(foes: MetFoe[], foe: MetFoe): MetFoe[] {
  return [...foes.filter((other) => !sameFoe(foe, other)), foe];
}

/** A foe that is filled in counts, whether or not Add was tapped. */
export function foesIn({ added, name, own }: FoeDraft): MetFoe[] {
  return own ? withFoe(added, { name: name.trim(), ...own }) : added;
}

export function whyNoFoes(draft: FoeDraft): string | false {
  const { length } = foesIn(draft);
  if (draft.name.trim() && !draft.own)
    return `${quoted(draft.name.trim())} is not added yet. Pick a match, give its type and CR, or empty the box.`;
  return length === 0 ? "Add a foe." : length > LIMITS.foes && `An encounter holds at most ${LIMITS.foes} foes.`;
}
