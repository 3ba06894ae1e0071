import { WORK } from "@/lib/budget";
import { MAX_DICE, sum } from "@/lib/dice/dice";
import { partsOf } from "@/lib/dice/grammar";
import { type Formula, parseFormula } from "@/lib/rules/pack/formula";
import { findNamed, type Pack, type Step, type Trigger, type When } from "@/lib/rules/pack/pack";
import { changeIn } from "./triggers";

// The most work that a trigger can add to a night. It errs high: the longest names, and the costlier side of a save.

export const PARTY = 8;

/** A rest and a dawn, and what their steps can set off in turn. */
const OVERNIGHT: When[] = ["longRest", "dawn", "fallsBelow", "possessed", "mutation"];

/** In the entry: a line of the log, a roll, which is kept in two places, and one letter of any alphabet. */
const BYTES = { line: 500, roll: 250, die: 8, letter: 3 };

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

export function nightWork(trigger: Trigger, { tables }: Pack): number {
  if (!OVERNIGHT.includes(trigger.when)) return 0;
  const nameBytes = trigger.name.length * BYTES.letter;
  const line = (letters = 0): number => (BYTES.line + nameBytes + letters * BYTES.letter) * WORK.entryByte;
  const oneDie = formulaWork("d20", nameBytes);
  const stepsWork = (steps: readonly Step[] = []): number => sum(steps.map((step) => WORK.step + stepWork(step)));

  function stepWork(step: Step): number {
    const change = changeIn(step);
    if (change) return line() + formulaWork(change[1], nameBytes);
    if ("save" in step) {
      const { dc, failed, succeeded } = step.save;
      return line() + 2 * oneDie + formulaWork(dc, nameBytes) + Math.max(stepsWork(failed), stepsWork(succeeded));
    }
    if ("tag" in step) return line(step.tag.length);
    const table = "table" in step && findNamed(tables, step.table);
    return table ? line(table.name.length) + oneDie + line(Math.max(0, ...table.rows.map((row) => row.length))) : 0;
  }
  return PARTY * (line(trigger.name.length) + stepsWork(trigger.do));
}
