import { type Dice, randomDice } from "@/lib/dice/dice";

/** Choices that repeat exactly for one seed. */
export interface Random {
  /** Both ends included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** At least one of the items, if there are any, in their order. */
  some<Item>(items: readonly Item[]): Item[];
}

const PRIME = 2 ** 31 - 1;

export function seeded(seed: number): Random {
  // Squared, or neighbouring seeds of this linear generator would give related runs.
  let state = Number((BigInt(seed) * 2654435761n + 12345n) ** 2n % BigInt(PRIME - 1)) + 1;
  const unit = (): number => {
    state = (state * 48271) % PRIME;
    return state / PRIME;
  };
  const int = (min: number, max: number): number => min + Math.floor(unit() * (max - min + 1));
  return {
    int,
    chance: (probability) => unit() < probability,
    pick: <Item>(items: readonly Item[]) => items[int(0, items.length - 1)] as Item,
    some(items) {
      const surely = int(0, items.length - 1);
      return items.filter((_, index) => unit() < 0.4 || index === surely);
    },
  };
}

/** A roll depends on its purpose and not on how many came before it, so twin campaigns can differ in secret rolls. */
export function diceByPurpose(seed: number): Dice {
  return {
    roll(count, sides, purpose) {
      const random = seeded([...purpose].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % PRIME, seed));
      return randomDice(() => random.int(1, sides)).roll(count, sides, purpose);
    },
  };
}
