import { type Dice, sum } from "@/lib/dice/dice";
import { rolledAmount } from "@/lib/dice/notation";
import { Refusal, refuseIf } from "@/lib/refusal";
import { sidesOf } from "@/lib/rules/fifth-edition";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { setExhaustion } from "./exhaustion";
import { regainIncarnum } from "./pool";
import type { Soul, SoulOutcome } from "./soul";

export function whyNoPush(soul: Soul, toLevel: number): Refusal | null {
  if (soul.incarnum === soul.maxIncarnum) return new Refusal("push_at_full", "Pushing Past: Incarnum is already full.");
  if (toLevel > soul.exhaustion) return null;
  return new Refusal("push_not_higher", `Pushing Past: choose a level above Exhaustion ${soul.exhaustion}.`);
}

/** The dice for each level entered: that many dice, or one die times the level. */
export function pushDice(
  soul: Soul,
  toLevel: number,
  rules: HouseRules,
): { count: number; sides: number; times: number }[] {
  const levels = Array.from({ length: toLevel - soul.exhaustion }, (_, index) => soul.exhaustion + index + 1);
  const sides = sidesOf(rules.pushDie);
  return levels.map((level) =>
    rules.pushDice === "sum" ? { count: level, sides, times: 1 } : { count: 1, sides, times: level },
  );
}

/** Pushing to the lethal level rolls nothing and regains nothing. */
export function pushPast(soul: Soul, toLevel: number, rules: HouseRules, dice: Dice): SoulOutcome {
  refuseIf(whyNoPush(soul, toLevel));
  const exhausted = setExhaustion(soul, toLevel, rules, true);
  if (toLevel >= rules.lethalExhaustion) return exhausted;

  const levels = pushDice(soul, toLevel, rules).map(({ count, sides, times }, index) => ({
    roll: dice.roll(count, sides, `push ${index + 1}`),
    times,
  }));
  const gain = sum(levels.map(({ roll, times }) => roll.total * times));
  const rolled = rolledAmount(...levels.map(({ roll }) => roll));
  const multiplied = gain !== rolled.total && { times: levels.map(({ times }) => times) };
  const { state, events } = regainIncarnum(exhausted.state, gain, "push", { rolled, ...multiplied });
  return { state, events: [...exhausted.events, ...events] };
}
