import { type Dice, diceFor } from "@/lib/dice/dice";
import { Refusal, refuseIf } from "@/lib/refusal";
import { HIT_DICE, type HitDie, modifier, sidesOf } from "@/lib/rules/fifth-edition";
import { inOrder } from "@/lib/rules/outcome";
import type { Rulings } from "@/lib/rules/pack/rulings";
import type { SoulEvent } from "./events";
import { changeHitDice, whyNoHitDie } from "./hit-dice";
import { heal } from "./hit-points";
import { regainIncarnum } from "./pool";
import { type Soul, type SoulOutcome, unchanged } from "./soul";

export interface Split {
  hp: number;
  incarnum: number;
}

/** The die is spent as it is rolled. A poor Constitution cannot make a rest hurt. */
export function rollHitDie(soul: Soul, die: HitDie, rules: Rulings, dice: Dice): SoulOutcome & { total: number } {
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

export function whyNoHitDiceToIncarnum(soul: Soul): Refusal | null {
  if (soul.incarnum >= soul.maxIncarnum) return new Refusal("already_full", "Short rest: Incarnum is already full.");
  if (HIT_DICE.some((die) => soul.hitDice[die]?.left)) return null;
  const hasAny = HIT_DICE.some((die) => soul.hitDice[die]?.max);
  const why = hasAny ? "every Hit Die is spent." : "the sheet has no Hit Dice yet. Add a class to it.";
  return new Refusal("no_hit_dice_left", `Short rest: ${why}`);
}

/** One die at a time, largest first, until Incarnum is full. What the last die has to spare heals. */
export function hitDiceToIncarnum(
  soul: Soul,
  rules: Rulings,
  dice: Dice,
  most = Number.POSITIVE_INFINITY,
): SoulOutcome {
  refuseIf(whyNoHitDiceToIncarnum(soul));
  const events: SoulEvent[] = [];
  let [state, gain] = [soul, 0];
  const room = soul.maxIncarnum - soul.incarnum;
  for (const die of HIT_DICE) {
    while (gain < room && events.length < most && state.hitDice[die]?.left) {
      const rolled = rollHitDie(state, die, rules, diceFor(`die ${events.length + 1}`, dice));
      events.push(...rolled.events);
      [state, gain] = [rolled.state, gain + rolled.total];
    }
  }
  const spare = Math.max(0, gain - room);
  // With hit points on paper, only the sheet knows how many are missing.
  const hp = soul.hp === null || soul.maxHp === null ? spare : Math.min(spare, soul.maxHp - soul.hp);
  const split = splitHitDie(state, gain, { hp, incarnum: gain - hp });
  return { state: split.state, events: [...events, ...split.events] };
}
