import type { Work } from "@/lib/slices";
import { DIALS, type Dial, withDial } from "./dials";
import { Forecaster } from "./forecaster";
import { endedBy } from "./outlook";
import type { Member, Terms } from "./party";
import { harshest } from "./search";
import { subjectUnder } from "./subject";

export interface Solution {
  /** Null where no value is enough. */
  value: number | null;
  /** Whoever needs the most from the dial. Null where nobody needs anything. */
  limitedBy: string | null;
  isExact: boolean;
}

/** The harshest value of one dial that keeps each member's chance of an end under `risk`. */
export function* solve(party: readonly Member[], terms: Terms, dial: Dial, risk: number): Work<Solution> {
  let isExact = true;
  function* holds({ character, day, others }: Member, value: number): Work<boolean> {
    const subject = subjectUnder(character, { ...terms, rules: withDial(terms.rules, dial, value) }, others);
    const outlook = yield* new Forecaster(subject).outlook(day, terms.days, risk);
    isExact &&= outlook.runs === null;
    return endedBy(outlook) < risk;
  }

  const { gentle } = DIALS[dial];
  let value: number | null = DIALS[dial].harsh;
  let limitedBy: string | null = null;
  // Whoever fails moves the dial, and then everyone is tried again, so the answer is known to hold for all.
  for (let index = 0; value !== null && index < party.length; index++) {
    const member = party[index];
    // No dial helps someone who starts Possessed.
    if (!member || (member.character.possessed && !terms.rested) || (yield* holds(member, value))) continue;
    value = yield* harshest(gentle, value, (tried) => holds(member, tried));
    [limitedBy, index] = [member.character.name, -1];
  }
  return { value, limitedBy, isExact };
}
