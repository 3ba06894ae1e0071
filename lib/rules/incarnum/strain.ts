import type { Dice } from "@/lib/dice/dice";
import { rollTerm, type Term } from "@/lib/dice/term";
import { numberFor, termFor } from "@/lib/rules/pack/evaluate";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { loseIncarnum } from "./pool";
import { lossAfterSave, type OnSuccess, planSave, type SaveOptions, type SavePlan, savingThrow } from "./saving-throw";
import type { Soul, SoulOutcome } from "./soul";

/** All that is known of a Strain before the dice. */
export interface StrainPlan {
  save: SavePlan;
  dc: number;
  loss: Term;
  onSuccess: OnSuccess;
}

/** `level` is the slot's level when upcasting. */
export function planStrain(caster: Soul, level: number, options: SaveOptions, rules: HouseRules): StrainPlan {
  return {
    save: planSave(caster, rules.strainAbility, options, rules),
    dc: numberFor(rules.strainDc, caster, rules, { level }),
    loss: termFor(rules.strainLoss, caster, rules, { level }),
    onSuccess: rules.strainOnSuccess,
  };
}

/** The loss is rolled even where a success spares all of it, so that the same dice are typed either way. */
export function strain(caster: Soul, plan: StrainPlan, dice: Dice): SoulOutcome & { succeeded: boolean } {
  const save = savingThrow(caster, plan.save, plan.dc, dice);
  const { succeeded } = save;
  const rolled = rollTerm(plan.loss, dice, "strain");
  if (succeeded && plan.onSuccess === "none") return save;
  const loss = lossAfterSave(rolled.total, plan.onSuccess, succeeded);
  const { state, events } = loseIncarnum(save.state, loss, "strain", { rolled, halved: succeeded });
  return { state, events: [...save.events, ...events], succeeded };
}
