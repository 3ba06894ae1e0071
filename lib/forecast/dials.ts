import { RANGES } from "@/lib/rules/pack/numbers";
import type { Pack } from "@/lib/rules/pack/pack";

/** The numbers that can be solved for, each from its gentlest value to its harshest. */
export const DIALS = {
  longRestGain: { gentle: RANGES.maxIncarnum.max, harsh: 0 },
  maxIncarnum: { gentle: RANGES.maxIncarnum.max, harsh: RANGES.maxIncarnum.min },
  strainLoss: { gentle: 0, harsh: RANGES.maxIncarnum.max },
  strainDc: { gentle: 0, harsh: 40 },
} as const;
export type Dial = keyof typeof DIALS;

export function withDial(rules: Pack, dial: Dial, value: number): Pack {
  return { ...rules, numbers: { ...rules.numbers, [dial]: dial === "strainDc" ? `${value} + level` : value } };
}

/** Whether the author's rules are worth drawing beside these. */
export function departsFromAuthor({ off, numbers, tags, triggers }: Pack): boolean {
  return Object.keys(numbers).length + off.length + tags.length + triggers.length > 0;
}
