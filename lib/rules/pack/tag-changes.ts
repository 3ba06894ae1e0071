import { numberFor } from "./evaluate";
import { type Circumstances, countOf, type Figures } from "./names";
import type { Changeable, HouseRules } from "./pack";

/** What one tag did to a number. */
export interface TagChange {
  tag: string;
  from: number;
  to: number;
}

/** A number as the tags leave it. `working` goes into the event, and is empty where no tag made a difference. */
export interface Changed {
  value: number;
  working: { changes?: TagChange[] };
}

/** Tags apply in the pack's order, each once whatever its count, and none takes a number below 0. */
export function changedByTags(
  changed: Changeable,
  start: number,
  who: Figures,
  rules: HouseRules,
  circumstances: Circumstances = {},
): Changed {
  let value = start;
  const changes: TagChange[] = [];
  for (const tag of rules.tags) {
    const formula = tag.changes?.[changed];
    if (formula === undefined || countOf(tag.name, who, rules, circumstances) === 0) continue;
    const to = numberFor(formula, who, rules, { ...circumstances, value });
    if (to !== value) changes.push({ tag: tag.name, from: value, to });
    value = to;
  }
  return { value, working: changes.length > 0 ? { changes } : {} };
}
