import { dequal } from "dequal";
import { createContext, use, useMemo, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { readStored } from "@/components/ui/storage";
import { useDraft } from "@/components/ui/use-draft";
import { plays, type RuledTable, whyGone } from "@/lib/campaign/characters/status";
import { packFileOf } from "@/lib/campaign/house/pack-file";
import type { System } from "@/lib/campaign/schema/character";
import type { PackLibrary } from "@/lib/campaign/schema/library";
import type { PackFile } from "@/lib/campaign/schema/pack";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { type Draft, draftOf, packOfDraft, upgradedDraft } from "@/lib/packs/draft";
import { newlyBorne } from "@/lib/packs/draft-bearers";
import { joinedLibraries, libraryOf, newTo } from "@/lib/packs/library";
import { type Problem, problemsIn } from "@/lib/packs/problems";
import type { Pack } from "@/lib/rules/pack/pack";

export interface Editing {
  draft: Draft;
  edit(change: (draft: Draft) => Partial<Draft>): void;
  discard(): void;
  /** For `send`, which clears the draft unless it is edited while the tap waits. */
  storedAs: string;
  /** Once `sent` is adopted as `rules`, any edits made since go on from there. */
  carryOn(sent: Draft, rules: Pack): void;
  /** Whether adopting the draft would change anything. */
  differs: boolean;
  /** The table as the draft would make it. Its formulas may be unreadable. */
  typed: RuledTable;
  /** The same, as it last was with no problem in it. */
  valid: RuledTable & { file: PackFile };
  /** The campaign's library, with what the draft would add. */
  library: PackLibrary;
  problems: Problem[];
  characters: OwnCharacter[];
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  return use(EditingContext) as Editing;
}

export function useProblem(blank: string): string | undefined {
  return useEditing().problems.find((problem) => `${problem.blank}.`.startsWith(`${blank}.`))?.why;
}

/** Those whom a rule of this system reaches. */
export function partyIn({ characters, typed }: Editing, system: System): OwnCharacter[] {
  return characters.filter((who) => !whyGone(who) && plays(who, system, typed.settings));
}

function changesAnything(draft: Draft, settings: Settings, characters: OwnCharacter[], own: PackLibrary): boolean {
  return (
    !!newTo(own, draft.library) ||
    !dequal(packOfDraft(draft), packOfDraft(draftOf(draft.base, draft.base))) ||
    !dequal({ ...settings, ...draft.settings }, settings) ||
    newlyBorne(draft, characters).length > 0
  );
}

/** A ruling that matches the campaign's is not kept, or it would undo a later change in Settings. */
function withOwnRulings(draft: Draft, settings: Settings): Draft {
  const own = Object.entries(draft.settings).filter(([key, value]) => settings[key as keyof Settings] !== value);
  return { ...draft, settings: Object.fromEntries(own) };
}

/** The DM's draft of the rules. It stays in this browser, through a reload, until it is adopted or discarded. */
export function useRulesDraft(): Editing {
  const { view, settings } = useCampaign();
  const adopted = useMemo(() => draftOf(view.rules, view.rules), [view.rules]);
  const characters = useMemo(() => view.characters.filter((who) => who.mine), [view.characters]);
  const { spells, dm } = view;
  const own = useMemo(() => libraryOf({ spells, dm }), [spells, dm]);
  const [kept, keep, discard, storedAs] = useDraft("rules", adopted);
  // A draft that changes nothing must not hold on to rules that have since been undone or replaced.
  function current(given: Draft): Draft {
    const stored = upgradedDraft(given);
    return dequal(stored.base, view.rules) || changesAnything(stored, settings, characters, own) ? stored : adopted;
  }
  const draft = current(useMemo(() => upgradedDraft(kept), [kept]));
  const library = useMemo(() => joinedLibraries(own, draft.library) ?? {}, [own, draft.library]);

  const { typed, problems } = useMemo(() => {
    const table = { settings: { ...settings, ...draft.settings }, rules: packOfDraft(draft) };
    return { typed: table, problems: problemsIn(table.rules, table.settings) };
  }, [draft, settings]);
  const [lastValid, setLastValid] = useState<RuledTable>({ settings, rules: view.rules });
  if (problems.length === 0 && !dequal(lastValid, typed)) setLastValid(typed);
  const valid = useMemo(() => ({ ...lastValid, file: packFileOf(lastValid) }), [lastValid]);

  return {
    draft,
    edit: (change) => keep((stored) => withOwnRulings({ ...current(stored), ...change(current(stored)) }, settings)),
    discard,
    storedAs,
    carryOn(sent, base) {
      const nameSent = (id: string): string | null =>
        sent.triggers.find((each) => each.id === id)?.trigger.name.trim() ?? null;
      if (readStored(storedAs) === null) return;
      keep((stored) => ({
        ...stored,
        base,
        library: dequal(stored.library, sent.library) ? undefined : stored.library,
        triggers: stored.triggers.map((each) => ({ ...each, was: nameSent(each.id) })),
      }));
    },
    differs: changesAnything({ ...draft, base: view.rules }, settings, characters, own),
    typed,
    valid,
    library,
    problems,
    characters,
  };
}

export function classesIn({ characters }: Editing): string[] {
  return [...new Set(characters.flatMap(({ classes }) => classes.map(({ name }) => name)))];
}
