import type { Sheet } from "@/lib/campaign/schema/character";
import { type Draft, revise } from "./draft";
import { withSuggestedHp } from "./levelling";

/** What someone has done to a sheet and not yet sent. It is laid over the sheet as it stands, whoever else edits it. */
export interface Edits {
  steps: Sheet[];
  /** The maximum HP when the first step was made. */
  maxHpSeen: number | null;
}

/** Typing in one field is one step, and not one for each key. */
export function withStep(edits: Edits | null, step: Sheet, sheet: Draft): Edits {
  const fieldsOf = ({ abilities, saves, ...rest }: Sheet): string =>
    JSON.stringify([rest, abilities ?? {}, saves ?? {}].map(Object.keys));
  const { steps, maxHpSeen } = edits ?? { steps: [], maxHpSeen: sheet.maxHp };
  const earlier = fieldsOf(steps.at(-1) ?? {}) === fieldsOf(step) ? steps.slice(0, -1) : steps;
  return { steps: [...earlier, step], maxHpSeen };
}

export function edited(sheet: Draft, edits: Edits | null): Draft {
  if (!edits) return sheet;
  const after = edits.steps.reduce(revise, sheet);
  // A maximum that was typed, here or meanwhile on another screen, outranks the suggestion.
  const isHpSet = sheet.maxHp !== edits.maxHpSeen || edits.steps.some(({ maxHp }) => maxHp !== undefined);
  return isHpSet ? after : withSuggestedHp(sheet, after);
}
