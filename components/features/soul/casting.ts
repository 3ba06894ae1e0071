import type { CastChoices } from "@/lib/campaign/characters/plan-cast";
import type { Favourite } from "@/lib/campaign/schema/character";

/** What is special about one cast. It is forgotten with the spell. */
export type Details = Omit<CastChoices, "level" | "spell"> & { more?: boolean };

/** A cast that is being made ready. */
export interface Casting {
  level: number;
  spell: Favourite | null;
  details: Details;
}

/** A higher level upcasts the chosen spell. A lower one, or any after a cantrip, starts another cast. */
export function withLevel(casting: Casting | null, level: number): Casting {
  const lowest = casting?.spell?.level;
  const same = casting && (lowest === undefined || lowest === level || (lowest > 0 && lowest < level));
  return same ? { ...casting, level } : { level, spell: null, details: {} };
}
