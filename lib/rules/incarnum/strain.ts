import type { Dice } from "@/lib/dice/dice";
import { rolledAmount } from "@/lib/dice/notation";
import { loseIncarnum } from "./pool";
import { type SavePlan, savingThrow } from "./saving-throw";
import { half, type Soul, type SoulOutcome } from "./soul";

export const STRAIN_DICE = { count: 3, sides: 6 };

/** `level` is the slot's level when upcasting. */
export function strainDc(level: number): number {
  return 10 + level;
}

/** A success still costs half, so a strained cast is never free. */
export function strain(caster: Soul, level: number, plan: SavePlan, dice: Dice): SoulOutcome {
  const save = savingThrow(caster, plan, strainDc(level), dice);
  const rolled = rolledAmount(dice.roll(STRAIN_DICE.count, STRAIN_DICE.sides, "strain"));
  const loss = save.succeeded ? half(rolled.total) : rolled.total;
  const { state, events } = loseIncarnum(save.state, loss, "strain", { rolled, halved: save.succeeded });
  return { state, events: [...save.events, ...events] };
}
