import type { Dice } from "@/lib/dice/dice";
import { ifRolled, type RolledAmount } from "@/lib/dice/notation";
import { Refusal } from "@/lib/refusal";
import type { Ability } from "@/lib/rules/fifth-edition";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { changedByTags } from "@/lib/rules/pack/tag-changes";
import { loseIncarnum } from "./pool";
import { lossAfterSave, type OnSuccess, type SavePlan, savingThrow } from "./saving-throw";
import type { Soul, SoulOutcome } from "./soul";

export interface AssaultSave {
  ability: Ability;
  dc: number;
  onSuccess: OnSuccess;
  /** Whether a success also spares hit points. Otherwise the save is against the drain only. */
  againstDamage?: boolean;
}

/** An Assault's loss is rolled before its save, and nothing may come between a roll and its loss. */
export function whyDrainFirst(savesOwed: readonly { rule: string }[], feature: string): Refusal | null {
  if (!savesOwed.some(({ rule }) => rule === "assault")) return null;
  return new Refusal("drain_first", `${feature} comes after the drain: make the waiting save first.`);
}

/** An Assault that allows no save. */
export function sufferAssault(soul: Soul, rolled: RolledAmount, rules: HouseRules): SoulOutcome {
  const { value, working } = changedByTags("assaultLoss", rolled.total, soul, rules);
  return loseIncarnum(soul, value, "assault", { ...ifRolled(rolled), ...working });
}

/** As with area damage, the loss is rolled once for all targets and each saves alone. */
export function resistAssault(
  soul: Soul,
  rolled: RolledAmount,
  against: AssaultSave,
  plan: SavePlan,
  dice: Dice,
  rules: HouseRules,
): SoulOutcome & { succeeded: boolean } {
  const save = savingThrow(soul, plan, against.dc, dice);
  if (save.succeeded && against.onSuccess === "none") return save;
  const loss = lossAfterSave(rolled.total, against.onSuccess, save.succeeded);
  const { value, working } = changedByTags("assaultLoss", loss, soul, rules);
  const { state, events } = loseIncarnum(save.state, value, "assault", { rolled, halved: save.succeeded, ...working });
  return { state, events: [...save.events, ...events], succeeded: save.succeeded };
}
