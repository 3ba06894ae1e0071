import { type Distribution, die, distributionOf, joined } from "@/lib/dice/odds";
import { type Term, termDistribution } from "@/lib/dice/term";
import { sidesOf } from "@/lib/rules/fifth-edition";
import type { HouseDie } from "@/lib/rules/pack/numbers";
import type { HouseRules } from "@/lib/rules/pack/pack";
import type { AssaultSave } from "./assault";
import { lossAfterSave, type OnSuccess, type SavePlan, saveDistribution } from "./saving-throw";
import type { Soul } from "./soul";
import { vileFoeDc, vileFoeLoss } from "./vile-foe";

// What each rule can take, before triggers and before the pool stops it at 0.

function lossesAfterSave(rolled: Distribution, plan: SavePlan, dc: number, onSuccess: OnSuccess): Distribution {
  return joined(saveDistribution(plan, dc), rolled, (saved, total) => lossAfterSave(total, onSuccess, saved === 1));
}

export function whisperLosses(whisperDie: HouseDie): Distribution {
  return die(sidesOf(whisperDie));
}

export function vileFoeLosses(soul: Soul, cr: number, plan: SavePlan, rules: HouseRules): Distribution {
  return lossesAfterSave(termDistribution(vileFoeLoss(soul, cr, rules)), plan, vileFoeDc(soul, cr, rules), "none");
}

export function assaultLosses(amount: Term, save: AssaultSave, plan: SavePlan): Distribution {
  return lossesAfterSave(distributionOf(amount), plan, save.dc, save.onSuccess);
}
