import Fraction from "fraction.js";
import { Budget, countWork, isOverBudget } from "@/lib/budget";
import { saveHandlers } from "@/lib/campaign/handlers/saves";
import type { Character } from "@/lib/campaign/schema/character";
import type { Seat } from "@/lib/campaign/schema/seats";
import { scratchSending } from "@/lib/campaign/scratch";
import { playAndSettle } from "@/lib/campaign/settle";
import { ordered, type State } from "@/lib/campaign/state";
import type { Turn } from "@/lib/campaign/turn";
import { BranchingDice, CERTAIN, merged, type Ways } from "@/lib/dice/branching";
import type { Dice } from "@/lib/dice/dice";
import { isRefusal } from "@/lib/refusal";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { reaches } from "@/lib/rules/house/triggers";
import type { When } from "@/lib/rules/pack/pack";
import { reachesOthers } from "@/lib/rules/pack/uses";
import { finish } from "@/lib/slices";
import { type Focus, focusOn, stateKey, Trial } from "./trial";

/** Little enough to count between two keystrokes. */
const WORK = 600_000;

export const PERILS = ["possession", "death", "void"] as const;
export type Peril = (typeof PERILS)[number];

const BEFALLS: Record<Peril, (who: Character) => boolean> = {
  possession: ({ possessed }) => possessed,
  death: ({ dead }) => dead,
  void: hasJoinedTheVoid,
};

/** What a command can do to one character. The chance of each peril counts the saves that they already owe. */
export interface Risk extends Record<Peril, Fraction> {
  before: Character;
  /** Every way that they can come out of the command, and of the saves that it calls for. */
  ends: Ways<Character>;
  /** The command adds to the danger: it does not all come from saves that were owed already. */
  endangers: boolean;
  /** There were too many ways to count, so these figures leave the triggers out, or are 0. */
  partial: boolean;
}

/** A command, ready to be played many times. */
export interface Playable {
  /** The sender's own dice, which fall the same way every time. */
  typed: Dice | null;
  play(turn: Turn): void;
  /** Someone whom the command frees, so that it counts if a trigger Possesses them again. */
  frees?: string;
}

/** The campaign that a command meets, and who sends it. */
export interface Situation {
  state: State;
  actor: Seat;
}

interface Attempt extends Situation {
  commands: Playable[];
}

function meanOf(ends: Ways<Character>, value: (who: Character) => number | boolean): Fraction {
  return ends.reduce((total, [who, chance]) => total.add(chance.mul(Number(value(who)))), new Fraction(0));
}

/** Any loss, wound or step can bring these about, for anyone. */
const KNOCK_ONS: When[] = ["fallsBelow", "droppedToZeroHp", "possessed", "released", "mutation"];

/** Those with a trigger that is aimed at others, and that this command or a save after it may set off. */
function sendersIn({ characters, rules }: State, { occasions }: Focus): string[] {
  const aimed = rules.triggers.filter(reachesOthers);
  const maySend = (who: Character): boolean =>
    aimed.some(
      (trigger) =>
        reaches(trigger, who) && (KNOCK_ONS.includes(trigger.when) || occasions.get(who.id)?.has(trigger.when)),
    );
  return [...characters.values()].filter(maySend).map(({ id }) => id);
}

/** These characters, and whoever holds a Bless or Bane on them, since it ends if that caster falls. */
function withTheirCasters({ characters }: State, first: readonly string[]): Set<string> {
  const ids = new Set(first);
  for (const each of ids) {
    for (const other of characters.values()) if (other.concentratingOn.includes(each)) ids.add(other.id);
  }
  return ids;
}

/** The Incarnum lost on average. Negative for a gain. */
export function meanLoss({ before, ends }: Risk): number {
  return before.incarnum - meanOf(ends, ({ incarnum }) => incarnum).valueOf();
}

export function isDangerous(risk: Risk): boolean {
  return PERILS.some((peril) => risk[peril].gt(0));
}

function owesSave(prompts: State["prompts"], ids: ReadonlySet<string>): boolean {
  return [...prompts.values()].some(({ kind, characterId }) => kind === "save" && ids.has(characterId));
}

class Count {
  private readonly dice = new BranchingDice();
  private readonly nobody: Focus = focusOn(new Set());
  /** The outcomes with every character's own parts skipped. Most commands have none, and the run shows who has any. */
  private readonly shared: Ways<State>;
  /** Characters whose triggers can reach others. Their parts are played along with each character's own. */
  private readonly senders: string[];

  constructor(private readonly attempt: Attempt) {
    this.shared = this.played(this.nobody);
    this.senders = sendersIn(attempt.state, this.nobody);
  }

  /** Whether the command can change this character, or they owe a save. */
  concerns({ id }: Character): boolean {
    const { characters, prompts } = this.attempt.state;
    const savers = new Set([id, ...this.senders]);
    const touches = (state: State): boolean =>
      state.characters.get(id) !== characters.get(id) || owesSave(state.prompts, savers);
    return this.hasParts(id) || owesSave(prompts, savers) || this.shared.some(([state]) => touches(state));
  }

