import { allSteps, findNamed, NO_PACK, type Pack, type Step, sameName, type Trigger } from "./pack";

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

function withoutSecretRolls(steps: readonly Step[], pack: Pack): Step[] {
  return steps.flatMap((step): Step[] => {
    if ("table" in step && findNamed(pack.tables, step.table)?.secret) return [];
    if (!("save" in step)) return [step];
    const { failed, succeeded } = step.save;
    const branches = {
      ...(failed && { failed: withoutSecretRolls(failed, pack) }),
      ...(succeeded && { succeeded: withoutSecretRolls(succeeded, pack) }),
    };
    return [{ ...step, save: { ...step.save, ...branches } }];
  });
}

const published = new WeakMap<Pack, Pack>();

/** The pack as the players may know it: no secret trigger, no secret table, and no step that rolls on one. */
export function withoutSecrets(pack: Pack): Pack {
  let open = published.get(pack);
  if (!open) {
    open = {
      ...pack,
      tables: pack.tables.flatMap(({ secret, ...table }) => (secret ? [] : [table])),
      triggers: pack.triggers
        .filter(({ secret }) => !secret)
        .map((trigger) => ({ ...trigger, do: withoutSecretRolls(trigger.do, pack) })),
    };
    published.set(pack, open);
  }
  return open;
}
