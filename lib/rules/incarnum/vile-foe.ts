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
    .replace(/[！-～¼½⅛]/g, (sign) => sign.normalize("NFKC"))
    .replace(/^\s*cr/i, "")
    .replace(",", ".")
    .trim();
  const parts = /^1\s*[/⁄]\s*([248])$/.exec(text)?.[1];
  const value = parts ? 1 / Number(parts) : /^(\d+|\d*\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  return CHALLENGE_RATINGS.includes(value) ? value : null;
}

export function formatChallengeRating(cr: number): string {
  return FRACTIONS[cr] ?? String(cr);
}

const OTHER_TYPES = /\b(beast|celestial|construct|dragon|elemental|fey|giant|humanoid|monstrosity|ooze|plant)s?\b/;

/** Reads a stat block's type line, such as "Medium swarm of Tiny undead". The first vile type named counts. */
export function parseFoeType(line: string): FoeType | null {
  const whole = line.toLowerCase();
  // Brackets after a type hold tags: a "Humanoid (undead hunter)" is no Undead.
  const untagged = whole.replace(/\([^()]*\)/g, " ");
  const word = /\b(aberration|fiend|undead)s?\b/.exec(OTHER_TYPES.test(untagged) ? untagged : whole)?.[1];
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
