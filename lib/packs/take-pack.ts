import { dequal } from "dequal";
import { packIn } from "@/lib/campaign/house/pack-file";
import type { PackFile } from "@/lib/campaign/schema/pack";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import type { Numbers } from "@/lib/rules/pack/numbers";
import { findNamed, type Pack, type ProseClause } from "@/lib/rules/pack/pack";
import { RULINGS, type Rulings } from "@/lib/rules/pack/rulings";
import { NUMBER_NAMES, quoted } from "@/lib/words/terms";
import { type Draft, draftOf, packOfDraft } from "./draft";
import { joinedLibraries } from "./library";

// Taking someone else's pack into a draft, in place of the DM's own rules or on top of them.

/** The edition is the table's books, and no ruling of the author's. */
const AUTHORS_RULINGS: Partial<Rulings> = Object.fromEntries(
  RULINGS.filter((key) => key !== "edition").map((key) => [key, DEFAULT_SETTINGS[key]]),
);

/** The rulings that are not as the author has them. */
export function departures(settings: Partial<Rulings> = {}): Partial<Rulings> {
  const keys = (Object.keys(AUTHORS_RULINGS) as (keyof Rulings)[]).filter((key) => key in settings);
  return Object.fromEntries(
    keys.filter((key) => settings[key] !== AUTHORS_RULINGS[key]).map((key) => [key, settings[key]]),
  );
}

/** Another pack in place of the DM's rules. A ruling that it leaves out is the author's, like all else. */
export function draftInPlaceOf(base: Pack, file: PackFile): Draft {
  return draftOf({ ...file, settings: { ...AUTHORS_RULINGS, ...file.settings } }, base);
}

function titled({ clauses = [] }: PackFile): (ProseClause & { name: string })[] {
  return clauses.map((clause) => ({ ...clause, name: clause.title }));
}

/** Another pack laid over the draft. Where both have a number, a trigger or a table of one name, the other's wins. */
export function withPackAdded(draft: Draft, file: PackFile): Draft {
  const mine = packOfDraft(draft);
  const joined = <Item extends { name: string }>(own: Item[], added: Item[] = []): Item[] => [
    ...own.map((item) => findNamed(added, item.name) ?? item),
    ...added.filter(({ name }) => !findNamed(own, name)),
  ];
  const both = draftOf(
    {
      name: mine.name || file.name,
      by: [mine.by, !mine.by.includes(file.by ?? "") && file.by].filter(Boolean).join("; "),
      about: mine.about || file.about,
      clauses: joined(titled(mine), titled(file)).map(({ name: _, ...clause }) => clause),
      library: joinedLibraries(draft.library, file.library),
      off: [...new Set([...mine.off, ...(file.off ?? [])])],
      tags: joined(mine.tags, file.tags),
      numbers: { ...mine.numbers, ...file.numbers },
      settings: { ...draft.settings, ...departures(file.settings) },
      tables: joined(mine.tables, packIn(file, mine).tables),
      triggers: joined(mine.triggers, packIn(file).triggers),
    },
    draft.base,
  );
  const triggers = both.triggers.map((each, index) => {
    const own = draft.triggers[index];
    const isTaken = draft.triggers.some(({ was }) => was === each.was);
    return own
      ? { ...own, id: `${index}`, trigger: each.trigger }
      : { ...each, id: `${index}`, was: isTaken ? null : each.was };
  });
  return { ...both, triggers };
}

/** What of the DM's own `withPackAdded` would replace, in words. */
export function displacedBy(file: PackFile, own: Pack): string[] {
  const numbers = (Object.keys(own.numbers) as (keyof Numbers)[]).filter(
    (key) => file.numbers?.[key] !== undefined && !dequal(file.numbers[key], own.numbers[key]),
  );
  const named = (kind: string, items: { name: string }[], added: { name: string }[] = []): string[] =>
    items
      .filter((item) => !dequal(findNamed(added, item.name) ?? item, item))
      .map(({ name }) => `The ${kind} ${quoted(name)}`);
  return [
    ...numbers.map((key) => NUMBER_NAMES[key]),
    ...named("tag", own.tags, packIn(file, own).tags),
    ...named("trigger", own.triggers, packIn(file).triggers),
    ...named("rule", titled(own), titled(file)),
    ...named("table", own.tables, packIn(file, own).tables),
  ];
}
