import { fixedValue } from "@/lib/dice/term";
import { Refusal } from "@/lib/refusal";
import { castOccasions, isLit, reaches } from "@/lib/rules/house/triggers";
import { numberFor, termFor } from "@/lib/rules/pack/evaluate";
import { namesInFormula } from "@/lib/rules/pack/formula";
import { allSteps, amountIn, type HouseRules, type Pack, type Step, type Trigger } from "@/lib/rules/pack/pack";
import { whyCannotAct, whyGone } from "../characters/status";
import type { Character } from "../schema/character";

/** The triggers that are buttons for this character. Those for the Possessed are there only then. */
export function tappable({ triggers }: Pack, character: Character): Trigger[] {
  return triggers.filter(
    (trigger) => trigger.when === "tapped" && reaches(trigger, character) && (!trigger.while || character.possessed),
  );
}

/** Since the last long rest. */
export function usesOf(character: Character, { name }: Trigger): number {
  return character.triggerUses.find((use) => use.name === name)?.used ?? 0;
}

export function whyNoTap(character: Character, trigger: Trigger, byDm: boolean): Refusal | null {
  const { name, when, uses = Number.POSITIVE_INFINITY } = trigger;
  if (when !== "tapped") return new Refusal("not_tapped", `"${name}" fires by itself, and is not a button.`);
  if (!reaches(trigger, character)) return new Refusal("not_a_bearer", `${character.name} does not bear "${name}".`);
  if (usesOf(character, trigger) >= uses)
    return new Refusal("no_uses_left", `"${name}" is used up until the next rest overnight.`);
  return byDm || trigger.while ? whyGone(character) : whyCannotAct(character);
}

/** Why a trigger's `while` or `if` keeps its button dark. */
export function whyNotLit(character: Character, trigger: Trigger, rules: HouseRules): Refusal | null {
  const { name } = trigger;
  if (isLit(trigger, character, rules)) return null;
  return trigger.while && !character.possessed
    ? new Refusal("not_possessed", `"${name}" is only for the Possessed.`)
    : new Refusal("not_lit", `What "${name}" needs does not hold for ${character.name} now.`);
}

/** A button's steps, with the DC that a tap would meet now. A later step's may turn on the steps before it. */
export function stepsAtATap(character: Character, { do: steps, secret }: Trigger, rules: HouseRules): Step[] {
  return steps.map((step, index) =>
    index === 0 && "save" in step
      ? { ...step, save: { ...step.save, dc: Math.max(0, numberFor(step.save.dc, character, rules, { secret })) } }
      : step,
  );
}

/** Why a button is of no use to a Possessed ally: all that it has for them is Incarnum. */
export function whyNotForPossessed({ do: steps }: Trigger): Refusal | null {
  const aimed = allSteps(steps).filter(({ whom }) => whom === "ally");
  const onlyRestores = aimed.length > 0 && aimed.every((step) => "gain" in step);
  return onlyRestores ? new Refusal("possessed", "The Possessed regain no Incarnum.") : null;
}

/** The open triggers that a cast sets off only for the tags chosen, with any amount that its level settles filled in. */
export function priceOfChoosing(
  character: Character,
  { level, chosen, strains }: { level: number; chosen: readonly string[]; strains: boolean },
  rules: HouseRules,
): Trigger[] {
  const occasions = castOccasions(level, strains ? { succeeded: null, events: [] } : null);
  function atThisLevel(step: Step): Step {
    const [field, amount] = amountIn(step) ?? [];
    if (!field || amount === undefined || namesInFormula(amount).some((name) => name !== "level")) return step;
    return { ...step, [field]: fixedValue(termFor(amount, character, rules, { level })) ?? amount };
  }
  return rules.triggers
    .filter((each) => !each.secret && occasions.some(({ when }) => when === each.when) && reaches(each, character))
    .filter((each) => isLit(each, character, rules, { level, chosen }) && !isLit(each, character, rules, { level }))
    .map((each) => ({ ...each, do: each.do.map(atThisLevel) }));
}
