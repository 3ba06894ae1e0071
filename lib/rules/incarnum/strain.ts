import type { Dice } from "@/lib/dice/dice";
import { rollTerm, type Term } from "@/lib/dice/term";
import { numberFor, termFor } from "@/lib/rules/pack/evaluate";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { type Changed, changedByTags } from "@/lib/rules/pack/tag-changes";
import { loseIncarnum } from "./pool";
import { lossAfterSave, type OnSuccess, planSave, type SaveOptions, type SavePlan, savingThrow } from "./saving-throw";
import { type Soul, type SoulOutcome, unchanged } from "./soul";

/** All that is known of a Strain before the dice. */
export interface StrainPlan {
  /** Null where Strain is a cost with no save. */
  save: SavePlan | null;
  dc: Changed;
  loss: Term;
  onSuccess: OnSuccess;
  /** What the caster's tags make of the loss that the save leaves. */
  afterTags(loss: number): Changed;
}

/** `level` is the slot's level when upcasting, and `chosen` the tags chosen for this cast. */
export function planStrain(
  caster: Soul,
  level: number,
  options: SaveOptions,
  rules: HouseRules,
  chosen?: readonly string[],
): StrainPlan {
  const cast = { level, chosen };
  return {
    save: rules.strainSave ? planSave(caster, rules.strainAbility, options, rules) : null,
    dc: changedByTags("strainDc", numberFor(rules.strainDc, caster, rules, cast), caster, rules, cast),
    loss: termFor(rules.strainLoss, caster, rules, cast),
    onSuccess: rules.strainOnSuccess,
    afterTags: (loss) => changedByTags("strainLoss", loss, caster, rules, cast),
  };
}

/** The loss is rolled even where a success spares all of it, so that the same dice are typed either way. */
export function strain(caster: Soul, plan: StrainPlan, dice: Dice): SoulOutcome & { succeeded: boolean | null } {
  const save = plan.save ? savingThrow(caster, plan.save, plan.dc, dice) : { ...unchanged(caster), succeeded: null };
  const halved = save.succeeded === true;
  const rolled = rollTerm(plan.loss, dice, "strain");
  if (halved && plan.onSuccess === "none") return save;
  const { value, working } = plan.afterTags(lossAfterSave(rolled.total, plan.onSuccess, halved));
  const { state, events } = loseIncarnum(save.state, value, "strain", { rolled, halved, ...working });
  return { state, events: [...save.events, ...events], succeeded: save.succeeded };
}
