import { packIn } from "@/lib/campaign/house/pack-file";
import type { PackLibrary } from "@/lib/campaign/schema/library";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { triggerFromFormat1 } from "@/lib/rules/pack/format-1";
import { AUTHORS, type Numbers } from "@/lib/rules/pack/numbers";
import {
  type Feature,
  findNamed,
  mapSteps,
  type Pack,
  type RollTable,
  type Step,
  type TagRule,
  type Trigger,
} from "@/lib/rules/pack/pack";
import type { Rulings } from "@/lib/rules/pack/rulings";
import { sameName } from "@/lib/rules/pack/same-name";
import { mayBeSecretIn, triggersRollingOn } from "@/lib/rules/pack/secrets";

export interface DraftTrigger {
  id: string;
  /** Its name in the adopted rules, where its bearers are kept. Null for a new one. */
  was: string | null;
  /** Left out, they stay as the campaign has them. */
  bearers?: string[];
  /** Its steps name a table by id, so that they follow the table through a rename. */
  trigger: Trigger;
}

export interface DraftTag extends TagRule {
  id: string;
}

export interface DraftTable extends RollTable {
  id: string;
  /** As typed or pasted. `rows` is empty while this cannot be read. */
  text?: string;
}

/** A pack while it is edited. It holds what was typed, so it may be no valid pack at all. */
export interface Draft extends Pick<Pack, "by" | "about" | "clauses"> {
  /** The adopted rules that it began from. */
  base: Pack;
  name: string;
  off: Feature[];
  numbers: Partial<Numbers>;
  settings: Partial<Rulings>;
  tags: DraftTag[];
  tables: DraftTable[];
  triggers: DraftTrigger[];
  /** What came with a pack, and joins the campaign's library when the draft is adopted. */
  library?: PackLibrary;
}

function withTablesAs(steps: readonly Step[], rename: (table: string) => string): Step[] {
  return mapSteps(steps, (step) => ("table" in step ? { ...step, table: rename(step.table) } : step));
}

/** A trigger with the name of one that is adopted already takes its place, and its bearers. */
export function draftOf(file: PackFile, base: Pack): Draft {
  const { name, by, about, clauses, off, numbers, tags, tables, triggers } = packIn(file, base);
  const idOf = (table: string): string => table.toLowerCase();
  return {
    base,
    name,
    by,
    about,
    clauses,
    library: file.library,
    off,
    numbers,
    tags: tags.map((tag) => ({ ...tag, id: tag.name.toLowerCase(), secret: tag.secret ?? false })),
    settings: file.settings ?? {},
    tables: tables.map((table) => ({ ...table, id: idOf(table.name) })),
    triggers: triggers.map((trigger) => ({
      id: trigger.name.toLowerCase(),
      was: findNamed(base.triggers, trigger.name)?.name ?? null,
      trigger: { ...trigger, do: withTablesAs(trigger.do, idOf) },
    })),
  };
}

/** A draft that a browser has kept since packs were of format 1, as today's. */
export function upgradedDraft(draft: Draft): Draft {
  if (draft.tags) return draft;
  const base = packIn({ ...draft.base, formatVersion: 1 });
  const triggers = draft.triggers.map((each) => ({ ...each, trigger: triggerFromFormat1(each.trigger) }));
  return { ...draftOf({}, base), ...draft, base, triggers };
}

/** "10+LEVEL" is still the author's formula. */
export function isAuthors<Key extends keyof Numbers>(key: Key, value: Numbers[Key]): boolean {
  const bare = (given: unknown): string =>
    String(given)
      .toLowerCase()
      .replace(/(?<!\d)\s+|\s+(?!\d)/g, "");
  return bare(value) === bare(AUTHORS[key]);
}

/** A step whose table has been removed names none. */
export function triggerIn({ tables }: Draft, { trigger }: DraftTrigger): Trigger {
  const nameOf = (id: string): string => tables.find((table) => table.id === id)?.name.trim() ?? "";
  return { ...trigger, name: trigger.name.trim(), do: withTablesAs(trigger.do, nameOf) };
}

/** Until the DM says, a new table is secret unless an open trigger rolls on it: what players have read stays read. */
export function isSecretIn({ triggers }: Draft, { id, secret }: DraftTable): boolean {
  const open = triggers.flatMap(({ trigger }) => (trigger.secret ? [] : [trigger]));
  return secret ?? triggersRollingOn(open, id).length === 0;
}

export function packOfDraft(draft: Draft): Pack {
  const numbers = Object.entries(draft.numbers).filter(([key, value]) => !isAuthors(key as keyof Numbers, value));
  const pack: Pack = {
    name: draft.name.trim(),
    by: draft.by.trim(),
    about: draft.about.trim(),
    clauses: draft.clauses.map(({ title, text }) => ({ title: title.trim(), text: text.trim() })),
    off: draft.off,
    numbers: Object.fromEntries(numbers),
    tags: draft.tags.map(({ id: _, ...tag }) => ({ ...tag, name: tag.name.trim() })),
    tables: draft.tables.map((table) => ({
      name: table.name.trim(),
      rows: table.rows,
      ...(table.dice && { dice: table.dice }),
      ...(table.until && { until: table.until }),
      secret: isSecretIn(draft, table),
    })),
    triggers: draft.triggers.map((each) => triggerIn(draft, each)),
  };
  // Like a table, a new tag is secret until the DM says, unless players must read its name.
  const mayBeSecret = mayBeSecretIn(pack);
  return { ...pack, tags: pack.tags.map(({ secret = true, ...tag }) => (mayBeSecret(tag) ? { ...tag, secret } : tag)) };
}

export function fileOfDraft(draft: Draft): PackFile {
  return { ...packOfDraft(draft), settings: draft.settings, ...(draft.library && { library: draft.library }) };
}

/** The first of "New table", "New table 2" and so on that is neither a name nor an id yet. */
export function freshName(stem: string, taken: readonly string[]): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem} ${count}`;
    if (!taken.some((other) => sameName(other.trim(), name))) return name;
  }
}
