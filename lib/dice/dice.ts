import { Refusal } from "@/lib/refusal";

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

export interface RecordingDice extends Dice {
  readonly rolls: Record<string, Roll>;
}

/** Records every roll, and repeats the `earlier` ones. Unused ones stay on record, so amending twice rerolls nothing. */
export function recordingDice(source: Dice, earlier: Record<string, Roll> = {}): RecordingDice {
  const rolls = { ...earlier };
  return {
    rolls,
    roll(count: number, sides: number, purpose: string): Roll {
      const key = `${purpose} ${count}d${sides}`;
      rolls[key] ??= source.roll(count, sides, purpose);
      return rolls[key];
    },
  };
}

/** Keeps several characters' rolls apart within one command. */
export function diceFor(roller: string, dice: Dice): Dice {
  return { roll: (count, sides, purpose) => dice.roll(count, sides, `${roller} ${purpose}`) };
}
