import type { Dice } from "@/lib/dice/dice";
import type { RolledAmount } from "@/lib/dice/notation";
import { Refusal } from "@/lib/refusal";
import type { Ability } from "@/lib/rules/fifth-edition";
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

/** As with area damage, the loss is rolled once for all targets and each saves alone. */
export function resistAssault(
  soul: Soul,
  rolled: RolledAmount,
  against: AssaultSave,
  plan: SavePlan,
  dice: Dice,
): SoulOutcome & { succeeded: boolean } {
  const save = savingThrow(soul, plan, against.dc, dice);
  if (save.succeeded && against.onSuccess === "none") return save;
  const loss = lossAfterSave(rolled.total, against.onSuccess, save.succeeded);
  const { state, events } = loseIncarnum(save.state, loss, "assault", { rolled, halved: save.succeeded });
  return { state, events: [...save.events, ...events], succeeded: save.succeeded };
}
