import { findNamed } from "@/lib/rules/pack/pack";
import { isRevealed } from "../foes";
import type { Published } from "../schema/risk";
import { ordered, type State } from "../state";

function charactersPublished(before: State, after: State): Published[] {
  return ordered(after.characters).flatMap(({ id, name, hidden }): Published[] => {
    const [was, now] = [before.veils.get(id), after.veils.get(id)];
    const who = { characterId: id, name };
    if (hidden) return [];
    if (before.characters.get(id)?.hidden) return [{ kind: "character", ...who }];
    // A fall that was taken back is not published, so only a Reveal counts, which leaves the character as they are.
    const isUnchanged = before.characters.get(id) === after.characters.get(id);
    if (was?.held) return !now?.held && isUnchanged ? [{ kind: "held", ...who }] : [];
    return was?.withheld && !now ? [{ kind: "frozen", ...who }] : [];
  });
}

function rulesPublished({ rules: before }: State, { rules: after }: State): Published[] {
  return (["tag", "trigger", "table"] as const).flatMap((kind) =>
    after[`${kind}s`].flatMap(({ name, secret }): Published[] =>
      !secret && findNamed<{ name: string; secret?: boolean }>(before[`${kind}s`], name)?.secret
        ? [{ kind, name }]
        : [],
    ),
  );
}

/** What was secret in one state of a campaign and is public in the next. */
export function publishedBetween(before: State, after: State): Published[] {
  const foes = before.table.foesToday.filter((foe) => !foe.revealed && isRevealed(foe, after.table));
  return [
    ...charactersPublished(before, after),
    ...rulesPublished(before, after),
    ...foes.map(({ name, type }): Published => ({ kind: "foe", name: name || type })),
    ...(before.settings.bandsOnly && !after.settings.bandsOnly ? [{ kind: "exactNumbers" } as const] : []),
  ];
}
