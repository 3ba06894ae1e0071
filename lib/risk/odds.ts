import Fraction from "fraction.js";
import type { CastPlan } from "@/lib/campaign/characters/plan-cast";
import { type RuledTable, triggerContext } from "@/lib/campaign/characters/status";
import type { Character } from "@/lib/campaign/schema/character";
import { chancesOf, type Distribution, mean } from "@/lib/dice/odds";
import { termDistribution } from "@/lib/dice/term";
import { markCorruption } from "@/lib/rules/corruption/marking";
import { hasJoinedTheVoid } from "@/lib/rules/corruption/track";
import { type Branch, triggerOdds } from "@/lib/rules/house/trigger-odds";
import { castOccasions, type Occasion, occasionsIn, setOff, type TriggerContext } from "@/lib/rules/house/triggers";
import { loseIncarnum } from "@/lib/rules/incarnum/pool";
import { lossAfterSave, saveDistribution } from "@/lib/rules/incarnum/saving-throw";
import { rulesOf } from "@/lib/rules/pack/pack";

export interface Risk {
  /** The mean of the loss as rolled, before the pool stops it at 0, with what triggers then take or give. */
  meanLoss: Fraction;
  possession: Fraction;
  /** By Exhaustion from a trigger. */
  death: Fraction;
  void: Fraction;
  /** The triggers had too many outcomes to count, so they are left out of these figures. */
  partial: boolean;
}

export type Branches = Branch<Character>[];

function branch(
  table: RuledTable,
  who: Character,
  occasions: readonly Occasion[],
  chance: Fraction,
): Branch<Character> {
  return [setOff({ who, due: [], fired: [] }, occasions, rulesOf(table)), chance];
}

function afterLoss(who: Character, loss: number): [Character, Occasion[]] {
  const { state, events } = loseIncarnum(who, loss, "narrative");
  return [{ ...who, ...state }, occasionsIn(events)];
}

/** Each way that a loss can fall, with the triggers that it leaves due. */
function lossBranches(table: RuledTable, who: Character, losses: Distribution, also: Occasion[] = []): Branches {
  return chancesOf(losses).map(([loss, chance]) => {
    const [after, occasions] = afterLoss(who, loss);
    return branch(table, after, [...occasions, ...also], chance);
  });
}

/** Each way that the Strain can go: its loss as rolled, whether the save held, and the chance. */
function strainOutcomes({ strain }: CastPlan): [loss: number, saved: boolean | null, chance: Fraction][] {
  if (!strain) return [[0, null, new Fraction(1)]];
  const totals = chancesOf(termDistribution(strain.loss));
  return chancesOf(saveDistribution(strain.save, strain.dc)).flatMap(([saved, odds]) =>
    totals.map(([total, chance]): [number, boolean, Fraction] => [
      lossAfterSave(total, strain.onSuccess, saved === 1),
      saved === 1,
      odds.mul(chance),
    ]),
  );
}

/** Each way that a cast can fall, with the triggers that it leaves due. */
function castBranches(table: RuledTable, caster: Character, plan: CastPlan): Branches {
  return strainOutcomes(plan).map(([loss, saved, chance]) => {
    const [strained, occasions] = saved === null ? [caster, []] : afterLoss(caster, loss);
    const marked = plan.mark && markCorruption(strained, 1, plan.mark);
    const all = [...occasions, ...castOccasions(plan.level, saved), ...occasionsIn(marked ? marked.events : [])];
    return branch(table, { ...strained, ...marked?.state }, all, chance);
  });
}

function total(branches: Branches, value: (who: Character) => number | boolean): Fraction {
  return branches.reduce((soFar, [{ who }, chance]) => soFar.add(chance.mul(Number(value(who)))), new Fraction(0));
}

function riskAfter(start: Branches, context: TriggerContext, rolledLoss: Fraction): Risk {
  const ended = start.some(([{ due }]) => due.length > 0) ? triggerOdds(start, context) : start;
  const end = ended ?? start;
  const held = (branches: Branches): Fraction => total(branches, ({ incarnum }) => incarnum);
  return {
    meanLoss: end === start ? rolledLoss : rolledLoss.add(held(start)).sub(held(end)),
    possession: total(end, ({ possessed }) => possessed),
    death: total(end, ({ dead }) => dead),
    void: total(end, hasJoinedTheVoid),
    partial: ended === null,
  };
}

/** `also` is whatever else the same command does to them, such as dropping them to 0 HP. */
export function lossRisk(table: RuledTable, who: Character, losses: Distribution, also: Occasion[] = []): Risk {
  return riskAfter(lossBranches(table, who, losses, also), triggerContext(table, who), mean(losses));
}

export function castRisk(table: RuledTable, caster: Character, plan: CastPlan): Risk {
  const rolledLoss = strainOutcomes(plan).reduce(
    (soFar, [loss, , chance]) => soFar.add(chance.mul(loss)),
    new Fraction(0),
  );
  return riskAfter(castBranches(table, caster, plan), triggerContext(table, caster, plan.level), rolledLoss);
}

/** For what takes nothing by itself, such as a dawn or a tap on a trigger. */
export function occasionRisk(table: RuledTable, who: Character, occasions: Occasion[]): Risk {
  return riskAfter([branch(table, who, occasions, new Fraction(1))], triggerContext(table, who), new Fraction(0));
}
