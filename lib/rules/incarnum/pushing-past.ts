import { type Dice, sum } from "@/lib/dice/dice";
import { rolledAmount } from "@/lib/dice/notation";
import { Refusal, refuseIf } from "@/lib/refusal";
import { setExhaustion } from "./exhaustion";
import { regainIncarnum } from "./pool";
import { type HouseRules, LETHAL_EXHAUSTION, MAX_INCARNUM, type Soul, type SoulOutcome } from "./soul";

export function whyNoPush(soul: Soul, toLevel: number): Refusal | null {
  if (soul.incarnum === MAX_INCARNUM) return new Refusal("push_at_full", "Pushing Past: Incarnum is already full.");
  if (toLevel > soul.exhaustion) return null;
  return new Refusal("push_not_higher", `Pushing Past: choose a level above Exhaustion ${soul.exhaustion}.`);
}

/** The d10s for each level entered: that many dice, or one die times the level. */
export function pushDice(soul: Soul, toLevel: number, rules: HouseRules): { count: number; times: number }[] {
  const levels = Array.from({ length: toLevel - soul.exhaustion }, (_, index) => soul.exhaustion + index + 1);
  return levels.map((level) => (rules.pushDice === "sum" ? { count: level, times: 1 } : { count: 1, times: level }));
}

/** Pushing to the lethal level rolls nothing and regains nothing. */
export function pushPast(soul: Soul, toLevel: number, rules: HouseRules, dice: Dice): SoulOutcome {
  refuseIf(whyNoPush(soul, toLevel));
  const exhausted = setExhaustion(soul, toLevel, true);
  if (toLevel >= LETHAL_EXHAUSTION) return exhausted;

  const levels = pushDice(soul, toLevel, rules).map(({ count, times }, index) => ({
    roll: dice.roll(count, 10, `push ${index + 1}`),
    times,
  }));
  const gain = sum(levels.map(({ roll, times }) => roll.total * times));
  const rolled = rolledAmount(...levels.map(({ roll }) => roll));
  const { state, events } = regainIncarnum(exhausted.state, gain, "push", { rolled });
  return { state, events: [...exhausted.events, ...events] };
}
