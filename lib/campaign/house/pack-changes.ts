import { dequal } from "dequal";
import { FEATURE_NAMES, isOn } from "@/lib/rules/pack/features";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import { FEATURES, findNamed, type Pack, type TagRule } from "@/lib/rules/pack/pack";
import { brief } from "../characters/changes";
import type { FactOf } from "../schema/entry";

export type PackChanges = Pick<FactOf<"rules">, "numbers" | "others">;

function shelfChanges(
  kind: PackChanges["others"][number]["kind"],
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

function featuresIn(pack: Pack): { name: string }[] {
  return FEATURES.flatMap((feature) => (isOn(feature, pack) ? { name: FEATURE_NAMES[feature] } : []));
}

/** A tag that cannot be secret does not say so, and is no different from one that does. */
function tagsIn({ tags }: Pack): TagRule[] {
  return tags.map((tag) => ({ ...tag, secret: tag.secret ?? false }));
}

/** Clauses of one title count as one. */
export function clausesIn({ clauses }: Pack): { name: string; text: string }[] {
  const byTitle = new Map<string, { name: string; text: string }>();
  for (const { title, text } of clauses) {
    const earlier = byTitle.get(title.toLowerCase());
    byTitle.set(title.toLowerCase(), { name: title, text: earlier ? `${earlier.text}\n${text}` : text });
  }
  return [...byTitle.values()];
}

/** What differs between two packs, for the log and for someone about to adopt one. */
export function packChanges(before: Pack, after: Pack): PackChanges {
  const [old, now] = [before, after].map(({ numbers }): Record<string, unknown> => ({ ...AUTHORS, ...numbers }));
  return {
    numbers: Object.keys(AUTHORS)
      .map((field) => ({ field, from: brief(old?.[field]), to: brief(now?.[field]) }))
      .filter(({ from, to }) => from !== to),
    others: [
      ...shelfChanges("clause", clausesIn(before), clausesIn(after)),
      ...shelfChanges("feature", featuresIn(before), featuresIn(after)),
      ...shelfChanges("tag", tagsIn(before), tagsIn(after)),
      ...shelfChanges("trigger", before.triggers, after.triggers),
      ...shelfChanges("table", before.tables, after.tables),
    ],
  };
}
