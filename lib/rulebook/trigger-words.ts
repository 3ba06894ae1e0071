import type { Settings } from "@/lib/campaign/schema/settings";
import type { Step, Trigger, When } from "@/lib/rules/pack/pack";
import { quoted, termsOf } from "@/lib/words/terms";
import { ABILITY_NAMES, amountOf, formulaInWords, withArticle } from "./formula-words";

type Systems = Pick<Settings, "systems">;

function restName(settings: Systems): string {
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

function stepInWords(step: Step): string {
  if ("lose" in step) return `lose ${amountOf(step.lose, "Incarnum")}`;
  if ("gain" in step) return `regain ${amountOf(step.gain, "Incarnum")}`;
  if ("exhaustion" in step) return `take ${amountOf(step.exhaustion, "Exhaustion")}`;
  if ("mark" in step) return `mark ${amountOf(step.mark, "Corruption")}`;
  if ("tag" in step) return `gain the tag ${quoted(step.tag)}`;
  if ("table" in step) return `roll on ${quoted(step.table)}`;
  const { ability, dc, failed = [], succeeded = [] } = step.save;
  const branches = [
    ...(failed.length > 0 ? [`on a failure, ${stepsInWords(failed)}`] : []),
    ...(succeeded.length > 0 ? [`on a success, ${stepsInWords(succeeded)}`] : []),
  ];
  const save = `make ${withArticle(ABILITY_NAMES[ability])} save against DC ${formulaInWords(dc)}`;
  return branches.length > 0 ? `${save} (${branches.join("; ")})` : save;
}

function stepsInWords(steps: readonly Step[]): string {
  return steps.map(stepInWords).join(", then ") || "nothing happens";
}

/** "When a day dawns, for its bearers, lose 1d4 Incarnum." */
export function triggerInWords(trigger: Trigger, settings: Systems, bearers = "its bearers"): string {
  const when = [occasionNames(settings)[trigger.when], trigger.below].filter(Boolean).join(" ");
  const limit = trigger.uses ? ` (${usesInWords(trigger.uses, settings)})` : "";
  return `When ${when}${limit}, ${trigger.for === "bearers" ? `for ${bearers}, ` : ""}${stepsInWords(trigger.do)}.`;
}
