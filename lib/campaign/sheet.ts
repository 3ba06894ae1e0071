import { Refusal } from "@/lib/refusal";
import { FINAL_VOID, isReachable, MAX_INTEGRITY } from "@/lib/rules/corruption/track";
import {
  ABILITIES,
  HIT_DICE,
  type HitDice,
  LETHAL_EXHAUSTION,
  MAX_INCARNUM,
  modifier,
  NO_TOGGLES,
} from "@/lib/rules/incarnum/soul";
import { LIMITS } from "./limits";
import type { Character, Correction, NewCharacter, Sheet } from "./schema/character";

/** The first thing about these values that no play could lead to. */
export function whyImpossible(character: Character): Refusal | null {
  const impossible = (why: string): Refusal => new Refusal("impossible_values", why);
  const { hp, maxHp } = character;
  if (!isReachable(character)) return impossible("Integrity must be above Void, except that both end at 6.");
  if ((hp === null) !== (maxHp === null)) return impossible("Hit points need a maximum, and a maximum needs them.");
  if ((hp ?? 0) > (maxHp ?? 0)) return impossible(`Hit points cannot be above the maximum of ${maxHp}.`);
  if (character.possessed !== (character.incarnum === 0)) return impossible("Possessed means 0 Incarnum.");
  if (character.exhaustion >= LETHAL_EXHAUSTION && !character.dead) {
    return impossible("Nobody lives at Exhaustion 5. Set it to 4 or less.");
  }
  // Room is kept for the Mutations still to come, since a mark is never refused.
  if (character.mutations.length + FINAL_VOID - character.void > LIMITS.mutations) {
    return impossible(`A character has at most ${LIMITS.mutations} Mutations, counting those to come. Remove some.`);
  }
  const overdrawn = Object.entries(character.hitDice).find(([, { left, max }]) => left > max);
  return overdrawn ? impossible(`There are only ${overdrawn[1].max} ${overdrawn[0]} Hit Dice.`) : null;
}

/** Levelling keeps what is spent: new Hit Dice and hit points arrive unspent, and saves follow their scores. */
export function withSheet(character: Character, { abilities, saves, hitDice, maxHp, ...rest }: Sheet): Character {
  const next = { ...character, ...rest, abilities: { ...character.abilities, ...abilities } };
  next.saves = { ...character.saves };
  for (const ability of ABILITIES) {
    const shift = modifier(next.abilities[ability]) - modifier(character.abilities[ability]);
    next.saves[ability] = saves?.[ability] ?? Math.max(-30, Math.min(50, character.saves[ability] + shift));
  }
  if (hitDice) {
    next.hitDice = {};
    for (const die of HIT_DICE) {
      const [max, old] = [hitDice[die], character.hitDice[die] ?? { max: 0, left: 0 }];
      if (max) next.hitDice[die] = { max, left: Math.max(0, max - (old.max - old.left)) };
    }
  }
  if (maxHp !== undefined) {
    next.maxHp = maxHp;
    next.hp = maxHp && Math.min(maxHp, (character.hp ?? 0) + Math.max(0, maxHp - (character.maxHp ?? 0)));
  }
  return next;
}

export function withCorrection(character: Character, { hitDiceLeft, ...values }: Correction): Character {
  const next = { ...character, ...values };
  const hitDice: HitDice = { ...character.hitDice };
  for (const die of HIT_DICE) {
    const [left, max] = [hitDiceLeft?.[die], hitDice[die]?.max ?? 0];
    if (left !== undefined && left + max > 0) hitDice[die] = { max, left };
  }
  const dead = values.dead ?? (character.dead || next.exhaustion >= LETHAL_EXHAUSTION);
  return { ...next, hitDice, dead, possessed: next.incarnum === 0 };
}

export function newCharacter(id: string, order: number, given: NewCharacter): Character {
  const { hitDiceSpent, incarnum, exhaustion, hp, integrity, void: voidDie, npc, hidden, ...sheet } = given;
  const blank: Character = {
    id,
    order,
    name: given.name,
    classes: [],
    systems: ["incarnum", "corruption"],
    npc: npc ?? false,
    hidden: hidden ?? false,
    away: false,
    retired: false,
    favourites: [],
    radiantAnswers: [],
    incarnum: incarnum ?? MAX_INCARNUM,
    possessed: false,
    dead: false,
    exhaustion: exhaustion ?? 0,
    abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    saves: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
    hitDice: {},
    maxHp: null,
    hp: null,
    tempHp: 0,
    tasteUsed: false,
    whisperBonus: null,
    foesMet: [],
    toggles: NO_TOGGLES,
    integrity: integrity ?? MAX_INTEGRITY,
    void: voidDie ?? 1,
    // A character who arrives past Void 1 has earned a Mutation at each step.
    mutations: Array.from({ length: (voidDie ?? 1) - 1 }, (_, index) => ({ atVoid: index + 1, text: "" })),
    magic: "arcane",
    mayAnchor: false,
  };
  const filled = withSheet(blank, sheet);
  const hitDiceLeft = Object.fromEntries(
    HIT_DICE.map((die) => [die, Math.max(0, (filled.hitDice[die]?.max ?? 0) - (hitDiceSpent?.[die] ?? 0))]),
  );
  return withCorrection(filled, { hitDiceLeft, hp: hp ?? filled.hp });
}
