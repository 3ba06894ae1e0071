import { countWork, WORK } from "@/lib/budget";
import { Refusal } from "@/lib/refusal";
import type { Work } from "@/lib/slices";

export const MAX_DICE = 40;
export const MAX_SIDES = 100;
export const MAX_AMOUNT = 1000;

export interface Roll {
  count: number;
  sides: number;
  /** Empty when only the total was typed. */
  faces: number[];
  total: number;
  typed: boolean;
}

/** One physical die's face, or the total of the next group of dice. */
export type Face = number | { total: number };

/** `purpose` names a roll within one command, which is how an amendment finds the same dice again. */
export interface Dice {
  roll(count: number, sides: number, purpose: string): Roll;
  /** Only the dice that count odds have this. */
  readonly branches?: Branches;
}

/** Lets the dice that count odds merge outcomes which have the same effect, and so try fewer of them. */
export interface Branches {
  /** Takes each of the values in turn, in place of the rolls that would give it. */
  pick(distribution: () => ReadonlyMap<number, bigint>): number;
  inRounds<Step>(start: Step, next: (now: Step, round: number) => Step | null, keyOf: (now: Step) => string): Step;
}

/** Repeats `next` until it gives null. For the odds, `keyOf` must tell apart any two steps that can end differently. */
export function inRounds<Step>(
  dice: Dice,
  start: Step,
  next: (now: Step, round: number) => Step | null,
  keyOf: (now: Step) => string,
): Step {
  if (dice.branches) return dice.branches.inRounds(start, next, keyOf);
  for (let [now, round] = [start, 0]; ; round++) {
    const after = next(now, round);
    if (after === null) return now;
    now = after;
  }
}

/** The same, for rounds so long that other work should have its turn between them. */
export function* inSlicedRounds<Step>(
  dice: Dice,
  start: Step,
  next: (now: Step) => Step | null,
  keyOf: (now: Step) => string,
): Work<Step> {
  if (dice.branches) return dice.branches.inRounds(start, next, keyOf);
  for (let now = start; ; yield) {
    const after = next(now);
    if (after === null) return now;
    now = after;
  }
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

export function randomDice(rollDie: (sides: number) => number): Dice {
  return {
    roll(count: number, sides: number): Roll {
      const faces = Array.from({ length: count }, () => rollDie(sides));
      return { count, sides, faces, total: sum(faces), typed: false };
    },
  };
}

/** For working out what would happen without showing anyone a real roll. */
export const middlingDice: Dice = randomDice((sides) => Math.ceil(sides / 2));

export interface TypedDice extends Dice {
  /** Refuses leftover faces: they mean the roller expected other dice than the rule asked for. */
  finish(): void;
}

export function typedDice(given: readonly Face[]): TypedDice {
  let used = 0;
  const wrong = (message: string): Refusal => new Refusal("bad_faces", message, 400);

  function nextFace(count: number, sides: number): number {
    const face = given[used++];
    if (typeof face !== "number") throw wrong(`Too few typed dice: this roll also needs ${count}d${sides}.`);
    if (face < 1 || face > sides) throw wrong(`A d${sides} shows 1 to ${sides}, not ${face}.`);
    return face;
  }

  return {
    roll(count: number, sides: number): Roll {
      const next = given[used];
      if (typeof next !== "object") {
        const faces = Array.from({ length: count }, () => nextFace(count, sides));
        return { count, sides, faces, total: sum(faces), typed: true };
      }
      used++;
      if (next.total < count || next.total > count * sides) {
        throw wrong(`${count}d${sides} totals ${count} to ${count * sides}, not ${next.total}.`);
      }
      return { count, sides, faces: count === 1 ? [next.total] : [], total: next.total, typed: true };
    },
    finish(): void {
      // With no roll at all (a Holy spell, say) there is nothing the faces could have been misread as.
      if (used > 0 && used < given.length) {
        throw wrong(`Too many typed dice: this roll takes ${used}, and ${given.length} were given.`);
      }
    },
  };
}

/** Rolls by their purpose and dice, as "strain 3d6". */
export type Rolls = Record<string, Roll>;

/** When an amendment turns 2d6 into 3d6, the two dice stay as they fell and only the third is rolled. */
function resized(rolls: Rolls, source: Dice, count: number, sides: number, purpose: string): Roll {
  let kept: Roll | undefined;
  for (let other = 1; other <= MAX_DICE; other++) {
    const roll = rolls[`${purpose} ${other}d${sides}`];
    if (roll && roll.faces.length > 0) kept = roll;
  }
  if (!kept) return source.roll(count, sides, purpose);
  const more = count > kept.count ? source.roll(count - kept.count, sides, purpose) : null;
  const faces = kept.faces.slice(0, count);
  const total = sum(faces) + (more?.total ?? 0);
  // A typed total has no faces to add to the others.
  return { ...kept, count, total, faces: more?.faces.length === 0 ? [] : [...faces, ...(more?.faces ?? [])] };
}

/** Writes every roll into `rolls`, and repeats those already there. Unused ones stay, so amending twice rerolls nothing. */
export function recordingDice(source: Dice, rolls: Rolls): Dice {
  const repeats = Object.keys(rolls).length > 0;
  return {
    roll(count: number, sides: number, purpose: string): Roll {
      countWork(WORK.roll + count * WORK.die);
      const key = `${purpose} ${count}d${sides}`;
      rolls[key] ??= repeats ? resized(rolls, source, count, sides, purpose) : source.roll(count, sides, purpose);
      return rolls[key];
    },
  };
}

/** Keeps several characters' rolls apart within one command. */
export function diceFor(roller: string, dice: Dice): Dice {
  return { roll: (count, sides, purpose) => dice.roll(count, sides, `${roller} ${purpose}`), branches: dice.branches };
}
