import { dequal } from "dequal";
import { changedRows, readRow, withRow } from "./rows";
import { type BeforeImage, UNDOABLE_KINDS } from "./schema/entry";
import type { State } from "./state";

/** No rule's result depends on these staying put, so switching Bless on never blocks amending the cast before it. */
const INDEPENDENT_FIELDS = ["toggles", "favourites", "radiantAnswers", "away"];

export function beforeImages(before: State, after: State): BeforeImage[] {
  return changedRows(before, after).flatMap((row): BeforeImage[] => {
    const kind = UNDOABLE_KINDS.find((undoable) => undoable === row.kind);
    if (!kind) return [];
    const old = readRow(before, kind, row.id);
    if (!old) return row.data ? [{ kind, id: row.id, fields: null }] : [];
    // Whole, since a prompt may have closed by the time this is restored.
    if (kind === "prompts") return [{ kind, id: row.id, fields: { ...old } }];
    const now: Record<string, unknown> = { ...row.data };
    const changed = Object.entries(old).filter(([field, value]) => !dequal(value, now[field]));
    return changed.length > 0 ? [{ kind, id: row.id, fields: Object.fromEntries(changed) }] : [];
  });
}

/** The saves that a foe calls for belong to its day, so the two are undone in order. */
const SHARED_MARKS: Record<string, string> = { "table.foesToday": "table.day" };

/** A character or a prompt is one record. The table's other fields have nothing to do with each other. */
export function footprintOf(images: readonly BeforeImage[]): string[] {
  const marks = images.flatMap(({ kind, id, fields }) => {
    if (kind === "prompts") return [id];
    if (kind !== "characters") return Object.keys(fields ?? {}).map((field) => `${kind}.${field}`);
    const touched = fields ? Object.keys(fields) : ["id", ...INDEPENDENT_FIELDS];
    return touched.map((field) => (INDEPENDENT_FIELDS.includes(field) ? `${id}.${field}` : id));
  });
  return [...new Set(marks.map((mark) => SHARED_MARKS[mark] ?? mark))];
}

/** Restores values, never reverses differences: the cap, halving and Mutation resets have no inverse. */
export function restore(state: State, images: readonly BeforeImage[]): State {
  return images.reduce(
    (now, { kind, id, fields }) => withRow(now, { kind, id, data: fields && { ...readRow(now, kind, id), ...fields } }),
    state,
  );
}
