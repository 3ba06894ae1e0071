import { Refusal } from "@/lib/refusal";
import { isReachable } from "@/lib/rules/corruption/track";
import { ABILITIES, HIT_DICE, type HitDice, modifier } from "@/lib/rules/fifth-edition";
import { NO_TOGGLES } from "@/lib/rules/incarnum/soul";
import { maxIncarnumFor } from "@/lib/rules/pack/evaluate";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { LIMITS } from "../limits";
import type { Character, Correction, NewCharacter, Sheet } from "../schema/character";

/** A value past the table's own limit is a malformed request, as one past any other limit is. */
export function whyPastLimit(field: string, value: number, limit: number): Refusal | null {
  return value > limit ? new Refusal("malformed", `${field}: At this table it is at most ${limit}.`, 400) : null;
}

/** Room is kept for the Mutations still to come, since a mark is never refused. */
export function whyTooManyMutations({ mutations, maxIntegrity, void: voidDie }: Character): Refusal | null {
  if (mutations.length + maxIntegrity - voidDie <= LIMITS.mutations) return null;
  return new Refusal(
    "impossible_values",
    `A character has at most ${LIMITS.mutations} Mutations, counting those to come. Remove some.`,
  );
}

/** Refuses values that play could never produce, and names the first. */
export function whyImpossible(character: Character, { lethalExhaustion }: HouseRules): Refusal | null {
  const impossible = (why: string): Refusal => new Refusal("impossible_values", why);
  const { hp, maxHp, maxIntegrity } = character;
  const pastLimit =
    whyPastLimit("incarnum", character.incarnum, character.maxIncarnum) ??
    whyPastLimit("exhaustion", character.exhaustion, lethalExhaustion) ??
    whyPastLimit("integrity", character.integrity, maxIntegrity) ??
    whyPastLimit("void", character.void, maxIntegrity);
  if (pastLimit) return pastLimit;
  if (!isReachable(character))
    return impossible(`Integrity must be above Void, except that both end at ${maxIntegrity}.`);
  if ((hp === null) !== (maxHp === null)) return impossible("Hit points need a maximum, and a maximum needs them.");
  if ((hp ?? 0) > (maxHp ?? 0)) return impossible(`Hit points cannot be above the maximum of ${maxHp}.`);
  if (character.possessed !== (character.incarnum === 0)) return impossible("Possessed means 0 Incarnum.");
  if (character.exhaustion >= lethalExhaustion && !character.dead) {
    return impossible(`Nobody lives at Exhaustion ${lethalExhaustion}. Set it to ${lethalExhaustion - 1} or less.`);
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
    // A new level does not wake someone who is down.
    const gained = maxHp && character.hp !== 0 ? Math.max(0, maxHp - (character.maxHp ?? 0)) : 0;
    next.hp = maxHp && Math.min(maxHp, (character.hp ?? 0) + gained);
  }
  return next;
}

export function withCorrection(
  character: Character,
  { hitDiceLeft, ...values }: Correction,
  { lethalExhaustion }: HouseRules,
): Character {
  const next = { ...character, ...values };
  const hitDice: HitDice = { ...character.hitDice };
  for (const die of HIT_DICE) {
    const [left, max] = [hitDiceLeft?.[die], hitDice[die]?.max ?? 0];
    if (left !== undefined && left + max > 0) hitDice[die] = { max, left };
  }
  const dead = values.dead ?? (character.dead || next.exhaustion >= lethalExhaustion);
  const spareAnchors = next.mayAnchor ? next.spareAnchors : 0;
  return { ...next, hitDice, dead, spareAnchors, possessed: next.incarnum === 0 };
}

export function newCharacter(id: string, order: number, given: NewCharacter, rules: HouseRules): Character {
  const {
    hitDiceSpent,
    incarnum,
    exhaustion,
    hp,
    tempHp,
    slotsUsed,
    integrity,
    void: voidDie,
    npc,
    hidden,
    ...sheet
  } = given;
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
    concentrationAnswers: [],
    portrait: null,
    incarnum: 0,
    maxIncarnum: 0,
    possessed: false,
    dead: false,
    exhaustion: exhaustion ?? 0,
    abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    saves: { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 },
    hitDice: {},
    maxHp: null,
    hp: null,
    tempHp: tempHp ?? 0,
    tasteUsed: false,
    whisperBonus: null,
    foesMet: [],
    toggles: NO_TOGGLES,
    concentration: null,
    concentratingOn: [],
    slotsUsed: slotsUsed ?? {},
    extraSlots: {},
    restDone: false,
    maxIntegrity: rules.maxIntegrity,
    integrity: integrity ?? rules.maxIntegrity,
    void: voidDie ?? 1,
    // A character who arrives past Void 1 has earned a Mutation at each step.
    mutations: Array.from({ length: (voidDie ?? 1) - 1 }, (_, index) => ({ atVoid: index + 1, text: "" })),
    magic: "arcane",
    mayAnchor: false,
    spareAnchors: 0,
    tags: [],
    bears: [],
    triggerUses: [],
  };
  const filled = withSheet(blank, sheet);
  const hitDiceLeft = Object.fromEntries(
    HIT_DICE.map((die) => [die, Math.max(0, (filled.hitDice[die]?.max ?? 0) - (hitDiceSpent?.[die] ?? 0))]),
  );
  const maxIncarnum = maxIncarnumFor(filled, rules);
  return withCorrection(
    { ...filled, maxIncarnum },
    { hitDiceLeft, hp: hp ?? filled.hp, incarnum: incarnum ?? maxIncarnum },
    rules,
  );
}
