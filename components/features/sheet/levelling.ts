import { sum } from "@/lib/dice/dice";
import { HIT_DICE, modifier, sidesOf } from "@/lib/rules/fifth-edition";
import { type Draft, revise } from "./draft";

export function levelOf({ classes }: Pick<Draft, "classes">): number {
  return sum(classes.map(({ level }) => level));
}

/** Each Hit Die at its fixed value, plus CON, and at least 1. */
function fixedHitPoints({ hitDice, abilities }: Draft): number {
  return sum(HIT_DICE.map((die) => (hitDice[die] ?? 0) * Math.max(1, sidesOf(die) / 2 + 1 + modifier(abilities.con))));
}

/** After a change of level, the maximum HP moves by the fixed values of the new dice, and by any new CON. */
export function withSuggestedHp(before: Draft, after: Draft): Draft {
  if (before.maxHp === null || before.classes.length === 0 || levelOf(before) === levelOf(after)) return after;
  return { ...after, maxHp: Math.max(1, before.maxHp + fixedHitPoints(after) - fixedHitPoints(before)) };
}

/** One more level in the class at `index`. */
export function levelUp(draft: Draft, index: number): Draft {
  const classes = draft.classes.map((entry, at) => (at === index ? { ...entry, level: entry.level + 1 } : entry));
  return withSuggestedHp(draft, revise(draft, { classes }));
}
