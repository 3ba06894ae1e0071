import { sum } from "@/lib/dice/dice";
import type { Rulings } from "@/lib/rules/pack/rulings";
import type { Character } from "../schema/character";
import { type ClassLevels, casterOf, findClass, pactLevel } from "./classes";

export type SlotKey = keyof Character["slotsUsed"];

/** A character's slots of one level and kind. */
export interface Slots {
  key: SlotKey;
  level: number;
  max: number;
  left: number;
}

type SlotOwner = { classes: readonly ClassLevels[] } & Partial<Pick<Character, "slotsUsed" | "extraSlots">>;

/** For each spell level, the caster levels that give one more slot of it. The same in both SRDs. */
const SLOT_GAINED_AT = [[1, 1, 2, 3], [3, 3, 4], [5, 5, 6], [7, 8, 9], [9, 10, 18], [11, 19], [13, 20], [15], [17]];
const PACT_SLOT_GAINED_AT = [1, 2, 11, 17];

const gained = (steps: readonly number[], level: number): number => steps.filter((at) => at <= level).length;

/**
 * A single class rounds its caster level up. With several, each rounds down, except artificers and 2024 half casters.
 */
function casterLevel(classes: readonly ClassLevels[], edition: Rulings["edition"]): number {
  const shares = classes.flatMap((each) => {
    const part = { full: 1, half: 2, third: 3, pact: 0, none: 0 }[casterOf(each)];
    const early = part === 2 && (edition === "2024" || findClass(each.name)?.name === "Artificer");
    return part > 0 && (early || each.level >= part) ? [{ share: each.level / part, early }] : [];
  });
  return sum(shares.map(({ share, early }) => (early || shares.length === 1 ? Math.ceil(share) : Math.floor(share))));
}

/** Ordinary slots from level 1 up, then any pact slots. */
export function slotsOf({ classes, slotsUsed = {}, extraSlots = {} }: SlotOwner, edition: Rulings["edition"]): Slots[] {
  const level = casterLevel(classes, edition);
  const pact = classes.find((each) => casterOf(each) === "pact")?.level ?? 0;
  return [
    ...SLOT_GAINED_AT.map((steps, index) => ({
      key: String(index + 1) as SlotKey,
      level: index + 1,
      max: gained(steps, level),
    })),
    { key: "pact" as const, level: pactLevel(classes) ?? 0, max: gained(PACT_SLOT_GAINED_AT, pact) },
  ]
    .map((slots) => ({ ...slots, max: slots.max + (extraSlots[slots.key] ?? 0) }))
    .filter(({ level, max }) => level > 0 && max > 0)
    .map((slots) => ({ ...slots, left: Math.max(0, slots.max - (slotsUsed[slots.key] ?? 0)) }));
}

/** The slot that a cast would spend. A pact slot goes first, since a short rest gives it back. */
export function slotFor(slots: readonly Slots[], level: number, kind?: "spell" | "pact"): Slots | undefined {
  return slots.findLast(
    (each) => each.level === level && each.left > 0 && (!kind || (kind === "pact") === (each.key === "pact")),
  );
}
