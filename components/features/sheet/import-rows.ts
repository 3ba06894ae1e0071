import { findNamesake } from "@/lib/campaign/characters/namesake";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { CharacterDetail, CharactersPreview } from "@/lib/protocol/previews";
import { changedFields, type Draft, draftFrom, draftOf } from "./draft";
import { updateFrom } from "./import-update";
import { type Levels, withLevels } from "./spell-levels";

/** One character in an import's preview. */
export interface ImportRow extends CharacterDetail {
  key: number;
  draft: Draft;
  /** The id of whoever is already here under this name. */
  namesake: string | null;
  /** Who it updates. Null adds a new character. */
  updates: string | null;
  levels: Levels;
}

/** A character who is already here is offered as an update, but only to the first row of that name. */
export function rowsOf(previews: readonly CharactersPreview[], party: readonly OwnCharacter[]): ImportRow[] {
  const details = previews.flatMap((preview) => preview.details);
  let unmatched = party;
  return previews
    .flatMap(({ characters }) => characters)
    .map((character, key) => {
      const namesake = findNamesake(unmatched, character.name);
      unmatched = unmatched.filter((other) => other !== namesake);
      // Showing an NPC later is one tap, and a name that the table has seen cannot be taken back.
      const draft = draftFrom({ ...character, ...(character.npc && { hidden: true }) });
      const id = namesake?.id ?? null;
      return { stated: {}, unlevelled: [], ...details[key], key, draft, namesake: id, updates: id, levels: {} };
    });
}

export function arriving({ draft, unlevelled, levels }: ImportRow): Draft {
  return { ...draft, favourites: [...draft.favourites, ...withLevels(unlevelled, levels)] };
}

export function updateBy(character: OwnCharacter, row: ImportRow): ReturnType<typeof updateFrom> {
  return updateFrom(draftOf(character), row, withLevels(row.unlevelled, row.levels));
}

/** The files' warnings but for those that depend on who is new, which `warningsOf` adds as the rows then stand. */
export function lastingWarnings(previews: readonly CharactersPreview[]): string[] {
  const ifNew = new Set(previews.flatMap(({ details }) => details.flatMap(({ warningsIfNew = [] }) => warningsIfNew)));
  return previews.flatMap(({ warnings }) => warnings).filter((warning) => !ifNew.has(warning));
}

export function warningsOf(rows: readonly ImportRow[], party: readonly OwnCharacter[]): string[] {
  return rows.flatMap((row) => {
    const character = party.find(({ id }) => id === row.updates);
    return character
      ? updateBy(character, row).notes.map((note) => `${character.name}: ${note}`)
      : (row.warningsIfNew ?? []);
  });
}

export function importCommand(rows: readonly ImportRow[], party: readonly OwnCharacter[]): CommandOf<"addCharacters"> {
  const pairs = rows.map((row) => ({ row, character: party.find(({ id }) => id === row.updates) }));
  const edits = pairs.flatMap(({ row, character }) =>
    character
      ? { characterId: character.id, sheet: changedFields(draftOf(character), updateBy(character, row).after) }
      : [],
  );
  return {
    type: "addCharacters",
    characters: pairs.flatMap(({ row, character }) => (character ? [] : arriving(row))),
    edits: edits.filter(({ sheet }) => Object.keys(sheet).length > 0),
  };
}
