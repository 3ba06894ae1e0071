import type { NewCharacter } from "@/lib/campaign/schema/character";

export const PARTY: NewCharacter[] = ["Ada", "Brannoc", "Cyra", "Dunstan", "Eirlys", "Fenn"].map((name) => ({
  name,
  classes: [{ name: "Wizard", level: 7 }],
  abilities: { con: 14, int: 18, wis: 12, cha: 10 },
  hitDice: { d6: 7 },
  maxHp: 44,
  favourites: [
    { name: "Fireball", level: 3 },
    { name: "Misty Step", level: 2 },
    { name: "Shield", level: 1 },
  ],
}));

/** The party, the DM and the board. */
export const SCREENS: number = PARTY.length + 2;

/** Four casts each and one top-up. A cast costs 18 at most, so nobody is Possessed. */
export const CYCLE: number = 4 * PARTY.length + 1;

/** The player who casts at this step, or null when the DM restores the party. */
export function casterAt(step: number): number | null {
  const place = step % CYCLE;
  return place === CYCLE - 1 ? null : place % PARTY.length;
}