  riskTo(before: Character): Risk {
    const { state, commands } = this.attempt;
    const focus = focusOn(withTheirCasters(state, [before.id, ...this.senders]));
    const played = this.hasParts(before.id) ? this.played(focus) : this.shared;
    const inEach = (ways: Ways<State>): Ways<Character> =>
      ways.map(([{ characters }, chance]) => [characters.get(before.id) ?? before, chance]);
    const chances = (ends: Ways<Character>): Fraction[] =>
      PERILS.map((peril) => {
        const already =
          BEFALLS[peril](before) && !(peril === "possession" && commands.some(({ frees }) => frees === before.id));
        return already ? new Fraction(0) : meanOf(ends, BEFALLS[peril]);
      });

    const ends = inEach(this.afterSaves(played, focus, "new"));
    const own = chances(ends);
    const owes = owesSave(state.prompts, focus.ids);
    const all = owes ? chances(inEach(this.afterSaves(played, focus, "all"))) : own;
    const without = owes ? chances(inEach(this.afterSaves([[state, CERTAIN]], focus, "all"))) : [];
    const [possession = CERTAIN, death = CERTAIN, lost = CERTAIN] = all;
    const endangers = all.some((chance, index) => own[index]?.gt(0) || chance.gt(without[index] ?? 0));
    return { before, ends, possession, death, void: lost, endangers, partial: false };
  }

  private hasParts(id: string): boolean {
    return [...withTheirCasters(this.attempt.state, [id, ...this.senders])].some((each) =>
      this.nobody.skipped.has(each),
    );
  }

  private played(focus: Focus): Ways<State> {
    const { state: start, actor, commands } = this.attempt;
    const after = (state: State, { typed, play }: Playable): State => {
      const trial = new Trial(state, scratchSending(state, actor), this.dice, typed, focus);
      try {
        play(trial);
        return trial.state;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        // A command that passes this count's budget is refused too, which must not be taken for a safe outcome.
        countWork(0);
        return state;
      }
    };
    return this.dice.waysOf(() => commands.reduce(after, start));
  }

  /** Each save is a command of its own, oldest first, so each can set off a trigger afresh. */
  private afterSaves(ways: Ways<State>, focus: Focus, which: "new" | "all"): Ways<State> {
    const start = this.attempt.state;
    const keyOf = (state: State): string => stateKey(state, start, (id) => focus.ids.has(id));
    const answerNext = (state: State): State | null => {
      const owed = ordered(state.prompts).find(
        ({ id, kind, characterId }) =>
          kind === "save" &&
          focus.ids.has(characterId) &&
          (which === "all" || start.prompts.get(id) !== state.prompts.get(id)),
      );
      if (!owed) return null;
      const trial = new Trial(state, scratchSending(state), this.dice, null, focus);
      finish(playAndSettle(trial, saveHandlers.answerSave, { type: "answerSave", promptId: owed.id }));
      return trial.state;
    };
    return this.dice.follow(merged(ways, keyOf), answerNext, keyOf);
  }
}

/** Null if it passes the budget. */
function within<Result>(units: number, work: () => Result): Result | null {
  try {
    return new Budget(units).run(work);
  } catch (error) {
    if (isOverBudget(error)) return null;
    throw error;
  }
}

/** The risk to each of these whom the command concerns, or null for one that cannot be counted. They share the work. */
function countFor(party: readonly Character[], attempt: Attempt, units: number): Map<Character, Risk | null> {
  const count = within(units / 2, () => new Count(attempt));
  const concerned = party.filter((who) => count?.concerns(who) ?? true);
  return new Map(concerned.map((who) => [who, count && within(units / concerned.length, () => count.riskTo(who))]));
}

/** Plays the command under every way that the dice can fall. It leaves out those whom it cannot change. */
export function countRisks(attempt: Attempt): Risk[] {
  const { state } = attempt;
  const exact = countFor(ordered(state.characters), attempt, WORK);
  const uncounted = [...exact].flatMap(([who, risk]) => (risk ? [] : [who]));
  if (uncounted.length === 0) return [...exact.values()].filter((risk) => risk !== null);

  const triggers = state.rules.triggers.map((trigger) => ({ ...trigger, do: [] }));
  const rough = countFor(uncounted, { ...attempt, state: { ...state, rules: { ...state.rules, triggers } } }, WORK / 5);
  return [...exact].map(([who, risk]) => risk ?? { ...(rough.get(who) ?? unknownRisk(who)), partial: true });
}

function unknownRisk(before: Character): Risk {
  const none = new Fraction(0);
  return {
    before,
    ends: [[before, CERTAIN]],
    possession: none,
    death: none,
    void: none,
    endangers: false,
    partial: true,
  };
}
