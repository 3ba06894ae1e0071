import type { Ability, FoeType } from "@/lib/rules/fifth-edition";
import type { Outcome } from "@/lib/rules/outcome";
import type { Figures } from "@/lib/rules/pack/names";
import type { SoulEvent } from "./events";

/** What applies to every save until it is switched off. */
export interface SaveToggles {
  advantage: boolean;
  disadvantage: boolean;
  bless: boolean;
  bane: boolean;
  flat: number;
}

export const NO_TOGGLES: SaveToggles = { advantage: false, disadvantage: false, bless: false, bane: false, flat: 0 };

/** All that the Incarnum rules know of a character. */
export interface Soul extends Figures {
  maxIncarnum: number;
  possessed: boolean;
  dead: boolean;
  saves: Record<Ability, number>;
  /** Both null when the player keeps hit points on paper. */
  maxHp: number | null;
  hp: number | null;
  tempHp: number;
  tasteUsed: boolean;
  whisperBonus: number | null;
  foesMet: FoeType[];
  toggles: SaveToggles;
}

export type SoulOutcome = Outcome<Soul, SoulEvent>;

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

export function unchanged(soul: Soul): SoulOutcome {
  return { state: soul, events: [] };
}
