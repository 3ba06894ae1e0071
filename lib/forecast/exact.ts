import { isPastTriggers } from "@/lib/rules/house/triggers";
import type { Work } from "@/lib/slices";
import type { Chain, Spread } from "./chain";
import { beatsOf, type Day } from "./day";
import { type DayOutlook, type Flow, type Outlook, percentiles, perDay } from "./outlook";

export function fatesIn(chain: Chain, spread: Spread): Pick<DayOutlook, "possessed" | "gone"> {
  let [possessed, gone] = [0, 0];
  for (const [who, chances] of chain.parts(spread)) {
    possessed += chances[0] ?? 0;
    if (isPastTriggers(who)) gone += chances.subarray(1).reduce((total, chance) => total + chance, 0);
  }
  // Rounding can carry a sum a hair past 1.
  return { possessed: Math.min(1, possessed), gone: Math.min(1, gone) };
}

function incarnumIn(chain: Chain, spread: Spread): number[] {
  const weights = new Array<number>(chain.subject.character.maxIncarnum + 1).fill(0);
  for (const [, chances] of chain.parts(spread)) {
    chances.forEach((chance, incarnum) => {
      weights[incarnum] = (weights[incarnum] ?? 0) + chance;
    });
  }
  return weights;
}

/** Carries the whole distribution forward, and stops early once the chance of an end is `enough`. */
export function* exactOutlook(chain: Chain, day: Day, length: number, enough = 2): Work<Outlook> {
  const { daytime, night } = beatsOf(day, chain.context.rules);
  const flow: Flow = {};
  const days: DayOutlook[] = [];
  let spread = chain.start();
  let fates = fatesIn(chain, spread);
  let daysBegun = 0;
  do {
    daysBegun += 1 - fates.possessed - fates.gone;
    spread = yield* chain.after(spread, daytime, flow);
    const nightfall = percentiles(incarnumIn(chain, spread));
    spread = yield* chain.after(spread, night, flow);
    fates = fatesIn(chain, spread);
    days.push({ ...fates, nightfall });
  } while (days.length < length && fates.possessed + fates.gone < enough);
  return { days, flow: perDay(flow, daysBegun), runs: null };
}
