import type { Tally } from "@/lib/chronicle/playtest";
import { sum } from "@/lib/dice/dice";
import type { PeriodReply } from "@/lib/protocol/playtest";
import type { Day } from "./day";
import type { Flow } from "./outlook";

/** One character in one period. `day` and `flow` are what the forecast expects of a Normal day. */
export interface Reported {
  label: string;
  tally: Tally;
  day?: Day;
  flow?: Flow | null;
}

/** A period's figures, summed over the party. */
export class Figures {
  readonly days: number;

  constructor(
    readonly party: readonly Reported[],
    readonly period: PeriodReply,
  ) {
    this.days = Math.max(0, ...party.map(({ tally }) => tally.days));
  }

  total(of: (tally: Tally) => number): number {
    return sum(this.party.map(({ tally }) => of(tally)));
  }

  count(field: Exclude<keyof Tally, "lost" | "gained">): number {
    return this.total((tally) => tally[field]);
  }

  daily(of: (tally: Tally) => number): number {
    return this.total(of) / Math.max(1, this.days);
  }

  /** For one day. Someone who was there for half the days counts for half. Null unless it is known for everyone. */
  expected(of: (member: Reported) => number | null | undefined): number | null {
    const each = this.party.map((member) =>
      member.tally.days > 0 ? (of(member) ?? Number.NaN) * member.tally.days : 0,
    );
    return Number.isNaN(sum(each)) ? null : sum(each) / Math.max(1, this.days);
  }

  /** The Incarnum gained less that lost, by one cause or trigger. */
  moved(name: string): number {
    return this.total(({ lost, gained }) => countOf(gained, name) - countOf(lost, name));
  }

  plays(system: "incarnum" | "corruption"): boolean {
    const wasPlayed = this.count(system === "incarnum" ? "saves" : "marks") > 0;
    return this.period.table?.settings.systems.includes(system) ?? wasPlayed;
  }
}

export function countOf(totals: Record<string, number>, name: string): number {
  return Object.hasOwn(totals, name) ? (totals[name] ?? 0) : 0;
}
