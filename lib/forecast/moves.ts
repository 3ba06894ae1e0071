import type { Character } from "@/lib/campaign/schema/character";
import type { Fact } from "@/lib/campaign/schema/entry";
import { scratchSending } from "@/lib/campaign/scratch";
import type { State } from "@/lib/campaign/state";
import { Turn } from "@/lib/campaign/turn";
import { BranchingDice } from "@/lib/dice/branching";
import type { Dice } from "@/lib/dice/dice";
import { playOnScreen } from "@/lib/risk/play-on-screen";
import { changeKey, type Occasion } from "@/lib/rules/house/triggers";
import type { Cause } from "@/lib/rules/incarnum/events";
import { campaignOf, follow, scriptsOf } from "./beats";
import type { Beat } from "./day";
import type { Subject } from "./outlook";

/** One way that a beat can go, before any trigger. */
export interface Move {
  /** The character afterwards, in all but Incarnum. */
  who: Character;
  /** Each change in Incarnum, before the pool's ends stop it. The chances of all of a beat's moves add up to 1. */
  amounts: [amount: number, chance: number][];
  cause: Cause | null;
  occasions: Occasion[];
  /** These fire after the others have, within the same command. */
  later: Occasion[];
  level?: number;
  chosen?: string[];
}

/** A turn that notes what would set triggers off, and fires none. The chain follows those from each amount. */
class Untriggered extends Turn {
  override readonly dice: Dice;
  readonly noticed: Occasion[] = [];
  amount = 0;
  cause: Cause | null = null;

  constructor(
    state: State,
    override readonly appDice: Dice,
  ) {
    super(state, scratchSending(state), { random: appDice });
    this.dice = appDice;
  }

  override tell(fact: Fact): void {
    if (fact.type === "incarnum") [this.amount, this.cause] = [this.amount + fact.amount, fact.cause];
  }

  override notice(_: Character, occasions: readonly Occasion[]): void {
    // These two depend on how much Incarnum the character had, so the chain adds them for each amount.
    this.noticed.push(...occasions.filter(({ when }) => when !== "fallsBelow" && when !== "possessed"));
  }
}

/** Every way that a beat which `happens` can go, found by playing it under each fall of the dice. */
export function movesOf(beat: Beat, who: Character, subject: Subject): Move[] {
  // The chain does not remember these, so every beat finds them as a new day leaves them.
  const fresh: Character = { ...who, foesMet: [], mayAnchor: true, concentration: null, concentratingOn: [] };
  const start = campaignOf({ ...subject, character: fresh, others: [] });
  const dice = new BranchingDice();
  const moves = new Map<string, Move>();
  for (const [script, scriptChance] of scriptsOf(beat, who)) {
    const turns = dice.waysOf(() => {
      const turn = new Untriggered(start, dice);
      follow(script, turn, (command) => playOnScreen(turn, command));
      return turn;
    });
    for (const [turn, chance] of turns) {
      const { noticed, cause, amount } = turn;
      const after = { ...turn.character(who.id), incarnum: who.incarnum, possessed: false };
      const key = changeKey(after, fresh, turn.rules) + noticed.map(({ when }) => when);
      const move = moves.get(key) ?? {
        who: after,
        amounts: [],
        cause,
        occasions: noticed.filter(({ when }) => when !== "dawn"),
        later: noticed.filter(({ when }) => when === "dawn"),
        ...(beat.kind === "cast" && { level: beat.level, chosen: beat.chosen }),
      };
      moves.set(key, move);
      move.cause ??= cause;
      const odds = scriptChance * chance.valueOf();
      const same = move.amounts.find(([other]) => other === amount);
      if (same) same[1] += odds;
      else move.amounts.push([amount, odds]);
    }
  }
  return [...moves.values()];
}
