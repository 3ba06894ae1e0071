import { isRefusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";
import { Forecaster } from "./forecaster";
import type { Flow } from "./outlook";
import type { Member, Terms } from "./party";
import { subjectUnder } from "./subject";

/** For each party under its own terms, each member's daily gains and losses. Null where that is too large to work out. */
export function* expectedFlows(asked: readonly { members: Member[]; terms: Terms }[]): Work<(Flow | null)[][]> {
  const answers: (Flow | null)[][] = [];
  for (const { members, terms } of asked) {
    const flows: (Flow | null)[] = [];
    for (const { character, day, others } of members) {
      try {
        flows.push((yield* new Forecaster(subjectUnder(character, terms, others)).outlook(day, terms.days)).flow);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        flows.push(null);
      }
    }
    answers.push(flows);
  }
  return answers;
}
