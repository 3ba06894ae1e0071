import { planCast } from "@/lib/campaign/characters/plan-cast";
import { plays } from "@/lib/campaign/characters/status";
import type { Character } from "@/lib/campaign/schema/character";
import { typedDice } from "@/lib/dice/dice";
import { parseAmount } from "@/lib/dice/notation";
import { certain, type Distribution, distributionOf, joined, mapped, sumOfDice } from "@/lib/dice/odds";
import { termDistribution } from "@/lib/dice/term";
import { anchor } from "@/lib/rules/corruption/anchoring";
import { markCorruption } from "@/lib/rules/corruption/marking";
import { HIT_DICE, sidesOf } from "@/lib/rules/fifth-edition";
import { castOccasions, type Occasion, occasionsIn } from "@/lib/rules/house/triggers";
import type { Cause } from "@/lib/rules/incarnum/events";
import { setExhaustion } from "@/lib/rules/incarnum/exhaustion";
import { changeHitDice } from "@/lib/rules/incarnum/hit-dice";
import { longRest, longRestGain } from "@/lib/rules/incarnum/long-rest";
import { pushDice } from "@/lib/rules/incarnum/pushing-past";
import { assaultLosses, vileFoeLosses } from "@/lib/rules/incarnum/risk";
import { lossAfterSave, planSave, saveDistribution } from "@/lib/rules/incarnum/saving-throw";
import { rollHitDie } from "@/lib/rules/incarnum/short-rest";
import type { StrainPlan } from "@/lib/rules/incarnum/strain";
import { type HouseRules, rulesOf } from "@/lib/rules/pack/pack";
import { castChoices, STAND_INS } from "./casts";
import type { Beat } from "./day";
import type { Subject } from "./outlook";

type Amounts = [amount: number, chance: number][];

/** One way that a beat can go, before any trigger. */
export interface Move {
  /** The character afterwards, in all but Incarnum. */
  who: Character;
  /** Each change in Incarnum, before the pool's ends stop it. The chances of all of a beat's moves add up to 1. */
  amounts: Amounts;
  cause: Cause | null;
  occasions: Occasion[];
  /** These fire after the others have, within the same command. */
  later: Occasion[];
  level?: number;
}

const NO_CHANGE: Amounts = [[0, 1]];

function move(who: Character, rest: Partial<Move> = {}): Move {
  return { who, amounts: NO_CHANGE, cause: null, occasions: [], later: [], ...rest };
}

function gains(of: Distribution): Amounts {
  const outcomes = [...of.values()].reduce((total, ways) => total + Number(ways), 0);
  return [...of].map(([amount, ways]) => [amount, Number(ways) / outcomes]);
}

function losses(of: Distribution): Amounts {
  return gains(mapped(of, (loss) => 0 - loss));
}

function scaled(amounts: Amounts, by: number): Amounts {
  return amounts.map(([amount, chance]) => [amount, chance * by]);
}

/** Triggers tell a failed save from one that held, so those stay apart. */
function strainAmounts(strain: StrainPlan | null): [saved: boolean | null, amounts: Amounts][] {
  if (!strain) return [[null, NO_CHANGE]];
  const rolled = termDistribution(strain.loss);
  return gains(saveDistribution(strain.save, strain.dc)).map(([saved, chance]) => {
    const lost = mapped(rolled, (total) => lossAfterSave(total, strain.onSuccess, saved === 1));
    return [saved === 1, scaled(losses(lost), chance)];
  });
}

function castMoves(beat: Extract<Beat, { kind: "cast" }>, who: Character, { settings, rules }: Subject): Move[] {
  const chances = [1 - beat.fumble, beat.fumble];
  return chances.flatMap((chance, fumbled) => {
    if (chance <= 0) return [];
    const plan = planCast({ settings, rules, spells: STAND_INS }, who, {
      ...castChoices(beat),
      fumbled: fumbled === 1,
    });
    const { state, events = [] } = plan.mark ? markCorruption(who, 1, plan.mark) : { state: who };
    return strainAmounts(plan.strain).map(([saved, amounts]) => {
      const occasions = [...castOccasions(beat.level, saved), ...occasionsIn(events)];
      return move(
        { ...who, ...state },
        { amounts: scaled(amounts, chance), cause: "strain", occasions, level: beat.level },
      );
    });
  });
}

function pushMove(who: Character, rules: HouseRules): Move {
  const rolled = pushDice(who, who.exhaustion + 1, rules).reduce(
    (soFar, { times, ...dice }) => joined(soFar, sumOfDice([dice]), (total, more) => total + more * times),
    certain(0),
  );
  return move(
    { ...who, ...setExhaustion(who, who.exhaustion + 1, rules).state },
    { amounts: gains(rolled), cause: "push" },
  );
}

/** The largest die that is left, through each of its faces. */
function hitDieMove(who: Character, rules: HouseRules): Move {
  const die = HIT_DICE.find((size) => who.hitDice[size]?.left) ?? "d4";
  const sides = sidesOf(die);
  const amounts: Amounts = Array.from({ length: sides }, (_, below) => [
    rollHitDie(who, die, rules, typedDice([below + 1])).total,
    1 / sides,
  ]);
  return move({ ...who, ...changeHitDice(who, die, -1) }, { amounts, cause: "shortRest" });
}

function nightMove(who: Character, subject: Subject): Move {
  const rules = rulesOf(subject);
  const triggers: Partial<Move> = { occasions: [{ when: "longRest" }], later: [{ when: "dawn" }] };
  if (!plays(who, "incarnum", subject.settings)) return move(who, triggers);
  const { state } = longRest(who, rules, typedDice([]), { withheld: ["incarnum"] });
  return move(
    { ...who, ...state },
    { amounts: gains(termDistribution(longRestGain(who, rules))), cause: "longRest", ...triggers },
  );
}

function anchorMoves({ hit, ruleOf7 }: Extract<Beat, { kind: "anchor" }>, who: Character, rules: HouseRules): Move[] {
  const outcomes = [
    ["ruleOf7", ruleOf7],
    ["hit", hit],
    ["miss", 1 - hit - ruleOf7],
  ] as const;
  return outcomes
    .filter(([, chance]) => chance > 0)
    .map(([outcome, chance]) =>
      move({ ...who, ...anchor({ ...who, mayAnchor: true }, outcome, rules, {}).state }, { amounts: [[0, chance]] }),
    );
}

/** Every way that a beat which `happens` can go. */
export function movesOf(beat: Beat, who: Character, subject: Subject): Move[] {
  const rules = rulesOf(subject);
  const losing = (cause: Cause, of: Distribution): Move[] => [move(who, { amounts: losses(of), cause })];
  switch (beat.kind) {
    case "cast":
      return castMoves(beat, who, subject);
    case "foe":
      return losing("vileFoe", vileFoeLosses(who, beat.foe.cr, planSave(who, rules.vileAbility, {}, rules), rules));
    case "assault": {
      const [amount, save] = [parseAmount(beat.amount), beat.save];
      return losing(
        "assault",
        save ? assaultLosses(amount, save, planSave(who, save.ability, {}, rules)) : distributionOf(amount),
      );
    }
    case "loss":
      return losing("narrative", distributionOf(parseAmount(beat.amount)));
    case "push":
      return [pushMove(who, rules)];
    case "hitDie":
      return [hitDieMove(who, rules)];
    case "shortRestEnds":
      return [move(who, { occasions: [{ when: "shortRest" }] })];
    case "night":
      return [nightMove(who, subject)];
    case "anchor":
      return anchorMoves(beat, who, rules);
  }
}
