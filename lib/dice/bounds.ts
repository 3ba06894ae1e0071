import { countWork, WORK } from "@/lib/budget";
import { OPERATIONS } from "./arithmetic";
import { MAX_DICE } from "./dice";
import { type Choice, holdsDice, placeIn, type Tree } from "./grammar";

/** Pairs of outcomes in one product, minimum or the like. Past this, exact odds would keep a phone waiting. */
const MAX_PAIRS = 250_000;

export type Span = readonly [low: number, high: number];

/** The least and the most that it can come to, and the first thing that may go wrong when it is rolled. */
export function boundsOf<Name extends string>(
  tree: Tree<Name>,
  spanNamed: (name: Name) => Span,
): { span: Span; doubt?: string } {
  let doubt: string | undefined;
  let dice = 0;

  /** Only the parts that can be chosen count, and only one of them is rolled. */
  function spanOfChoice(part: Choice<Name>): Span {
    const [low, high] = spanOf(part.by);
    const places = [low, high, ...(low < 0 && high > 0 ? [0] : [])].map((by) => placeIn(part, by));
    const before = dice;
    let most = dice;
    const ends = part.among.slice(Math.min(...places), Math.max(...places) + 1).flatMap((each) => {
      dice = before;
      const span = spanOf(each);
      most = Math.max(most, dice);
      return span;
    });
    dice = most;
    return [Math.min(...ends), Math.max(...ends)];
  }

  function spanOf(part: Tree<Name>): Span {
    countWork(WORK.formulaBound);
    if (typeof part === "number") return [part, part];
    if (typeof part === "string") return spanNamed(part);
    if ("choice" in part) return spanOfChoice(part);
    if ("sides" in part) {
      const [fewest = 0, most = 0] = spanOf(part.count).map((count) => Math.max(0, Math.floor(count)));
      dice += most;
      if (dice > MAX_DICE) doubt ??= `It could roll more than ${MAX_DICE} dice`;
      return [fewest, most * part.sides];
    }
    const [left, right] = [spanOf(part.left), spanOf(part.right)];
    if (part.operator === "/" && right[0] <= 0 && right[1] >= 0) doubt ??= "It could divide by zero";
    const pairs = (left[1] - left[0]) * (right[1] - right[0]);
    if (part.operator !== "+" && pairs > MAX_PAIRS && holdsDice(part.left) && holdsDice(part.right)) {
      doubt ??= "Its dice have too many outcomes to keep the odds exact";
    }
    const corners = left.flatMap((a) => right.map((b) => OPERATIONS[part.operator](a, b)));
    if (part.operator === "=" && left[0] <= right[1] && right[0] <= left[1]) corners.push(1);
    return [Math.min(...corners), Math.max(...corners)];
  }
  const span = spanOf(tree);
  return { span, doubt };
}
