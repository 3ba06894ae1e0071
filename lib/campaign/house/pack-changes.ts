import { dequal } from "dequal";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import { findNamed, type Pack } from "@/lib/rules/pack/pack";
import { brief } from "../characters/changes";
import type { FactOf } from "../schema/entry";

export type PackChanges = Pick<FactOf<"rules">, "numbers" | "others">;

function shelfChanges(
  kind: "trigger" | "table",
  old: readonly { name: string }[],
  now: readonly { name: string }[],
): PackChanges["others"] {
  return [
    ...now.flatMap((item): PackChanges["others"] => {
      const was = findNamed(old, item.name);
      return dequal(was, item) ? [] : [{ kind, name: item.name, did: was ? "changed" : "added" }];
    }),
    ...old.flatMap(({ name }): PackChanges["others"] => (findNamed(now, name) ? [] : [{ kind, name, did: "removed" }])),
  ];
}

/** What differs between two packs, for the log and for someone about to adopt one. */
export function packChanges(before: Pack, after: Pack): PackChanges {
  const [old, now] = [before, after].map(({ numbers }): Record<string, unknown> => ({ ...AUTHORS, ...numbers }));
  return {
    numbers: Object.keys(AUTHORS)
      .map((field) => ({ field, from: brief(old?.[field]), to: brief(now?.[field]) }))
      .filter(({ from, to }) => from !== to),
    others: [
      ...shelfChanges("trigger", before.triggers, after.triggers),
      ...shelfChanges("table", before.tables, after.tables),
    ],
  };
}
