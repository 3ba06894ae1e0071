import { Budget } from "@/lib/budget";
import { isRefusal } from "@/lib/refusal";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Work } from "@/lib/slices";
import { Chain } from "./chain";
import { beatsOf, type Day } from "./day";
import { exactOutlook } from "./exact";
import { type Outlook, type Subject, tooLarge } from "./outlook";
import { sampledOutlook } from "./sample";
import { fitsChain, underTagsOf } from "./tagged";

/** The most work for one character: exact work in the budget's units, and then beats played by sampling. */
export interface Effort {
  exact: number;
  sampled: number;
}

/** In a browser's own worker, where each is a few seconds. */
const USUAL_EFFORT: Effort = { exact: 8_000_000, sampled: 60_000 };
/** Fewer than the least would give a margin of over 10 points. */
const RUNS = { least: 100, most: 2000 };

/** Answers several questions about one character: exactly, until that proves too large, and then by sampling. */
export class Forecaster {
  /** By the tags that a day names. Null where the answer cannot be exact. */
  private readonly chains = new Map<string, Chain | null>();

  constructor(
    readonly subject: Subject,
    private readonly effort = USUAL_EFFORT,
  ) {}

  /** Null where it is too large. */
  *exactly(day: Day, days: number, enough?: number): Work<Outlook | null> {
    const key = JSON.stringify(day.tags ?? []);
    if (!this.chains.has(key)) {
      const subject = underTagsOf(day, this.subject);
      this.chains.set(key, fitsChain(subject) ? new Chain(subject, new Budget(this.effort.exact)) : null);
    }
    const chain = this.chains.get(key) ?? null;
    try {
      return chain && (yield* exactOutlook(chain, day, days, enough));
    } catch (error) {
      if (!isRefusal(error) || error.code !== "forecast_too_large") throw error;
      this.chains.set(key, null);
      return null;
    }
  }

  *outlook(day: Day, days: number, enough?: number): Work<Outlook> {
    const exact = yield* this.exactly(day, days, enough);
    if (exact) return exact;
    const { daytime, night } = beatsOf(day, rulesOf(this.subject));
    const runs = Math.min(RUNS.most, Math.floor(this.effort.sampled / (days * (daytime.length + night.length))));
    if (runs < RUNS.least) throw tooLarge();
    const party = 1 + (underTagsOf(day, this.subject).others?.length ?? 0);
    return yield* sampledOutlook(this.subject, day, days, Math.max(RUNS.least, Math.floor(runs / party)));
  }
}
