import { isRefusal, Refusal } from "@/lib/refusal";
import { asSum, type DiceGroup, type RolledAmount } from "./arithmetic";
import { type Dice, sum } from "./dice";
import { readAmount } from "./notation";

/** The dice that a table was written for. */
export interface TableDice {
  /** In the order that they are rolled or typed. */
  groups: DiceGroup[];
  /** Every result that they can give, lowest first. */
  results: number[];
  resultOf(totals: readonly number[]): number;
}

export const upFrom = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, at) => low + at);

/** One die with a side for each row. A single row needs none. */
function oneDieFor(rows: number): TableDice {
  const groups = rows > 1 ? [{ count: 1, sides: rows }] : [];
  return { groups, results: upFrom(1, rows), resultOf: ([face = 1]) => face };
}

/** "2d6", "d4+d8", or "d66", which is two dice read as tens and units. Returns the refusal as a value, for forms. */
export function readTableDice(typed: string): TableDice | Refusal {
  const sides = Number(/^\s*1?d([468])\1\s*$/i.exec(typed)?.[1]);
  if (sides) {
    const faces = upFrom(1, sides);
    return {
      groups: [1, 1].map((count) => ({ count, sides })),
      results: faces.flatMap((tens) => faces.map((units) => 10 * tens + units)),
      resultOf: ([tens = 1, units = 1]) => 10 * tens + units,
    };
  }
  const term = readAmount(typed);
  const added = isRefusal(term) ? null : asSum(term);
  if (!added?.dice.length)
    return new Refusal("bad_amount", "A table's dice are added up, as in 2d6 or d4+d8, or are d44, d66 or d88.", 400);
  const { dice: groups, flat } = added;
  const [low, high] = [groups.map(({ count }) => count), groups.map(({ count, sides }) => count * sides)];
  return { groups, results: upFrom(sum(low) + flat, sum(high) + flat), resultOf: (totals) => sum(totals) + flat };
}

/** The dice of a table in a pack that has been checked. */
export function diceOfTable({ dice, rows }: { dice?: string; rows: readonly string[] }): TableDice {
  const read = dice === undefined ? oneDieFor(rows.length) : readTableDice(dice);
  if (isRefusal(read)) throw read;
  return read;
}

export function rollTableDice({ groups, resultOf }: TableDice, dice: Dice, purpose: string): RolledAmount {
  const rolls = groups.map(({ count, sides }, at) => dice.roll(count, sides, at ? `${purpose} ${at + 1}` : purpose));
  const totals = rolls.map(({ total }) => total);
  return { rolls, flat: resultOf(totals) - sum(totals), total: resultOf(totals) };
}
