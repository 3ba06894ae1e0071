import { slotsOf } from "@/lib/campaign/characters/slots";
import type { Character } from "@/lib/campaign/schema/character";
import { sum } from "@/lib/dice/dice";
import { countHitDice } from "@/lib/rules/fifth-edition";
import { holyReason } from "@/lib/rules/incarnum/holy";
import { characterLevel } from "@/lib/rules/pack/names";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { type Day, QUIET_DAY } from "./day";

export const PACES = ["light", "normal", "brutal"] as const;
export type Pace = (typeof PACES)[number];

/** What the whole party goes through together. */
export type SharedDay = Pick<Day, "shortRests" | "foes" | "assaults" | "otherLoss">;

/** Our own guesses at a day, for a DM to change. Shares are of spell slots, Hit Dice and the party's level. */
const SHAPES: Record<Pace, { slots: number; shortRests: number; hitDice: number; cr: number; assaults: number }> = {
  light: { slots: 1 / 3, shortRests: 0, hitDice: 0, cr: 0, assaults: 0 },
  normal: { slots: 1 / 2, shortRests: 1, hitDice: 1 / 4, cr: 1 / 2, assaults: 0 },
  brutal: { slots: 1, shortRests: 2, hitDice: 1 / 2, cr: 1, assaults: 2 },
};

/** `count` of the levels, spread from the lowest to the highest. */
export function evenlyFrom(levels: readonly number[], count: number): number[] {
  return Array.from({ length: count }, (_, index) => levels[Math.floor(((index + 0.5) * levels.length) / count)] ?? 1);
}

function shareOf(count: number, share: number): number {
  return count * share > 0 ? Math.max(1, Math.floor(count * share)) : 0;
}

export function sharedDayAt(pace: Pace, party: readonly Character[], { vileTypes }: HouseRules): SharedDay {
  const { shortRests, cr, assaults } = SHAPES[pace];
  const level = Math.min(30, sum(party.map(characterLevel)) / Math.max(1, party.length));
  const type = vileTypes.includes("undead") ? "undead" : vileTypes[0];
  return {
    shortRests,
    foes: type && cr > 0 ? [{ type, cr: shareOf(level, cr) }] : [],
    assaults: Array.from({ length: assaults }, () => ({ amount: "2d6" })),
    otherLoss: "",
  };
}

/** A share of the day's slots, where pact slots return at each short rest. As many are Holy as of the favourites. */
export function ownDayAt(pace: Pace, character: Character, shared: SharedDay, rules: HouseRules): Day {
  const shape = SHAPES[pace];
  const slots = slotsOf(character, rules.edition)
    .flatMap(({ key, level, max }) =>
      new Array<number>(key === "pact" ? max * (1 + shared.shortRests) : max).fill(level),
    )
    .sort((a, b) => a - b);
  const spells = evenlyFrom(slots, shareOf(slots.length, shape.slots));
  const known = character.favourites.filter(({ level }) => level > 0);
  const holyShare = known.filter((spell) => holyReason(spell, rules)).length / Math.max(1, known.length);
  const hitDice = shareOf(countHitDice(character.hitDice, "max"), shape.hitDice);
  return { ...QUIET_DAY, ...shared, spells, holy: Math.round(spells.length * holyShare), hitDice };
}
