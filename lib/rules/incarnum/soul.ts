import { sum } from "@/lib/dice/dice";
import type { Figures } from "@/lib/rules/house/names";
import type { Outcome } from "@/lib/rules/outcome";
import type { SoulEvent } from "./events";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const HIT_DICE = ["d12", "d10", "d8", "d6", "d4"] as const;
export const FOE_TYPES = [
  "aberration",
  "beast",
  "celestial",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "fiend",
  "giant",
  "humanoid",
  "monstrosity",
  "ooze",
  "plant",
  "undead",
] as const;

export type Ability = (typeof ABILITIES)[number];
export type HitDie = (typeof HIT_DICE)[number];
export type FoeType = (typeof FOE_TYPES)[number];
export type HitDice = Partial<Record<HitDie, { max: number; left: number }>>;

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

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function half(amount: number): number {
  return Math.floor(amount / 2);
}

export function sidesOf(die: string): number {
  return Number(die.slice(1));
}

export function countHitDice(hitDice: HitDice, which: "max" | "left"): number {
  return sum(Object.values(hitDice).map((pool) => pool[which]));
}

export function unchanged(soul: Soul): SoulOutcome {
  return { state: soul, events: [] };
}
