import type Fraction from "fraction.js";
import { chancesOf, type Distribution } from "@/lib/dice/odds";
import { termDistribution } from "@/lib/dice/term";
import { planSave, saveDistribution } from "@/lib/rules/incarnum/saving-throw";
import { numberFor, termFor } from "@/lib/rules/pack/evaluate";
import type { Step, Trigger } from "@/lib/rules/pack/pack";
import {
  applyChange,
  type Bearer,
  changeIn,
  nextTrigger,
  occasionsIn,
  type Run,
  setOff,
  type TriggerContext,
  touches,
} from "./triggers";

/** One way that things can go, and its exact chance. */
export type Branch<Who extends Bearer = Bearer> = [run: Run<Who>, chance: Fraction];

/** About half a second's work on a laptop. */
const MAX_BRANCHES = 150_000;

/** Joins the branches that no later step can tell apart. Tags and a Mutation's text move no number. */
function merged<Who extends Bearer>(branches: readonly Branch<Who>[]): Branch<Who>[] {
  const byKey = new Map<string, Branch<Who>>();
  for (const [run, chance] of branches) {
    const { who, due, fired } = run;
    const key = `${who.incarnum} ${who.exhaustion} ${who.integrity} ${who.void} ${who.dead} ${due} ${fired.toSorted()}`;
    byKey.set(key, [run, byKey.get(key)?.[1].add(chance) ?? chance]);
  }
  return [...byKey.values()];
}

/** Every way that the due triggers can end, or null where following them would pass the budget. */
export function triggerOdds<Who extends Bearer>(
  start: readonly Branch<Who>[],
  context: TriggerContext,
  budget: { left: number } = { left: MAX_BRANCHES },
): Branch<Who>[] | null {
  const { rules } = context;

  // Most branches roll the same dice, so each roll's chances are worked out once.
  const known = new Map<string, [number, Fraction][]>();
  function chances(roll: unknown, soFar: Fraction, distribution: () => Distribution): [number, Fraction][] {
    const key = JSON.stringify(roll);
    const found = known.get(key) ?? chancesOf(distribution());
    known.set(key, found);
    // Fractions over many dice grow long, and their cost grows with the square of that.
    const words = Math.ceil((soFar.d * (found[0]?.[1].d ?? 1n)).toString(16).length / 16);
    budget.left -= found.length * words ** 2;
    return found;
  }

  function afterStep(branches: Branch<Who>[], step: Step, trigger: Trigger): Branch<Who>[] {
    const change = changeIn(step);
    if (!change && !("save" in step)) return branches;
    const next: Branch<Who>[] = [];
    const [failed, succeeded]: [Branch<Who>[], Branch<Who>[]] = [[], []];
    for (const [run, chance] of branches) {
      const { who } = run;
      if (budget.left < 0) return [];
      if (!touches(step, who, context)) next.push([run, chance]);
      else if (change) {
        const term = termFor(change[1], who, rules, context);
        for (const [amount, odds] of chances(term, chance, () => termDistribution(term))) {
          const { state, events } = applyChange(who, change[0], amount, trigger, rules);
          next.push([setOff({ ...run, who: state }, occasionsIn(events), rules), chance.mul(odds)]);
        }
      } else if ("save" in step) {
        const [plan, dc] = [planSave(who, step.save.ability, {}, rules), numberFor(step.save.dc, who, rules, context)];
        for (const [saved, odds] of chances([plan, dc], chance, () => saveDistribution(plan, dc))) {
          (saved ? succeeded : failed).push([run, chance.mul(odds)]);
        }
      }
    }
    if (!("save" in step)) return merged(next);
    const { save } = step;
    return merged([
      ...next,
      ...afterSteps(failed, save.failed ?? [], trigger),
      ...afterSteps(succeeded, save.succeeded ?? [], trigger),
    ]);
  }

  function afterSteps(branches: Branch<Who>[], steps: readonly Step[], trigger: Trigger): Branch<Who>[] {
    return steps.reduce((now, step) => afterStep(now, step, trigger), branches);
  }

  let branches = merged(start);
  while (budget.left >= 0) {
    const turns = branches.map(([run, chance]) => ({ run, chance, next: nextTrigger(run, rules) }));
    const first = turns.reduce((least, { next }) => Math.min(least, next?.index ?? least), Number.POSITIVE_INFINITY);
    const trigger = rules.triggers[first];
    if (!trigger) return branches;
    const firing = turns.flatMap(({ next, chance }): Branch<Who>[] =>
      next?.index === first ? [[next.run, chance]] : [],
    );
    const waiting = turns.flatMap(({ run, next, chance }): Branch<Who>[] =>
      next?.index === first ? [] : [[run, chance]],
    );
    branches = merged([...waiting, ...afterSteps(firing, trigger.do, trigger)]);
  }
  return null;
}
