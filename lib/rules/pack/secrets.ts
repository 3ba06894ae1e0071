import { allSteps, findNamed, mapSteps, NO_PACK, type Pack, type Step, type TagRule, type Trigger } from "./pack";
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

/** Players read the name of a tag that changes a rule, is chosen for a cast, or is used by an open rule. */
export function mayBeSecretIn(pack: Pack): (tag: TagRule) => boolean {
  const open = tagsUsedOpenly(pack);
  return ({ name, changes, chosen }) => !changes && !chosen && !open.some((used) => sameName(used, name.trim()));
}

/** Every stored tag that could be secret says whether it is, for the same reason as a table. */
export function withTagSecrets(pack: Pack, before: Pack = NO_PACK): Pack {
  if (pack.tags.length === 0) return pack;
  const [mayBeSecret, used] = [mayBeSecretIn(pack), pack.triggers.flatMap(tagsUsedBy)];
  const tags = pack.tags.map((tag) => {
    const { secret, ...bare } = tag;
    // One that asks to be secret and to change a rule is kept as it is, for the check to refuse.
    if (!mayBeSecret(tag)) return secret && (tag.changes || tag.chosen) ? tag : bare;
    const onlySecretUsers = used.some((name) => sameName(name, tag.name));
    return { ...bare, secret: secret ?? (onlySecretUsers || (findNamed(before.tags, tag.name)?.secret ?? false)) };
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
      tags: pack.tags.flatMap(({ secret, ...tag }) => (secret ? [] : [tag])),
      tables: pack.tables.flatMap(({ secret, ...table }) => (secret ? [] : [table])),
      triggers: pack.triggers
        .filter(({ secret }) => !secret)
        .map((trigger) => ({ ...trigger, do: mapSteps(trigger.do, (step) => (isSecretRoll(step) ? [] : step)) })),
    };
    published.set(pack, open);
  }
  return open;
}
