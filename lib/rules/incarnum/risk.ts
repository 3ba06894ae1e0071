import type { Amount } from "@/lib/dice/notation";
import { chancesOf, type Distribution, die, distributionOf, joined } from "@/lib/dice/odds";
import { termDistribution } from "@/lib/dice/term";
import type { HouseDie } from "@/lib/rules/house/numbers";
import type { HouseRules } from "@/lib/rules/house/pack";
import type { AssaultSave } from "./assault";
import { lossAfterSave, type OnSuccess, type SavePlan, saveDistribution } from "./saving-throw";
import { type Soul, sidesOf } from "./soul";
import type { StrainPlan } from "./strain";
import { vileFoeDc, vileFoeLoss } from "./vile-foe";

// What each rule can take, before triggers and before the pool stops it at 0.

function lossesAfterSave(rolled: Distribution, plan: SavePlan, dc: number, onSuccess: OnSuccess): Distribution {
  return joined(saveDistribution(plan, dc), rolled, (saved, total) => lossAfterSave(total, onSuccess, saved === 1));
}

export function strainLosses({ save, dc, loss, onSuccess }: StrainPlan): Distribution {
  return lossesAfterSave(termDistribution(loss), save, dc, onSuccess);
}

export function whisperLosses(whisperDie: HouseDie): Distribution {
  return die(sidesOf(whisperDie));
}

export function vileFoeLosses(soul: Soul, cr: number, plan: SavePlan, rules: HouseRules): Distribution {
  return lossesAfterSave(termDistribution(vileFoeLoss(soul, cr, rules)), plan, vileFoeDc(soul, cr, rules), "none");
}

export function assaultLosses(amount: Amount, save: AssaultSave, plan: SavePlan): Distribution {
  return lossesAfterSave(distributionOf(amount), plan, save.dc, save.onSuccess);
}

export interface Forecast {
  /** Infinite where no cast costs anything. */
  meanCasts: number;
  /** The chance of being Possessed within so many casts. */
  within(casts: number): number;
}

/** Repeats one cast with no rest. */
export function forecast(losses: Distribution, incarnum: number): Forecast {
  const steps = chancesOf(losses).map(([loss, chance]) => ({ loss, p: chance.valueOf() }));
  const costly = steps.filter(({ loss }) => loss > 0);
  const pCostly = costly.reduce((total, { p }) => total + p, 0);
  const meanFrom = [0];
  for (let left = 1; left <= incarnum; left++) {
    meanFrom.push(costly.reduce((total, { loss, p }) => total + p * (meanFrom[left - loss] ?? 0), 1) / pCostly);
  }
  function within(casts: number): number {
    // The chance of Possession from each amount of Incarnum.
    let from = meanFrom.map((_, left): number => (left === 0 ? 1 : 0));
    for (let cast = 0; cast < casts; cast++) {
      const before = from;
      from = before.map((_, left) => steps.reduce((total, { loss, p }) => total + p * (before[left - loss] ?? 1), 0));
    }
    return from[incarnum] ?? 1;
  }
  return { meanCasts: meanFrom[incarnum] ?? 0, within };
}
