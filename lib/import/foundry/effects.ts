import { quote } from "../text";
import type { Warn } from "../warnings";
import type { Actor, Effect, Item } from "./schema";

/** In the order of Foundry's mode numbers. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS = new Map<string, (before: number, value: number) => number>([
  // Modules that write bonuses in the custom mode add them.
  ["custom", (before, value) => before + value],
  ["add", (before, value) => before + value],
  ["subtract", (before, value) => before - value],
  ["multiply", (before, value) => before * value],
  ["downgrade", Math.min],
  ["upgrade", Math.max],
  ["override", (_, value) => value],
]);

export interface EffectChange {
  mode: string;
  value: string;
  priority: number;
  /** The name of the effect, if it will wear off. */
  passing: string | null;
}

/** What the actor's effects do to each field, by its path without `system.`, in the order that Foundry applies them. */
export type Changes = ReadonlyMap<string, EffectChange[]>;

export function changesOf(effect: Effect): Effect["changes"] {
  return effect.changes.length > 0 ? effect.changes : effect.system.changes;
}

export function collectChanges(actor: Actor): Changes {
  const changes = new Map<string, EffectChange[]>();
  for (const { effect, item } of activeEffects(actor)) {
    const passing = isPassing(effect, item) ? nameOf(effect) : null;
    for (const { key, value, mode: number, type, priority } of changesOf(effect)) {
      const mode = type || (MODES[number ?? 2] ?? "");
      const path = currentPath(key);
      const same = changes.get(path) ?? [];
      const rank = MODES.indexOf(mode === "subtract" ? "add" : mode);
      same.push({ mode, value, priority: priority ?? rank * 10, passing });
      changes.set(path, same);
    }
  }
  for (const same of changes.values()) same.sort((a, b) => a.priority - b.priority);
  return changes;
}

/** Applies the changes that last. Bless or Aid would still be on the sheet long after it ended, so it is only named. */
export function applyChanges(
  base: number,
  changes: readonly EffectChange[] | undefined,
  read: (formula: string) => number | undefined,
  warn: Warn,
): number {
  let total = base;
  for (const { mode, value: formula, passing } of changes ?? []) {
    if (passing !== null) {
      warn(`The temporary effect ${quote(passing)} was left out.`);
      continue;
    }
    const value = read(formula === "true" ? "1" : formula === "false" ? "0" : formula);
    const operation = OPERATIONS.get(mode);
    if (!operation) warn(`An effect of the unknown kind ${quote(mode)} was left out.`);
    else if (value !== undefined) total = operation(total, value);
  }
  return total;
}

function currentPath(key: string): string {
  return key
    .trim()
    .replace(/^(system|data)\./, "")
    .replace(/^bonuses\.abilities\.save$/, "rolls.ability.save.bonus")
    .replace(/^(abilities\.\w+)\.bonuses\.save$/, "$1.save.roll.bonus");
}

function nameOf(effect: Effect): string {
  return effect.name || effect.label;
}

function activeEffects(actor: Actor): { effect: Effect; item?: Item }[] {
  const items = new Map(actor.items.map((item) => [item._id, item]));
  const own = actor.effects.map((effect) => {
    const itemId = /Item\.(\w+)(?:\.ActiveEffect\.\w+)?$/.exec(effect.origin.slice(-100))?.[1];
    return { effect, item: itemId ? items.get(itemId) : undefined };
  });
  // Before dnd5e 3.0 an item's effect was copied to the actor, and only the copy counts.
  const copies = new Set(own.flatMap(({ effect, item }) => likenesses(effect, item?._id ?? "")));
  const hasCopy = (effect: Effect, item: Item): boolean =>
    [...likenesses(effect, item._id), ...likenesses(effect, "")].some((likeness) => copies.has(likeness));
  const transferred = actor.items.flatMap((item) =>
    item.effects.filter((effect) => effect.transfer && !hasCopy(effect, item)).map((effect) => ({ effect, item })),
  );
  return [...own, ...transferred].filter(
    ({ effect, item }) => !effect.disabled && !isEnchantment(effect) && (!item || isInUse(item)),
  );
}

/** A copy may have been renamed or edited, but if its origin leads to no item, as after an import, both must match. */
function likenesses(effect: Effect, itemId: string): string[] {
  const changes = changesOf(effect).map(({ key, value }) => `${currentPath(key)}=${value}`);
  return itemId ? [`${itemId}/${nameOf(effect)}`, `${itemId}/${changes}`] : [`${nameOf(effect)}/${changes}`];
}

/** An enchantment changes its item, never the actor. */
function isEnchantment(effect: Effect): boolean {
  return effect.type === "enchantment" || effect.flags.dnd5e.type === "enchantment";
}

/** Attunement was a number, 1 for "required but not attuned", until dnd5e 3.2 gave it a word and a flag. */
function isInUse({ system }: Item): boolean {
  const needsAttuning = system.attunement === "required" || system.attunement === "1";
  return system.equipped !== false && (!needsAttuning || system.attuned === true);
}

function isPassing(effect: Effect, item: Item | undefined): boolean {
  return item?.type === "spell" || effect.statuses.length > 0 || Object.values(effect.duration).some(Boolean);
}
