import type { Character } from "@/lib/campaign/schema/character";
import type { Settings } from "@/lib/campaign/schema/settings";
import { sum } from "@/lib/dice/dice";
import { Refusal } from "@/lib/refusal";
import type { Cause } from "@/lib/rules/incarnum/events";
import type { Pack } from "@/lib/rules/pack/pack";
import type { Tag } from "@/lib/rules/pack/tag";
import type { Day } from "./day";

export const CORRUPTION_DAYS = 365;

/** Who is forecast, already under the rules given. */
export interface Subject {
  character: Character;
  settings: Settings;
  rules: Pack;
  /** Those on the table. */
  tags?: Tag[];
  /** The rest of the party, who matter only where steps reach others. */
  others?: Companion[];
}

export interface Companion {
  character: Character;
  day: Day;
}

/** Incarnum gained, or lost if negative, for each cause. */
export type Flow = Partial<Record<Cause, number>>;

export interface DayOutlook {
  /** The chance of having been Possessed by the end of the day. */
  possessed: number;
  /** The chance of being dead or lost to the Void by then, and not Possessed. */
  gone: number;
  /** Incarnum at nightfall, before the long rest: its 10th, 50th and 90th percentiles. */
  nightfall: [low: number, likely: number, high: number];
}

export interface Outlook {
  days: DayOutlook[];
  /** The mean over the days that the character begins able to act. */
  flow: Flow;
  /** How many campaigns were played. Null where the chances are exact. */
  runs: number | null;
}

export function tooLarge(): Refusal {
  const message = "This forecast is too large to work out. Ask for fewer days or spells, or simplify the triggers.";
  return new Refusal("forecast_too_large", message, 413);
}

/** `weights[n]` is the chance, or the count, of n Incarnum. */
export function percentiles(weights: readonly number[]): DayOutlook["nightfall"] {
  const total = sum(weights);
  const at = (share: number): number => {
    let below = 0;
    return weights.findIndex((weight) => {
      below += weight;
      return below >= share * total - 1e-12;
    });
  };
  return [at(0.1), at(0.5), at(0.9)];
}

export function addFlow(flow: Flow, cause: Cause, amount: number): void {
  if (amount !== 0) flow[cause] = (flow[cause] ?? 0) + amount;
}

export function perDay(flow: Flow, days: number): Flow {
  return Object.fromEntries(Object.entries(flow).map(([cause, amount]) => [cause, amount / days]));
}

/** Half the width of a 95% interval, at its widest. */
export function marginOf(runs: number | null): number {
  return runs === null ? 0 : 0.98 / Math.sqrt(runs);
}

/** The chance that the character is out of play by the last day. */
export function endedBy({ days }: Outlook): number {
  const { possessed = 0, gone = 0 } = days.at(-1) ?? {};
  return possessed + gone;
}

/** The first day by which Possession is more likely than not, or null. */
export function likelyPossessedBy({ days }: Outlook): number | null {
  return days.findIndex(({ possessed }) => possessed >= 0.5) + 1 || null;
}
