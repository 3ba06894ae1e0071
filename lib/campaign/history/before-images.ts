import { dequal } from "dequal";
import type { Pack } from "@/lib/rules/pack/pack";
import { withTableSecrets } from "@/lib/rules/pack/secrets";
import { changedRows, checkedRow, type Row, readRow, withRows } from "../rows";
import { type BeforeImage, type ListImage, UNDOABLE_KINDS } from "../schema/entry";
import type { State } from "../state";

/** Of a longer list only the changed items are stored, to keep the ledger small. */
const SHORT_LIST = 10;

/** Items are matched by identity, which every command keeps for those that it leaves alone. */
function listImage(old: readonly unknown[], now: readonly unknown[]): ListImage {
  const places = new Map(now.map((item, index) => [item, index]));
  const kept = new Set<number>();
  const removed: ListImage["removed"] = [];
  let last = -1;
  old.forEach((item, index) => {
    const place = places.get(item) ?? -1;
    if (place > last) {
      kept.add(place);
      last = place;
    } else removed.push([index, item]);
  });
  return { removed, added: [...now.keys()].filter((place) => !kept.has(place)) };
}

function restoredList(now: unknown, { removed, added }: ListImage): unknown[] {
  const gone = new Set(added);
  const list = (Array.isArray(now) ? now : []).filter((_, place) => !gone.has(place));
  for (const [place, item] of removed) list.splice(place, 0, item);
  return list;
}

export function beforeImages(before: State, after: State): BeforeImage[] {
  return changedRows(before, after).flatMap((row): BeforeImage[] => {
    const kind = UNDOABLE_KINDS.find((undoable) => undoable === row.kind);
    if (!kind) return [];
    const old = readRow(before, kind, row.id);
    if (!old) return row.data ? [{ kind, id: row.id, fields: null }] : [];
    // Whole, since a prompt may have closed by the time this is restored.
    if (kind === "prompts" || !row.data) return [{ kind, id: row.id, fields: { ...old } }];
    const now: Record<string, unknown> = { ...row.data };
    const changed = Object.entries(old).filter(([field, value]) => !dequal(value, now[field]));
    const isLong = ([, value]: [string, unknown]): boolean => Array.isArray(value) && value.length > SHORT_LIST;
    const lists = changed.filter(isLong).map(([field, list]) => [field, listImage(list, now[field] as unknown[])]);
    const fields = Object.fromEntries(changed.filter((field) => !isLong(field)));
    return changed.length > 0
      ? [{ kind, id: row.id, fields, ...(lists.length > 0 && { lists: Object.fromEntries(lists) }) }]
      : [];
  });
}

function restoredRow(state: State, { kind, id, fields, lists = {} }: BeforeImage): Row {
  const now: Record<string, unknown> | null = readRow(state, kind, id) as Record<string, unknown> | null;
  // Single fields cannot be restored to a record that is gone, as when a character's arrival has been undone.
  if (!fields || (!now && !("id" in fields))) return { kind, id, data: null };
  const restored = Object.entries(lists).map(([field, image]) => [field, restoredList(now?.[field], image)]);
  const data = { ...(kind !== "prompts" && now), ...fields, ...Object.fromEntries(restored) };
  // The tables in an entry of format 2 do not say whether they are secret.
  return { kind, id, data: kind === "rules" ? withTableSecrets(data as Pack, state.rules) : data };
}

/** Restores values, never reverses differences: the cap, halving and Mutation resets have no inverse. */
export function restore(state: State, images: readonly BeforeImage[]): State {
  return withRows(
    state,
    images.map((image) => restoredRow(state, image)),
  );
}

/** Refuses if restoring made a record that no schema allows, which only a tampered export can cause. */
export function checkRestored(before: State, after: State): void {
  changedRows(before, after).forEach(checkedRow);
}
