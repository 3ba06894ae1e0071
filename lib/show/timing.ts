import type { Moment, Ordeal } from "./moment";

/** The board forgets a gamble after this long, in case the phone that opened it never says more. */
export const GAMBLE_LASTS_MS = 45_000;

const MS_A_LETTER = 55;
const MS_A_LINE = 700;

/** Milliseconds from the start of an ordeal. */
interface Steps {
  verdict: number;
  /** When the first loss die is thrown, and how long until the next. */
  dice: number;
  apart: number;
  /** When what the dice show becomes what is lost. */
  loss: number;
  answer: number;
}

/** When each step of an ordeal comes. The picture and the sound both follow this. */
export function stepsOf({ result }: Ordeal): Steps {
  const count = result.dice.length;
  const apart = Math.min(550, 1650 / Math.max(1, count));
  const loss = count === 0 ? 1600 : 2350 + apart * (count - 1);
  return { verdict: 950, dice: 1500, apart, loss, answer: loss + 300 };
}

/** When the line of a page of words fades in. */
export function lineAt(index: number): number {
  return 300 + index * MS_A_LINE;
}

/** How long a moment moves for, and how long it then stays to be read. */
export function lengthOf(moment: Moment): { moves: number; holds: number } {
  switch (moment.kind) {
    case "banner":
      return { moves: 500, holds: 750 + Math.min(1500, 300 * (moment.results.length - 1)) };
    case "ordeal":
      return { moves: stepsOf(moment).answer + 500, holds: moment.result.incarnum?.to === 0 ? 400 : 1400 };
    case "words":
      return { moves: lineAt(moment.lines.length), holds: 1500 + MS_A_LETTER * moment.lines.join("").length };
    case "dawn":
      return { moves: 1600, holds: 1400 };
    default:
      return { moves: 1900, holds: 2100 };
  }
}
