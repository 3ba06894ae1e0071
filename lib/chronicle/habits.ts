import { sum } from "@/lib/dice/dice";
import type { Cause } from "@/lib/rules/incarnum/events";
import { type Foe, strongestOfEachType } from "@/lib/rules/incarnum/vile-foe";
import type { Counted } from "./playtest-facts";

/** Older days are of a party some levels lower. */
export const HABIT_DAYS = 20;

/** Totals over one character's latest whole days. */
export interface Habits {
  days: number;
  casts: { level: number; holy: boolean }[];
  shortRests: number;
  /** As many as went to Incarnum, where a die that was split counts in part. */
  hitDice: number;
  /** The worst of each type on each day. */
  foes: Foe[];
  assaultLoss: number;
  /** From whatever a forecast does not play, less what that gave back. */
  otherLoss: number;
}

/** One character's own facts of one day, and the table's. */
export type DayFacts = [fact: Counted, isTap: boolean][];

const UNPLAYED: readonly Cause[] = ["narrative", "might", "whisper", "taste", "push", "adjustment"];

export function habitsOf(days: readonly DayFacts[]): Habits {
  const facts = days.flat();
  const movedBy = (counts: (cause: Cause, isTap: boolean) => boolean): number =>
    sum(facts.map(([fact, isTap]) => (fact.type === "moved" && counts(fact.cause, isTap) ? fact.by : 0)));
  const dice = facts.flatMap(([fact]) => (fact.type === "hitDie" ? fact.total : []));
  return {
    days: days.length,
    casts: facts.flatMap(([fact]) =>
      fact.type === "cast" && !fact.waived ? { level: fact.level, holy: fact.holy } : [],
    ),
    shortRests: facts.filter(([{ type }]) => type === "rested").length,
    hitDice: (dice.length * movedBy((cause) => cause === "shortRest")) / Math.max(1, sum(dice)),
    foes: days.flatMap((day) =>
      strongestOfEachType(day.flatMap(([fact]) => (fact.type === "foes" ? fact.foes : []))).map(({ type, cr }) => ({
        type,
        cr,
      })),
    ),
    assaultLoss: 0 - movedBy((cause) => cause === "assault"),
    otherLoss: 0 - movedBy((cause, isTap) => UNPLAYED.includes(cause) || (isTap && cause === "trigger")),
  };
}
