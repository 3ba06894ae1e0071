import { sum } from "@/lib/dice/dice";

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

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function sidesOf(die: string): number {
  return Number(die.slice(1));
}

export function countHitDice(hitDice: HitDice, which: "max" | "left"): number {
  return sum(Object.values(hitDice).map((pool) => pool[which]));
}
