import { type Formula, namesInFormula } from "./formula";
import { lookedUp } from "./names";
import { allSteps, amountIn, type HouseRules, type Pack, type Trigger } from "./pack";

// What the parts of a pack make use of, found from their text alone.

function remembered<Part extends object, Answer>(work: (part: Part) => Answer): (part: Part) => Answer {
  const answers = new WeakMap<Part, Answer>();
  return (part) => {
    if (!answers.has(part)) answers.set(part, work(part));
    return answers.get(part) as Answer;
  };
}

export function formulasIn(trigger: Trigger): Formula[] {
  const inSteps = allSteps(trigger.do).flatMap((step) => ("save" in step ? step.save.dc : (amountIn(step)?.[1] ?? [])));
  return trigger.if === undefined ? inSteps : [trigger.if, ...inSteps];
}

export const usesAmount: (trigger: Trigger) => boolean = remembered((trigger: Trigger) =>
  formulasIn(trigger).some((formula) => namesInFormula(formula).includes("amount")),
);

export function reachesOthers(trigger: Trigger): boolean {
  return allSteps(trigger.do).some(({ whom = "self" }) => whom !== "self");
}

export function needsAlly(trigger: Trigger): boolean {
  return allSteps(trigger.do).some(({ whom }) => whom === "ally");
}

export function tagsCountedIn(formula: Formula): string[] {
  return namesInFormula(formula).flatMap((name) => lookedUp(name, "count") ?? []);
}

export const tagsGivenBy: (trigger: Trigger) => string[] = remembered((trigger: Trigger) =>
  allSteps(trigger.do).flatMap((step) => ("tag" in step ? step.tag : [])),
);

/** Those that it counts, gives or takes. */
export function tagsUsedBy(trigger: Trigger): string[] {
  const taken = allSteps(trigger.do).flatMap((step) => ("untag" in step ? step.untag : []));
  return [...formulasIn(trigger).flatMap(tagsCountedIn), ...tagsGivenBy(trigger), ...taken];
}

function tagsCountedByRules(numbers: object, { tags }: Pick<Pack, "tags">): string[] {
  const formulas = [numbers, ...tags.map(({ changes = {} }) => changes)].flatMap(Object.values);
  return formulas.flatMap((each) => (typeof each === "string" && each.includes("(") ? tagsCountedIn(each) : []));
}

/** The names that a player can read in the rules. */
export function tagsUsedOpenly(pack: Pack): string[] {
  const open = pack.triggers.filter(({ secret }) => !secret);
  return [...tagsCountedByRules(pack.numbers, pack), ...open.flatMap(tagsUsedBy)];
}

/** The tags that can move a number, in lower case: those that the pack lists or counts. The rest are only words. */
export const tagsInPlay: (rules: HouseRules) => ReadonlySet<string> = remembered((rules: HouseRules) => {
  const counted = [...tagsCountedByRules(rules, rules), ...rules.triggers.flatMap(formulasIn).flatMap(tagsCountedIn)];
  return new Set([...rules.tags.map(({ name }) => name), ...counted].map((name) => name.toLowerCase()));
});
