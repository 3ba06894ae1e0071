import { dequal } from "dequal";
import type { Sheet } from "@/lib/campaign/schema/character";
import { type Draft, revise } from "./draft";
import { withSuggestedHp } from "./levelling";

interface Step {
  change: Sheet;
  /** What the sheet held in those fields when the change was made. */
  over: Record<string, unknown>;
}

/** What someone has done to a sheet and not yet sent. It is laid over the sheet as it stands, whoever else edits it. */
export interface Edits {
  steps: Step[];
  /** The maximum HP when the first step was made. */
  maxHpSeen: number | null;
}

/** One entry for each box on the form, so each score and each save has its own. */
function fieldsOf({ abilities = {}, saves = {}, ...rest }: Sheet): Record<string, unknown> {
  return Object.fromEntries([
    ...Object.entries(rest),
    ...Object.entries(abilities).map(([ability, score]) => [`${ability} score`, score]),
    ...Object.entries(saves).map(([ability, bonus]) => [`${ability} save`, bonus]),
  ]);
}

function valuesUnder(change: Sheet, sheet: Draft): Step["over"] {
  const held = fieldsOf(sheet);
  return Object.fromEntries(Object.keys(fieldsOf(change)).map((field) => [field, held[field]]));
}

/** Drops each step whose field has changed on the sheet since. Sending it would take that change back. */
export function stillMeant(edits: Edits | null, sheet: Draft): Edits | null {
  const steps = edits?.steps.filter(({ change, over }) => dequal(over, valuesUnder(change, sheet))) ?? [];
  return edits && steps.length > 0 ? { ...edits, steps } : null;
}

/** Typing in one field is one step, and not one for each key. */
export function withStep(edits: Edits | null, change: Sheet, sheet: Draft): Edits {
  const { steps, maxHpSeen } = stillMeant(edits, sheet) ?? { steps: [], maxHpSeen: sheet.maxHp };
  const over = valuesUnder(change, sheet);
  const earlier = dequal(steps.at(-1)?.over, over) ? steps.slice(0, -1) : steps;
  return { steps: [...earlier, { change, over }], maxHpSeen };
}

export function edited(sheet: Draft, edits: Edits | null): Draft {
  const meant = stillMeant(edits, sheet);
  if (!meant) return sheet;
  const changes = meant.steps.map(({ change }) => change);
  const after = changes.reduce(revise, sheet);
  // A maximum that was typed, here or meanwhile on another screen, outranks the suggestion.
  const isHpSet = sheet.maxHp !== meant.maxHpSeen || changes.some(({ maxHp }) => maxHp !== undefined);
  return isHpSet ? after : withSuggestedHp(sheet, after);
}
