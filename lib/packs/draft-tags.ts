import type { Formula } from "@/lib/rules/pack/formula";
import { amountIn, mapSteps, type Pack, type Step } from "@/lib/rules/pack/pack";
import { sameName } from "@/lib/rules/pack/same-name";
import { tagsGivenBy } from "@/lib/rules/pack/uses";
import { countText } from "./conditions";
import type { Draft } from "./draft";

/** The tags that a formula may count: those that the pack lists, and those that its steps give. */
export function tagsKnownTo({ tags, triggers }: Pick<Pack, "tags" | "triggers">): string[] {
  const names = [...tags.map(({ name }) => name), ...triggers.flatMap(tagsGivenBy)].map((name) => name.trim());
  return names.filter((name, index) => name && names.findIndex((other) => sameName(other, name)) === index);
}

/** Whatever counted, gave or took the tag `from` follows it to its new name. */
export function withTagRenamed({ numbers, tags, triggers }: Draft, from: string, to: string): Partial<Draft> {
  const named = (name: string): string => (sameName(name.trim(), from) ? to : name);
  const inFormula = <Given>(given: Given): Given | Formula =>
    typeof given === "string"
      ? given.replace(/count\(\s*['"](.*?)['"]\s*\)/gi, (whole, name) => (named(name) === to ? countText(to) : whole))
      : given;
  const inEach = <Fields extends object>(fields: Fields): Fields =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, inFormula(value)])) as Fields;

  function inStep(step: Step): Step {
    if ("save" in step) return { ...step, save: inEach(step.save) };
    const [field, amount] = amountIn(step) ?? [];
    return {
      ...step,
      ...(field && { [field]: inFormula(amount) }),
      ...("tag" in step && { tag: named(step.tag) }),
      ...("untag" in step && { untag: named(step.untag) }),
    };
  }
  return {
    numbers: inEach(numbers),
    tags: tags.map((tag) => (tag.changes ? { ...tag, changes: inEach(tag.changes) } : tag)),
    triggers: triggers.map(({ trigger, ...drafted }) => ({
      ...drafted,
      trigger: { ...trigger, ...(trigger.if && { if: inFormula(trigger.if) }), do: mapSteps(trigger.do, inStep) },
    })),
  };
}
