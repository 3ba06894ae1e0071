import { allSteps, findNamed, mapSteps, NO_PACK, type Pack, type Step, type Trigger } from "./pack";
import { sameName } from "./same-name";
import { tagsUsedBy, tagsUsedOpenly } from "./uses";

export function triggersRollingOn(triggers: readonly Trigger[], table: string): Trigger[] {
  return triggers.filter((trigger) =>
    allSteps(trigger.do).some((step) => "table" in step && sameName(step.table, table)),
  );
}

/**
 * Every stored table says whether it is secret, so that no later edit of a trigger can publish it. One that arrives
 * without saying is secret if it was in the pack `before`, or if only secret triggers roll on it.
 */
export function withTableSecrets(pack: Pack, before: Pack = NO_PACK): Pack {
  if (pack.tables.every(({ secret }) => secret !== undefined)) return pack;
  const tables = pack.tables.map((table) => {
    if (table.secret !== undefined) return table;
    const users = triggersRollingOn(pack.triggers, table.name);
    const onlySecretUsers = users.length > 0 && users.every(({ secret }) => secret);
    return { ...table, secret: onlySecretUsers || (findNamed(before.tables, table.name)?.secret ?? false) };
  });
  return { ...pack, tables };
}

/** Likewise a tag that only secret triggers use is stored as secret, and stays so until an open rule uses it. */
export function withTagSecrets(pack: Pack, before: Pack = NO_PACK): Pack {
  if (pack.tags.length === 0) return pack;
  const [open, used] = [tagsUsedOpenly(pack), pack.triggers.flatMap(tagsUsedBy)];
  const tags = pack.tags.map((tag) => {
    const { secret, ...bare } = tag;
    const isAmong = (names: string[]): boolean => names.some((name) => sameName(name, tag.name));
    // One that asks to be both is kept as it is, for the check to refuse.
    if (tag.changes || tag.chosen) return secret ? tag : bare;
    const isSecret = !isAmong(open) && (isAmong(used) || (secret ?? findNamed(before.tags, tag.name)?.secret));
    return isSecret ? { ...bare, secret: true } : bare;
  });
  return { ...pack, tags };
}

const published = new WeakMap<Pack, Pack>();

/** The pack as the players may know it: no secret trigger, tag or table, and no step that rolls on one. */
export function withoutSecrets(pack: Pack): Pack {
  let open = published.get(pack);
  if (!open) {
    const isSecretRoll = (step: Step): boolean => "table" in step && !!findNamed(pack.tables, step.table)?.secret;
    open = {
      ...pack,
      tags: pack.tags.filter(({ secret }) => !secret),
      tables: pack.tables.flatMap(({ secret, ...table }) => (secret ? [] : [table])),
      triggers: pack.triggers
        .filter(({ secret }) => !secret)
        .map((trigger) => ({ ...trigger, do: mapSteps(trigger.do, (step) => (isSecretRoll(step) ? [] : step)) })),
    };
    published.set(pack, open);
  }
  return open;
}
