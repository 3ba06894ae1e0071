import Fraction from "fraction.js";
import { type RuledTable, triggerContext } from "@/lib/campaign/characters/status";
import type { Character } from "@/lib/campaign/schema/character";
import { chancesOf, type Distribution } from "@/lib/dice/odds";
import { triggerOdds } from "@/lib/rules/house/trigger-odds";
import { type Occasion, occasionsIn, setOff } from "@/lib/rules/house/triggers";
import type { Outcome } from "@/lib/rules/outcome";
import { rulesOf } from "@/lib/rules/pack/pack";
import type { Branches } from "./odds";

/** Small enough to count between two keystrokes. */
const MAX_BRANCHES = 20_000;

/** Every way that one character can come out of a move, followed a step at a time with exact chances. */
export class Chances {
  branches: Branches;
  /** There were too many ways to count, so the branches stop short of the end. */
  partial = false;
  private readonly budget = { left: MAX_BRANCHES };

  constructor(
    private readonly table: RuledTable,
    readonly start: Character,
  ) {
    this.branches = [[{ who: start, due: [], fired: [] }, new Fraction(1)]];
  }

  /** Applies a rule for each value that a roll can have. Triggers wait for `fire`. */
  roll(
    values: (who: Character) => Distribution,
    rule: (who: Character, value: number) => Outcome<Partial<Character>, { type: string }>,
  ): this {
    if (this.partial) return this;
    const rules = rulesOf(this.table);
    this.branches = this.branches.flatMap(([run, chance]) =>
      chancesOf(values(run.who)).map(([value, odds]): Branches[number] => {
        const { state, events } = rule(run.who, value);
        return [setOff({ ...run, who: { ...run.who, ...state } }, occasionsIn(events), rules), chance.mul(odds)];
      }),
    );
    return this;
  }

  /** Fires the triggers that are due, and those that the occasion sets off. */
  fire(occasion?: Occasion, reaches: (who: Character) => boolean = () => true): this {
    if (this.partial) return this;
    const rules = rulesOf(this.table);
    const due: Branches = this.branches.map(([run, chance]) => [
      occasion && reaches(run.who) ? setOff(run, [occasion], rules) : run,
      chance,
    ]);
    const ended = triggerOdds(due, triggerContext(this.table, this.start), this.budget);
    this.budget.left -= due.length;
    this.branches = ended ?? due;
    this.partial = ended === null;
    return this;
  }

  /** A new command or a new night, in which each trigger may fire again. */
  afresh(): this {
    this.branches = this.branches.map(([run, chance]) => [{ ...run, fired: [] }, chance]);
    return this;
  }

  mean(value: (who: Character) => number | boolean): Fraction {
    return this.branches.reduce(
      (total, [{ who }, chance]) => total.add(chance.mul(Number(value(who)))),
      new Fraction(0),
    );
  }

  /** The chance that something comes to hold that does not hold now. */
  ofBecoming(holds: (who: Character) => boolean): Fraction {
    return holds(this.start) ? new Fraction(0) : this.mean(holds);
  }

  range(value: (who: Character) => number): [least: number, most: number] {
    const values = [...new Set(this.branches.map(([{ who }]) => value(who)))];
    return [Math.min(...values), Math.max(...values)];
  }
}
