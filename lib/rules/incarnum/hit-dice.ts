import { Refusal } from "@/lib/refusal";
import type { HitDie } from "@/lib/rules/fifth-edition";
import type { Soul } from "./soul";

export function whyNoHitDie(soul: Soul, die: HitDie, rule: string, spends: boolean): Refusal | null {
  const pool = soul.hitDice[die];
  if (!pool) return new Refusal("no_such_hit_die", `${rule}: this character has no ${die} Hit Dice.`);
  return spends && pool.left === 0 ? new Refusal("no_hit_dice_left", `${rule}: every ${die} Hit Die is spent.`) : null;
}

export function changeHitDice(soul: Soul, die: HitDie, by: number): Soul {
  const pool = soul.hitDice[die];
  return pool ? { ...soul, hitDice: { ...soul.hitDice, [die]: { ...pool, left: pool.left + by } } } : soul;
}
