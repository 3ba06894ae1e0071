import { Budget, countWork, isOverBudget, REQUEST_BUDGET } from "@/lib/budget";
import { triggerContext } from "@/lib/campaign/characters/status";
import type { Character } from "@/lib/campaign/schema/character";
import { BranchingDice } from "@/lib/dice/branching";
import { rollTriggers } from "@/lib/rules/house/roll-triggers";
import { type Occasion, reaches, setOff, type TriggerContext } from "@/lib/rules/house/triggers";
import type { Cause } from "@/lib/rules/incarnum/events";
import { type Formula, namesIn, parseFormula } from "@/lib/rules/pack/formula";
import type { Name } from "@/lib/rules/pack/names";
import { rulesOf } from "@/lib/rules/pack/pack";
import { formulasIn } from "@/lib/rules/pack/uses";
import type { Work } from "@/lib/slices";
import { type Beat, happens } from "./day";
import { type Move, movesOf } from "./moves";
import { addFlow, type Flow, type Subject, tooLarge } from "./outlook";

/** The chance of each state, by its number. */
export type Spread = Float64Array;

/** Where one state leads. */
interface Row {
  targets: number[];
  chances: number[];
  /** The mean change in Incarnum from the rule itself, and then from triggers. */
  byRule: number;
  byTriggers: number;
}

/** Where one beat leads from each state that it has met so far. */
interface Transitions {
  cause: Cause | null;
  rows: (Row | null)[];
  /** Each with the first state of the condition that it leads to. */
  moves: Map<number, [move: Move, first: number][]>;
}

/** In the budget's units of work. */
const PRICE = { outcome: 0.5, sum: 0.015 };

function anyNames(formulas: readonly Formula[], name: Name): boolean {
  return formulas.some((formula) => namesIn(parseFormula(formula)).includes(name));
}

function statesWithoutRows(spread: Spread, rows: Transitions["rows"]): number[] {
  // An array with gaps in it is several times slower to read.
  while (rows.length < spread.length) rows.push(null);
  const states: number[] = [];
  for (let state = 0; state < spread.length; state++) if (spread[state] !== 0 && !rows[state]) states.push(state);
  return states;
}

/**
 * One character's future as a Markov chain. A state is an amount of Incarnum and a condition, which is all else that a
 * day can change. What a beat does to a state is worked out once, by the rules' own code, and then only multiplied.
 */
export class Chain {
  readonly context: TriggerContext;
  private readonly conditions: Character[] = [];
  private readonly conditionIds = new Map<string, number>();
  private readonly byBeat = new Map<string, Transitions>();
  private readonly landings = new Map<string, [state: number, chance: number][]>();
  /** How many states one condition has. */
  private readonly width: number;
  private readonly movesNeedIncarnum: boolean;
  private readonly triggersNeedLevel: boolean;
  private readonly hasTriggers: boolean;

  constructor(
    readonly subject: Subject,
    private readonly budget: Budget,
  ) {
    const { character } = subject;
    const rules = rulesOf(subject);
    this.context = triggerContext(subject, character);
    this.width = character.maxIncarnum + 1;
    const formulas = [rules.strainDc, rules.strainLoss, rules.vileDc, rules.vileLoss, rules.longRestGain];
    const changes = rules.tags.flatMap((tag) => Object.values(tag.changes ?? {}));
    this.movesNeedIncarnum = anyNames([...formulas, ...changes], "incarnum");
    this.triggersNeedLevel = anyNames(rules.triggers.flatMap(formulasIn), "level");
    this.hasTriggers = rules.triggers.some((trigger) => trigger.when !== "tapped" && reaches(trigger, character));
  }

  start(): Spread {
    const { character } = this.subject;
    const state = this.firstStateOf(character) + character.incarnum;
    return new Float64Array(state + 1).fill(1, state);
  }

  /** Adds to `flow` what the beats take and give. */
  *after(before: Spread, beats: readonly Beat[], flow: Flow = {}): Work<Spread> {
    let spread = before;
    for (const beat of beats) {
      const key = JSON.stringify(beat);
      const known: Transitions = this.byBeat.get(key) ?? { cause: null, rows: [], moves: new Map() };
      this.byBeat.set(key, known);
      for (const state of statesWithoutRows(spread, known.rows)) {
        known.rows[state] = this.withinBudget(() => this.rowFor(state, beat, known));
        yield;
      }
      spread = this.withinBudget(() => this.multiplied(spread, known, flow));
      yield;
    }
    return spread;
  }

  /** Each condition, with the chance of each amount of Incarnum in it. */
  parts(spread: Spread): [condition: Character, chances: Spread][] {
    return this.conditions.map((who, id) => [who, spread.subarray(id * this.width, (id + 1) * this.width)]);
  }

