import type { Habits } from "@/lib/chronicle/habits";
import { sum } from "@/lib/dice/dice";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { type Day, QUIET_DAY } from "./day";
import { evenlyFrom, type SharedDay } from "./pace";

/** Fewer days say more about one dungeon than about a table. */
export const LEAST_DAYS = 3;

export function isEnough(habits: Habits | undefined): habits is Habits {
  return habits !== undefined && habits.days >= LEAST_DAYS;
}

/** Whether the party has played enough to be forecast by it. */
export function hasPace(party: readonly (Habits | undefined)[]): boolean {
  return party.some((habits) => isEnough(habits) && habits.casts.length > 0);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** The party's average day. A type of foe comes as often as it did, at its middling CR. */
export function sharedDayPlayed(party: readonly Habits[]): SharedDay {
  const days = sum(party.map((habits) => habits.days));
  const daily = (of: (habits: Habits) => number): number => Math.max(0, Math.round(sum(party.map(of)) / days));
  const met = party.flatMap(({ foes }) => foes);
  const foes = [...new Set(met.map(({ type }) => type))].map((type) => {
    const ratings = met.flatMap((foe) => (foe.type === type ? foe.cr : []));
    return { type, cr: median(ratings), chance: ratings.length / days };
  });
  const assaultLoss = daily((habits) => habits.assaultLoss);
  // Hit Dice that were spent need a rest to be spent in, however rare the rests were.
  const leastRests = Number(party.some((habits) => Math.round(habits.hitDice / habits.days) > 0));
  return {
    shortRests: Math.max(
      leastRests,
      daily((habits) => habits.shortRests),
    ),
    foes,
    assaults: assaultLoss > 0 ? [{ amount: assaultLoss }] : [],
    otherLoss: String(daily((habits) => habits.otherLoss) || ""),
  };
}

/** Two and a half spells a day are two, and a third on half the days: rounding would move the forecast a long way. */
export function ownDayPlayed({ days, casts, hitDice }: Habits, shared: SharedDay, rules: HouseRules): Day {
  function paceOf(holy: boolean): { daily: number[]; rarer: NonNullable<Day["rarerSpells"]> } {
    const levels = casts
      .flatMap((cast) => (cast.holy === holy && cast.level >= Math.min(1, rules.strainFromLevel) ? cast.level : []))
      .sort((a, b) => a - b);
    const chance = (levels.length % days) / days;
    return {
      daily: evenlyFrom(levels, Math.floor(levels.length / days)),
      rarer: chance > 0 ? [{ level: median(levels), holy, chance }] : [],
    };
  }
  const [holy, others] = [paceOf(true), paceOf(false)];
  return {
    ...QUIET_DAY,
    ...shared,
    spells: [...holy.daily, ...others.daily],
    holy: holy.daily.length,
    rarerSpells: [...holy.rarer, ...others.rarer],
    hitDice: Math.round(hitDice / days),
  };
}
