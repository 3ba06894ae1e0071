import type { Dice } from "@/lib/dice/dice";
import { ifRolled } from "@/lib/dice/notation";
import { rollTerm, type Term } from "@/lib/dice/term";
import { FOE_TYPES, type FoeType } from "@/lib/rules/fifth-edition";
import { numberFor, termFor } from "@/lib/rules/pack/evaluate";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { type Changed, changedByTags } from "@/lib/rules/pack/tag-changes";
import { loseIncarnum } from "./pool";
import { type SavePlan, savingThrow } from "./saving-throw";
import type { Soul, SoulOutcome } from "./soul";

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

function typesNamed(text: string): FoeType[] {
  const words = text.match(/\w+/g) ?? [];
  return words.flatMap((word) =>
    FOE_TYPES.filter((type) => [type, `${type}s`, type.replace(/y$/, "ies")].includes(word)),
  );
}

/** Reads a stat block's type line, such as "Medium swarm of Tiny undead". The first vile type named counts. */
export function parseFoeType(line: string, vileTypes: readonly FoeType[]): FoeType | null {
  const whole = line.toLowerCase();
  // Brackets after a type hold tags: a "Humanoid (undead hunter)" is no Undead.
  const untagged = typesNamed(whole.replace(/\([^()]*\)/g, " "));
  const isOther = untagged.some((type) => !vileTypes.includes(type));
  return (isOther ? untagged : typesNamed(whole)).find((type) => vileTypes.includes(type)) ?? null;
}

function changedDc(soul: Soul, cr: number, rules: HouseRules): Changed {
  return changedByTags("vileDc", numberFor(rules.vileDc, soul, rules, { cr }), soul, rules, { cr });
}

export function vileFoeDc(soul: Soul, cr: number, rules: HouseRules): number {
  return changedDc(soul, cr, rules).value;
}

export function vileFoeLoss(soul: Soul, cr: number, rules: HouseRules): Term {
  return termFor(rules.vileLoss, soul, rules, { cr });
}

/** One save for each type, against the strongest of that type, strongest first. */
export function strongestOfEachType<F extends Foe>(foes: readonly F[]): F[] {
  const strongestFirst = foes.toSorted((a, b) => b.cr - a.cr);
  return strongestFirst.filter((foe) => foe === strongestFirst.find((other) => other.type === foe.type));
}

/**
 * The meeting uses up that type for the day, whether or not the save holds. The loss has dice of its own, since a
 * player who has not been shown the foe cannot know what to roll.
 */
export function faceVileFoe(
  soul: Soul,
  foe: Foe,
  plan: SavePlan,
  rules: HouseRules,
  dice: Dice,
  lossDice: Dice,
): SoulOutcome {
  const save = savingThrow(soul, plan, changedDc(soul, foe.cr, rules), dice);
  const met = { ...save.state, foesMet: FOE_TYPES.filter((type) => type === foe.type || soul.foesMet.includes(type)) };
  if (save.succeeded) return { state: met, events: save.events };
  const rolled = rollTerm(vileFoeLoss(soul, foe.cr, rules), lossDice, "vile foe");
  const { value, working } = changedByTags("vileLoss", rolled.total, soul, rules, { cr: foe.cr });
  const { state, events } = loseIncarnum(met, value, "vileFoe", { ...ifRolled(rolled), ...working });
  return { state, events: [...save.events, ...events] };
}
