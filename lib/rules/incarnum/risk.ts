import type Fraction from "fraction.js";
import type { Amount } from "@/lib/dice/notation";
import { chance, type Distribution, die, distributionOf, joined, mapped, mean } from "@/lib/dice/odds";
import { type AssaultSave, assaultLoss } from "./assault";
import type { WhisperDie } from "./dark-whispers";
import { type SavePlan, saveDistribution } from "./saving-throw";
import { half, sidesOf } from "./soul";
import { STRAIN_DICE, strainDc } from "./strain";
import { vileFoeDc, vileFoeLoss } from "./vile-foe";

export interface Risk {
  /** The mean of the loss as rolled, before the pool stops it at 0. */
  meanLoss: Fraction;
  possession: Fraction;
}

export function riskOf(losses: Distribution, incarnum: number): Risk {
  return { meanLoss: mean(losses), possession: chance(losses, (loss) => loss >= incarnum) };
}

const STRAIN_ROLL = distributionOf({ dice: [STRAIN_DICE], flat: 0 });

export function strainLosses(level: number, plan: SavePlan): Distribution {
  return joined(saveDistribution(plan, strainDc(level)), STRAIN_ROLL, (saved, total) => (saved ? half(total) : total));
}

export function whisperLosses(whisperDie: WhisperDie): Distribution {
  return die(sidesOf(whisperDie));
}

export function vileFoeLosses(cr: number, plan: SavePlan): Distribution {
  return mapped(saveDistribution(plan, vileFoeDc(cr)), (saved) => (saved ? 0 : vileFoeLoss(cr)));
}

export function assaultLosses(amount: Amount, save: AssaultSave, plan: SavePlan): Distribution {
  return joined(saveDistribution(plan, save.dc), distributionOf(amount), (saved, total) =>
    assaultLoss(total, save, saved === 1),
  );
}

export interface Forecast {
  meanCasts: number;
  /** The chance of being Possessed within so many casts. */
  within(casts: number): number;
}

/** Repeats one cast with no rest. Every cast costs at least 1, so `incarnum` casts cover all the ways it can go. */
export function forecast(losses: Distribution, incarnum: number): Forecast {
  const steps = [...losses.keys()].map((loss) => ({ loss, p: chance(losses, (other) => other === loss).valueOf() }));
  // possessedBy[n] is the chance from `incarnum`; `from[i]` is the same chance from i Incarnum.
  const possessedBy: number[] = [incarnum === 0 ? 1 : 0];
  let from = Array.from({ length: incarnum + 1 }, (_, left): number => (left === 0 ? 1 : 0));
  for (let casts = 1; casts <= incarnum; casts++) {
    const before = from;
    from = before.map((_, left) => steps.reduce((total, { loss, p }) => total + p * (before[left - loss] ?? 1), 0));
    possessedBy.push(from[incarnum] ?? 1);
  }
  return {
    meanCasts: possessedBy.slice(0, -1).reduce((total, p) => total + 1 - p, 0),
    within: (casts) => possessedBy[casts] ?? 1,
  };
}
