import { asSum, type DiceGroup, isComparison, OPERATIONS, type RolledAmount, signOf, type Term } from "./arithmetic";
import { type Dice, MAX_AMOUNT, type Roll, sum } from "./dice";
import { type Distribution, distributionOf, mapped } from "./odds";

export type { DiceGroup, Term };

/** A house rule's loss or gain is whole, never negative, and never past the largest amount. */
function heldAmount(value: number): number {
  return Math.max(0, Math.min(MAX_AMOUNT, Math.floor(value)));
}

/** In the order that they are rolled or typed. */
export function diceIn(term: Term): DiceGroup[] {
  if (typeof term === "number") return [];
  return "sides" in term ? [term] : [...diceIn(term.left), ...diceIn(term.right)];
}

/** "3d6 + 2". `spell` may write each group of dice in another way, such as by its faces. */
export function describeTerm(term: Term, spell = ({ count, sides }: DiceGroup): string => `${count}d${sides}`): string {
  if (typeof term === "number") return String(term).replace("-", "−");
  if ("sides" in term) return spell(term);
  const { operator, left, right } = term;
  if (operator === "min" || operator === "max")
    return `${operator}(${describeTerm(left, spell)}, ${describeTerm(right, spell)})`;
  const side = (part: Term, bare: boolean): string => {
    const text = describeTerm(part, spell);
    return bare || typeof part === "number" || "sides" in part || part.operator.startsWith("m") ? text : `(${text})`;
  };
  const bindsFirst = (part: Term): boolean =>
    typeof part === "object" && "operator" in part && !isComparison(part.operator);
  const adds = operator === "+" || operator === "-";
  return `${side(left, adds && bindsFirst(left))} ${signOf(operator)} ${side(right, operator === "+" && bindsFirst(right))}`;
}

function valueWith(term: Term, totalOf: (dice: DiceGroup) => number): number {
  if (typeof term === "number") return term;
  if ("sides" in term) return totalOf(term);
  return OPERATIONS[term.operator](valueWith(term.left, totalOf), valueWith(term.right, totalOf));
}

/** Never below 0: "1d4-3" cannot turn a loss into a gain. `purposeOf` names the first group of dice, the second, and so on. */
export function rollGroups(term: Term, dice: Dice, purposeOf: (group: number) => string): RolledAmount {
  if (dice.branches && typeof term !== "number")
    return { rolls: [], flat: 0, total: dice.branches.pick(() => distributionOf(term)) };
  const rolls: Roll[] = [];
  const value = Math.floor(
    valueWith(term, ({ count, sides }) => {
      const roll = dice.roll(count, sides, purposeOf(rolls.length + 1));
      rolls.push(roll);
      return roll.total;
    }),
  );
  const totals = rolls.map(({ total }) => total);
  const rolled = { rolls, flat: value - sum(totals), total: Math.max(0, value) };
  if (asSum(term)) return rolled;
  return { ...rolled, working: describeTerm(term, ({ count, sides }) => `${totals.shift()} (${count}d${sides})`) };
}

export function rollTerm(term: Term, dice: Dice, purpose: string): RolledAmount {
  const rolled = rollGroups(term, dice, (group) => (group === 1 ? purpose : `${purpose} ${group}`));
  return { ...rolled, total: heldAmount(rolled.total) };
}

export function termDistribution(term: Term): Distribution {
  return mapped(distributionOf(term), heldAmount);
}

/** The value of a term that has no dice, or null. */
export function fixedValue(term: Term): number | null {
  return typeof term === "number" ? heldAmount(term) : null;
}
