import { MAX_DICE } from "@/lib/dice/dice";
import { filledIn } from "@/lib/dice/grammar";
import { fixedValue, type Term } from "@/lib/dice/term";
import { type Formula, parseFormula } from "./formula";
import { type Circumstances, type Figures, type Surroundings, valueNamed } from "./names";
import { RANGES } from "./numbers";
import type { HouseRules } from "./pack";

/** What a formula comes to for one character: a number, or dice still to roll. */
export function termFor(formula: Formula, who: Figures, table: Surroundings, circumstances: Circumstances = {}): Term {
  return filledIn(parseFormula(formula), (name) => valueNamed(name, who, table, circumstances), MAX_DICE);
}

/** For a DC or a maximum, which holds no dice. */
export function numberFor(
  formula: Formula,
  who: Figures,
  table: Surroundings,
  circumstances: Circumstances = {},
): number {
  return fixedValue(termFor(formula, who, table, circumstances)) ?? 0;
}

/** For a trigger's `if`. */
export function holdsFor(test: Formula, who: Figures, table: Surroundings, circumstances: Circumstances): boolean {
  return termFor(test, who, table, circumstances) !== 0;
}

export function maxIncarnumFor(who: Figures, rules: HouseRules): number {
  const { min, max } = RANGES.maxIncarnum;
  return Math.max(min, Math.min(max, numberFor(rules.maxIncarnum, who, rules)));
}