  private withinBudget<Result>(work: () => Result): Result {
    try {
      // No one step between two yields may hold a server for long.
      return this.budget.run(() => new Budget(REQUEST_BUDGET).run(work));
    } catch (error) {
      throw isOverBudget(error) ? tooLarge() : error;
    }
  }

  private multiplied(spread: Spread, { rows, cause }: Transitions, flow: Flow): Spread {
    const next = new Float64Array(this.conditions.length * this.width);
    let [byRule, byTriggers, sums] = [0, 0, next.length];
    for (let state = 0; state < spread.length; state++) {
      const chance = spread[state] ?? 0;
      const row = rows[state];
      if (chance === 0 || !row) continue;
      const { targets, chances } = row;
      for (let at = 0; at < targets.length; at++) {
        const target = targets[at] ?? 0;
        next[target] = (next[target] ?? 0) + chance * (chances[at] ?? 0);
      }
      byRule += chance * row.byRule;
      byTriggers += chance * row.byTriggers;
      sums += targets.length;
    }
    countWork(sums * PRICE.sum);
    if (cause) addFlow(flow, cause, byRule);
    addFlow(flow, "trigger", byTriggers);
    return next;
  }

  /** The state of this character's condition at 0 Incarnum. */
  private firstStateOf(who: Character): number {
    const dice = Object.values(who.hitDice).map(({ left }) => left);
    const key = `${who.exhaustion} ${who.dead} ${who.integrity} ${who.void} ${dice} ${Object.values(who.toggles)}`;
    let id = this.conditionIds.get(key);
    if (id === undefined) {
      id = this.conditions.push(who) - 1;
      this.conditionIds.set(key, id);
    }
    return id * this.width;
  }

  private characterIn(state: number): Character {
    const incarnum = state % this.width;
    const condition = this.conditions[(state - incarnum) / this.width] ?? this.subject.character;
    return { ...condition, incarnum, possessed: incarnum === 0 };
  }

  private movesFor(state: number, who: Character, beat: Beat, known: Transitions): [move: Move, first: number][] {
    const key = this.movesNeedIncarnum ? state : state - who.incarnum;
    let moves = known.moves.get(key);
    if (!moves) {
      moves = movesOf(beat, who, this.subject).map((move) => [move, this.firstStateOf(move.who)]);
      known.moves.set(key, moves);
      for (const [{ cause }] of moves) known.cause ??= cause;
    }
    return moves;
  }

  private rowFor(state: number, beat: Beat, known: Transitions): Row {
    const who = this.characterIn(state);
    if (!happens(beat, who, this.context.rules)) return { targets: [state], chances: [1], byRule: 0, byTriggers: 0 };
    const from = who.incarnum;
    const reached = new Map<number, number>();
    let [byRule, byTriggers] = [0, 0];
    for (const [move, first] of this.movesFor(state, who, beat, known)) {
      for (const [amount, chance] of move.amounts) {
        const to = Math.max(0, Math.min(who.maxIncarnum, from + amount));
        byRule += chance * (to - from);
        const landings = this.hasTriggers ? this.afterTriggers(first + to, from, move) : [[first + to, 1] as const];
        for (const [target, odds] of landings) {
          reached.set(target, (reached.get(target) ?? 0) + chance * odds);
          byTriggers += chance * odds * ((target % this.width) - to);
        }
        countWork(landings.length * PRICE.outcome);
      }
    }
    return { targets: [...reached.keys()], chances: [...reached.values()], byRule, byTriggers };
  }

  private afterTriggers(state: number, from: number, { occasions, later, level, chosen }: Move): [number, number][] {
    const { rules } = this.context;
    const to = state % this.width;
    const own: Occasion[] = [{ when: "fallsBelow", from, to }, ...(to === 0 ? [{ when: "possessed" } as const] : [])];
    // Only what a character bears decides what is due, so the costly step of building this one can wait.
    const { due } = setOff({ who: this.subject.character, due: [], fired: [] }, [...occasions, ...own], rules);
    countWork(rules.triggers.length * PRICE.outcome);
    if (due.length === 0 && later.length === 0) return [[state, 1]];

    const key = `${state} ${due} ${later.length} ${this.triggersNeedLevel && level} ${chosen}`;
    let landings = this.landings.get(key);
    if (!landings) {
      const [dice, context] = [new BranchingDice(), { ...this.context, level, chosen }];
      const start = { who: this.characterIn(state), due, fired: [] };
      const ends = dice.waysOf(() => {
        const { run } = rollTriggers(start, context, dice);
        return later.length > 0 ? rollTriggers(setOff(run, later, rules), context, dice).run : run;
      });
      landings = ends.map(([{ who }, chance]) => [this.firstStateOf(who) + who.incarnum, chance.valueOf()]);
      this.landings.set(key, landings);
    }
    return landings;
  }
}
