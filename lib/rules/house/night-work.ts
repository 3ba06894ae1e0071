import { WORK } from "@/lib/budget";
import { MAX_DICE, sum } from "@/lib/dice/dice";
import { partsOf } from "@/lib/dice/grammar";
import { diceOfTable } from "@/lib/dice/table-dice";
import { type Formula, parseFormula } from "@/lib/rules/pack/formula";
import { allSteps, amountIn, findNamed, type Pack, type Step, type Trigger, type When } from "@/lib/rules/pack/pack";

// The most work that a trigger can add to a night. It errs high: the longest names, and the costlier side of a save.

export const PARTY = 8;

/** The occasions of a night: a rest, a dawn, and those that their steps can set off in turn. */
const OVERNIGHT: When[] = ["longRest", "dawn", "fallsBelow", "possessed", "mutation"];

/** Occasions that come overnight only if the pack has a step of this kind. */
const AFTER_STEP: Partial<Record<When, string>> = { droppedToZeroHp: "damage", released: "release" };

/** The most that each takes up in a ledger entry. A roll is stored twice, and a letter may be of any alphabet. */
const BYTES = { line: 500, roll: 250, die: 8, letter: 3 };

function firesOvernight({ when }: Trigger, triggers: readonly Trigger[]): boolean {
  const kind = AFTER_STEP[when];
  if (!kind) return OVERNIGHT.includes(when);
  return triggers.some((trigger) => allSteps(trigger.do).some((step) => kind in step));
}

function formulaWork(formula: Formula, nameBytes: number): number {
  const parts = partsOf(parseFormula(formula));
  const counts = parts.flatMap((part) => {
    if (typeof part !== "object" || !("sides" in part)) return [];
    return typeof part.count === "number" ? part.count : MAX_DICE;
  });
  const dice = Math.min(MAX_DICE, sum(counts));
  // The log may also spell out the working.
  const bytes = counts.length * (BYTES.roll + nameBytes) + dice * BYTES.die + parts.length * 2 * BYTES.letter;
  return parts.length * WORK.formulaPart + counts.length * WORK.roll + dice * WORK.die + bytes * WORK.entryByte;
}

export function nightWork(trigger: Trigger, { tables, triggers }: Pack): number {
  if (!firesOvernight(trigger, triggers)) return 0;
  const nameBytes = trigger.name.length * BYTES.letter;
  const line = (letters = 0): number => (BYTES.line + nameBytes + letters * BYTES.letter) * WORK.entryByte;
  const oneDie = formulaWork("d20", nameBytes);
  const targets = ({ whom }: Step): number => (whom === "others" || whom === "party" ? PARTY : 1);
  const stepsWork = (steps: readonly Step[] = []): number =>
    sum(steps.map((step) => targets(step) * (WORK.step + stepWork(step))));

  function stepWork(step: Step): number {
    if ("save" in step) {
      const { dc, failed, succeeded } = step.save;
      const branches = [stepsWork(failed), stepsWork(succeeded)];
      // For others, the dice of both sides are rolled before anyone saves.
      const follows = targets(step) > 1 ? sum(branches) : Math.max(...branches);
      return line() + 2 * oneDie + formulaWork(dc, nameBytes) + follows;
    }
    if ("table" in step) {
      const table = findNamed(tables, step.table);
      if (!table) return 0;
      const dice = table.dice === undefined ? 1 : sum(diceOfTable(table).groups.map(({ count }) => count));
      return line(table.name.length) + dice * oneDie + line(Math.max(0, ...table.rows.map((row) => row.length)));
    }
    const amount = amountIn(step);
    const text = "tag" in step ? step.tag : "untag" in step ? step.untag : "";
    // A wound may also take temporary hit points, and ask for a save.
    return ("damage" in step ? 3 : 1) * line(text.length) + (amount ? formulaWork(amount[1], nameBytes) : 0);
  }
  const test = trigger.if === undefined ? 0 : formulaWork(trigger.if, nameBytes);
  return PARTY * (line(trigger.name.length) + test + stepsWork(trigger.do));
}
