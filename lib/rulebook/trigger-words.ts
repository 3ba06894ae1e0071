import type { Settings } from "@/lib/campaign/schema/settings";
import type { Formula } from "@/lib/rules/pack/formula";
import {
  type AmountKind,
  amountIn,
  kindOf,
  type Step,
  type Trigger,
  type When,
  type Whom,
} from "@/lib/rules/pack/pack";
import { ABILITY_NAMES, amountOf, formulaInWords, testInWords, withArticle } from "@/lib/words/formula-words";
import { quoted, termsOf } from "@/lib/words/terms";

type Systems = Pick<Settings, "systems">;

export function restName(settings: Systems): string {
  return settings.systems.includes("incarnum") ? "long rest" : termsOf(settings).longRest;
}

/** Each follows "When". */
export function occasionNames(settings: Systems): Record<When, string> {
  return {
    dawn: "a day dawns",
    shortRest: "a short rest ends",
    longRest: `${withArticle(restName(settings))} ends`,
    cast: "you cast a spell",
    strained: "a spell Strains you",
    failedStrain: "you fail a Strain save",
    fumbled: "you Fumble",
    fallsBelow: "your Incarnum falls below",
    droppedToZeroHp: "you drop to 0 HP",
    possessed: "you are Possessed",
    released: "you are Released",
    mutation: "you suffer a Mutation",
    tapped: "its button is tapped",
  };
}

export function usesInWords(uses: number, settings: Systems): string {
  return `${["once", "twice"][uses - 1] ?? `${uses} times`} for each ${restName(settings)}`;
}

export const WHOM_NAMES: Record<Whom, string> = {
  self: "you",
  ally: "an ally",
  others: "everyone else",
  party: "the whole party",
};

const AMOUNT_WORDS: Record<AmountKind, (amount: Formula) => string> = {
  lose: (amount) => `lose ${amountOf(amount, "Incarnum")}`,
  gain: (amount) => `regain ${amountOf(amount, "Incarnum")}`,
  exhaustion: (amount) => `take ${amountOf(amount, "Exhaustion")}`,
  mark: (amount) => `mark ${amountOf(amount, "Corruption")}`,
  unmark: (amount) => `remove ${amountOf(amount, "Corruption")}`,
  damage: (amount) => `take ${amountOf(amount, "damage")}`,
  heal: (amount) => `regain ${amountOf(amount, "HP")}`,
  release: (amount) => `be Released with ${amountOf(amount, "Incarnum")}`,
};

function deedInWords(step: Step): string {
  if ("tag" in step) {
    return step.once
      ? `gain the tag ${quoted(step.tag)}`
      : `add ${formulaInWords(step.count ?? 1)} to ${quoted(step.tag)}`;
  }
  if ("untag" in step) {
    const tag = quoted(step.untag);
    return step.count === undefined ? `be rid of ${tag}` : `take ${formulaInWords(step.count)} from ${tag}`;
  }
  if ("table" in step) return `roll on ${quoted(step.table)}`;
  if (!("save" in step)) return AMOUNT_WORDS[kindOf(step) as AmountKind](amountIn(step)?.[1] ?? 0);
  const { ability, dc, failed = [], succeeded = [] } = step.save;
  const branches = [
    ...(failed.length > 0 ? [`on a failure, ${stepsInWords(failed)}`] : []),
    ...(succeeded.length > 0 ? [`on a success, ${stepsInWords(succeeded)}`] : []),
  ];
  const save = `make ${withArticle(ABILITY_NAMES[ability])} save against DC ${formulaInWords(dc)}`;
  return branches.length > 0 ? `${save} (${branches.join("; ")})` : save;
}

function stepInWords(step: Step, index: number, steps: readonly Step[]): string {
  const { whom = "self" } = step;
  if (whom === "self") return deedInWords(step);
  return `have ${steps[index - 1]?.whom === whom ? "them" : WHOM_NAMES[whom]} ${deedInWords(step)}`;
}

export function stepsInWords(steps: readonly Step[]): string {
  return steps.map(stepInWords).join(", then ") || "nothing happens";
}

/** Why a button is not lit. */
export function testAsReason(trigger: Trigger): string {
  return `Only if ${testInWords(trigger.if ?? 1)}.`;
}

/** "When a day dawns, for its bearers, lose 1d4 Incarnum." */
export function triggerInWords(trigger: Trigger, settings: Systems, bearers = "its bearers"): string {
  const when = [occasionNames(settings)[trigger.when], trigger.below].filter(Boolean).join(" ");
  const limit = trigger.uses ? ` (${usesInWords(trigger.uses, settings)})` : "";
  const conditions = [
    trigger.for === "bearers" && `for ${bearers}`,
    trigger.while && "while you are Possessed",
    trigger.if !== undefined && `only if ${testInWords(trigger.if)}`,
  ];
  return `${[`When ${when}${limit}`, ...conditions, stepsInWords(trigger.do)].filter(Boolean).join(", ")}.`;
}
