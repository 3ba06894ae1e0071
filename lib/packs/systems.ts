import type { System } from "@/lib/campaign/schema/character";
import type { PackFile } from "@/lib/campaign/schema/pack";
import type { Name } from "@/lib/rules/pack/names";
import { CORRUPTION_NUMBERS, type Numbers } from "@/lib/rules/pack/numbers";
import { allSteps, kindOf, type StepKind, type When } from "@/lib/rules/pack/pack";

type Part = keyof Numbers | When | StepKind | Name;

const IN_EITHER: Part[] = ["dawn", "longRest", "cast", "tapped", "table", "tag", "untag", "level", "amount"];
const IN_CORRUPTION = [...CORRUPTION_NUMBERS, "fumbled", "mutation", "mark", "unmark", "integrity", "void"];

/** Whether a number, an occasion, a step or a formula's name means anything to a table that plays these. */
export function belongsTo(part: Part, systems: readonly System[]): boolean {
  return IN_EITHER.includes(part) || systems.includes(IN_CORRUPTION.includes(part) ? "corruption" : "incarnum");
}

export function systemsUsedBy({ numbers = {}, tags = [], triggers = [], library }: PackFile): System[] {
  const parts = [
    // Creatures and scenes are played as Vile Foes and drains.
    ...(library?.creatures?.length || library?.scenes?.length ? (["vileLoss"] as const) : []),
    ...(Object.keys(numbers) as (keyof Numbers)[]),
    ...tags.flatMap(({ changes }): Part[] => (changes ? ["strainLoss"] : [])),
    ...triggers.flatMap((trigger) => [trigger.when, ...allSteps(trigger.do).map(kindOf)]),
  ].filter((part) => !IN_EITHER.includes(part));
  return (["incarnum", "corruption"] as const).filter((system) => parts.some((part) => belongsTo(part, [system])));
}
