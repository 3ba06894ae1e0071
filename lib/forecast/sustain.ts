import { MAX_DAYS } from "@/lib/protocol/limits";
import type { Work } from "@/lib/slices";
import type { Day } from "./day";
import type { Forecaster } from "./forecaster";
import { endedBy } from "./outlook";
import { evenlyFrom } from "./pace";
import { harshest } from "./search";

/** A pace is sustained if a month of it, from full, ends the character less often than this. */
const SUSTAINED_RISK = 0.1;
export const MOST_SUSTAINED = 14;

/** The most spells a day that are not Holy. -1 if the day is too much with none, and null if there is no exact answer. */
export function* sustainedSpells(rested: Forecaster, day: Day): Work<number | null> {
  const { rarerSpells = [] } = day;
  const holy = day.spells.slice(0, day.holy);
  const others = [...day.spells.slice(day.holy), ...rarerSpells.flatMap((spell) => (spell.holy ? [] : spell.level))];
  const kept = { ...day, rarerSpells: rarerSpells.filter((spell) => spell.holy) };
  if (others.length === 0) return null;
  let isExact = true;
  const most = yield* harshest(0, MOST_SUSTAINED, function* (count) {
    const spells = [...holy, ...evenlyFrom(others, count)];
    const outlook = yield* rested.exactly({ ...kept, spells }, MAX_DAYS, SUSTAINED_RISK);
    isExact &&= outlook !== null;
    return outlook !== null && endedBy(outlook) < SUSTAINED_RISK;
  });
  return isExact ? (most ?? -1) : null;
}
