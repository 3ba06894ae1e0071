import { dequal } from "dequal";
import { ABILITIES, HIT_DICE } from "@/lib/rules/fifth-edition";

export interface FieldChange {
  field: string;
  from: string;
  to: string;
}

export function brief(value: unknown): string {
  if (value === null || value === undefined) return "none";
  if (Array.isArray(value)) return value.map(brief).join(", ") || "none";
  return typeof value === "object" ? Object.values(value).map(brief).join(" ") : String(value);
}

/** Of a longer list, the log keeps only what went and what came. */
const SHORT_LIST = 10;

function onlyIn(list: unknown[], other: unknown[]): string {
  const others = new Set(other.map(brief));
  return brief(list.filter((item) => !others.has(brief(item))));
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Postgres reorders an object's keys, and the log should name these as a character sheet does. */
const SHEET_ORDER: readonly string[] = [...ABILITIES, ...HIT_DICE];

/** Each value that differs, under a dotted name such as "abilities.con", for the log of edits. */
export function changesBetween(before: unknown, after: unknown, field = ""): FieldChange[] {
  if (dequal(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after) && before.length > SHORT_LIST) {
    return [{ field, from: onlyIn(before, after), to: onlyIn(after, before) }];
  }
  if (!isGroup(before) && !isGroup(after)) return [{ field, from: brief(before), to: brief(after) }];
  const [old, now] = [isGroup(before) ? before : {}, isGroup(after) ? after : {}];
  return [...new Set([...Object.keys(old), ...Object.keys(now)])]
    .sort((a, b) => SHEET_ORDER.indexOf(a) - SHEET_ORDER.indexOf(b))
    .flatMap((key) => changesBetween(old[key], now[key], field ? `${field}.${key}` : key));
}
