import { NO_PACK } from "@/lib/rules/pack/pack";
import { parse } from "./schema/parse";
import { RECORD_SCHEMAS } from "./schema/records";
import type { Collections, Singles, State } from "./state";

const SINGLES = ["table", "settings", "rules", "library", "stage", "links"] as const satisfies (keyof Singles)[];
const COLLECTIONS = ["characters", "prompts", "veils", "unseen", "seats"] as const satisfies (keyof Collections)[];

/** One record as it is stored. Singles have an empty id, and null data means deleted. */
export interface Row {
  kind: keyof State;
  id: string;
  data: object | null;
}

function isSingle(kind: keyof State): kind is keyof Singles {
  return SINGLES.some((single) => single === kind);
}

export function readRow(state: State, kind: keyof State, id: string): object | null {
  return isSingle(kind) ? state[kind] : (state[kind].get(id) ?? null);
}

/** Checks the data against its kind's schema, since it comes from storage or an imported ledger. */
export function checkedRow({ kind, id, data }: Row): Row {
  return { kind, id, data: data && parse<object>(RECORD_SCHEMAS[kind], data, `The stored ${kind}`) };
}

export function withRows(state: State, rows: readonly Row[]): State {
  const next: Record<string, object> = { ...state };
  for (const { kind, id, data } of rows) {
    if (isSingle(kind)) {
      if (data) next[kind] = data;
      continue;
    }
    const records = (next[kind] === state[kind] ? new Map<string, object>(state[kind]) : next[kind]) as Map<
      string,
      object
    >;
    if (data) records.set(id, data);
    else records.delete(id);
    next[kind] = records;
  }
  return next as unknown as State;
}

/** A campaign from before house rules has no row for them. */
export function stateFromRows(rows: readonly Row[]): State {
  const empty = { rules: NO_PACK, ...Object.fromEntries(COLLECTIONS.map((kind) => [kind, new Map()])) };
  return withRows(empty as State, rows.map(checkedRow));
}

/** The rows that differ, or every row when there is no `before`. */
export function changedRows(before: State | null, after: State): Row[] {
  const rows: Row[] = SINGLES.filter((kind) => before?.[kind] !== after[kind]).map((kind) => ({
    kind,
    id: "",
    data: after[kind],
  }));
  for (const kind of COLLECTIONS) {
    if (before?.[kind] === after[kind]) continue;
    for (const id of new Set([...(before?.[kind].keys() ?? []), ...after[kind].keys()])) {
      const data = readRow(after, kind, id);
      if (data !== before?.[kind].get(id)) rows.push({ kind, id, data });
    }
  }
  return rows;
}
