import { Budget } from "@/lib/budget";
import type { Work } from "@/lib/slices";
import { Chain } from "./chain";
import { beatsOf } from "./day";
import { CORRUPTION_DAYS } from "./outlook";
import type { Member, Terms } from "./party";
import { subjectUnder } from "./subject";

const BUDGET = 8_000_000;
const SHARES = [0.1, 0.5, 0.9];

export interface Milestone {
  /** The Void die after this Mutation. The last one is the Void itself. */
  void: number;
  /** The days by which it has come one time in ten, half the time, and nine in ten. Null is later than a year. */
  days: (number | null)[];
}

/** When each Mutation still to come arrives. Incarnum is left aside, or Possession would end most forecasts first. */
export function* corruptionMilestones({ character, day }: Member, terms: Omit<Terms, "days">): Work<Milestone[]> {
  const subject = subjectUnder(character, {
    ...terms,
    rested: false,
    settings: { ...terms.settings, systems: ["corruption"] },
  });
  const { void: start, maxIntegrity, maxIncarnum } = subject.character;
  const chain = new Chain(
    { ...subject, character: { ...subject.character, incarnum: maxIncarnum, possessed: false } },
    new Budget(BUDGET),
  );
  const milestones = Array.from(
    { length: maxIntegrity - start },
    (_, index): Milestone => ({
      void: start + index + 1,
      days: SHARES.map(() => null),
    }),
  );
  const { daytime, night } = beatsOf(day, chain.context.rules);
  let spread = chain.start();
  for (let today = 1; today <= CORRUPTION_DAYS && milestones.at(-1)?.days.includes(null); today++) {
    spread = yield* chain.after(spread, [...daytime, ...night]);
    const parts = chain.parts(spread);
    for (const milestone of milestones) {
      const reached = parts.reduce(
        (total, [who, chances]) => total + (who.void >= milestone.void ? (chances[maxIncarnum] ?? 0) : 0),
        0,
      );
      milestone.days = SHARES.map((share, at) => milestone.days[at] ?? (reached >= share - 1e-12 ? today : null));
    }
  }
  return milestones;
}
