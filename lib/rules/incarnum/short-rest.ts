import type { Dice } from "@/lib/dice/dice";
import { Refusal, refuseIf } from "@/lib/refusal";
import { inOrder } from "@/lib/rules/outcome";
import { changeHitDice, whyNoHitDie } from "./hit-dice";
import { heal } from "./hit-points";
import { regainIncarnum } from "./pool";
import { type HitDie, type HouseRules, modifier, type Soul, type SoulOutcome, sidesOf, unchanged } from "./soul";

export interface Split {
  hp: number;
  incarnum: number;
}

/** The die is spent as it is rolled. A poor Constitution cannot make a rest hurt. */
export function rollHitDie(soul: Soul, die: HitDie, rules: HouseRules, dice: Dice): SoulOutcome & { total: number } {
  refuseIf(whyNoHitDie(soul, die, "Short rest", true));
  const roll = dice.roll(1, sidesOf(die), "hit die");
  const con = rules.shortRestAddsCon ? modifier(soul.abilities.con) : 0;
  const total = Math.max(rules.edition === "2024" ? 1 : 0, roll.total + con);
  return { state: changeHitDice(soul, die, -1), events: [{ type: "hitDie", die, roll, con, total }], total };
}

export function splitHitDie(soul: Soul, total: number, { hp, incarnum }: Split): SoulOutcome {
  if (hp + incarnum !== total) {
    throw new Refusal("bad_split", `Short rest: the split must add up to ${total}, not ${hp + incarnum}.`);
  }
  return inOrder(
    soul,
    (now) => (incarnum > 0 ? regainIncarnum(now, incarnum, "shortRest") : unchanged(now)),
    (now) => heal(now, hp),
  );
}
