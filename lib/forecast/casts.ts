import type { CastChoices } from "@/lib/campaign/characters/plan-cast";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import type { Beat } from "./day";

/** A day names no spells. These stand for the ones that are Holy, tagged, or both. */
export const STAND_INS: CampaignSpell[] = [
  { name: "Holy", level: 1, holy: true, marksCorruption: false },
  { name: "Tagged", level: 1, holy: false, marksCorruption: true },
  { name: "Holy and tagged", level: 1, holy: true, marksCorruption: true },
];

export function castChoices({ level, holy, tagged }: Extract<Beat, { kind: "cast" }>): CastChoices {
  return { level, spell: STAND_INS.find((spell) => spell.holy === holy && spell.marksCorruption === tagged)?.name };
}
