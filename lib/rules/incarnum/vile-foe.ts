import type { Dice } from "@/lib/dice/dice";
import { loseIncarnum } from "./pool";
import { type SavePlan, savingThrow } from "./saving-throw";
import { FOE_TYPES, type FoeType, half, type Soul, type SoulOutcome } from "./soul";

export interface Foe {
  type: FoeType;
  cr: number;
}

const FRACTIONS: Record<number, string> = { 0.125: "1/8", 0.25: "1/4", 0.5: "1/2" };
export const CHALLENGE_RATINGS = [0, 0.125, 0.25, 0.5, ...Array.from({ length: 30 }, (_, index) => index + 1)];

/** Reads 5, "1/2", "½", "0.5" or "0,5". Null for what is no Challenge Rating, such as 1.5. */
export function parseChallengeRating(input: string | number): number | null {
  const text = String(input)
    .normalize("NFKC")
    .replace(/^\s*cr/i, "")
    .replace(",", ".");
  const match = /^\s*(\d+|\d*\.\d+)\s*(?:[/⁄]\s*(\d+)\s*)?$/.exec(text);
  const value = match ? Number(match[1]) / Number(match[2] ?? 1) : Number.NaN;
  return CHALLENGE_RATINGS.includes(value) ? value : null;
}

export function formatChallengeRating(cr: number): string {
  return FRACTIONS[cr] ?? String(cr);
}

/** Reads a stat block's type line, such as "Medium swarm of Tiny undead". The first vile type named counts. */
export function parseFoeType(line: string): FoeType | null {
  const word = /\b(aberration|fiend|undead)s?\b/.exec(line.toLowerCase())?.[1];
  return FOE_TYPES.find((type) => type === word) ?? null;
}

export function vileFoeDc(cr: number): number {
  return 10 + half(cr);
}

export function vileFoeLoss(cr: number): number {
  return Math.max(1, cr);
}

/** One save for each type, against the strongest of that type, strongest first. */
export function strongestOfEachType<F extends Foe>(foes: readonly F[]): F[] {
  const strongestFirst = foes.toSorted((a, b) => b.cr - a.cr);
  return strongestFirst.filter((foe) => foe === strongestFirst.find((other) => other.type === foe.type));
}

/** The meeting uses up that type for the day, whether or not the save holds. */
export function faceVileFoe(soul: Soul, foe: Foe, plan: SavePlan, dice: Dice): SoulOutcome {
  const save = savingThrow(soul, plan, vileFoeDc(foe.cr), dice);
  const met = { ...save.state, foesMet: FOE_TYPES.filter((type) => type === foe.type || soul.foesMet.includes(type)) };
  if (save.succeeded) return { state: met, events: save.events };
  const { state, events } = loseIncarnum(met, vileFoeLoss(foe.cr), "vileFoe");
  return { state, events: [...save.events, ...events] };
}
