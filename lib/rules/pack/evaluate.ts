import { MAX_DICE } from "@/lib/dice/dice";
import { filledIn } from "@/lib/dice/grammar";
import { fixedValue, type Term } from "@/lib/dice/term";
import { type Formula, parseFormula } from "./formula";
import { type Circumstances, type Figures, valueNamed } from "./names";
import { RANGES } from "./numbers";
import type { HouseRules } from "./pack";
import type { Rulings } from "./rulings";

/** What a formula comes to for one character: a number, or dice still to roll. */
export function termFor(formula: Formula, who: Figures, rulings: Rulings, circumstances: Circumstances = {}): Term {
  return filledIn(parseFormula(formula), (name) => valueNamed(name, who, rulings, circumstances), MAX_DICE);
}

/** For a DC or a maximum, which holds no dice. */
export function numberFor(formula: Formula, who: Figures, rulings: Rulings, circumstances: Circumstances = {}): number {
  return fixedValue(termFor(formula, who, rulings, circumstances)) ?? 0;
}

export function maxIncarnumFor(who: Figures, rules: HouseRules): number {
  const { min, max } = RANGES.maxIncarnum;
  return Math.max(min, Math.min(max, numberFor(rules.maxIncarnum, who, rules)));
}
