import { findNamesake } from "@/lib/campaign/characters/namesake";
import { findSpell } from "@/lib/campaign/characters/spells";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { CharacterDetail, CharactersPreview } from "@/lib/protocol/previews";
import { changedFields, type Draft, draftFrom, draftOf, revise } from "./draft";
import { withSuggestedHp } from "./levelling";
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

/** The sheet as the file has it. The name, the pinned spells and all that play has done stay. */
export function updated(character: OwnCharacter, { stated, unlevelled, levels }: ImportRow): Draft {
  const before = draftOf(character);
  const brought = [...(stated.favourites ?? []), ...withLevels(unlevelled, levels)];
  const favourites = [...before.favourites, ...brought.filter(({ name }) => !findSpell(before.favourites, name))];
  // A file that names no subclass says nothing against the one set by hand.
  const classes = (stated.classes ?? before.classes).map((entry) => ({
    ...before.classes.find(({ name }) => name === entry.name),
    ...entry,
  }));
  const after = revise(before, { ...stated, classes, favourites });
  return stated.maxHp === undefined ? withSuggestedHp(before, after) : after;
}

export function importCommand(rows: readonly ImportRow[], party: readonly OwnCharacter[]): CommandOf<"addCharacters"> {
  const pairs = rows.map((row) => ({ row, character: party.find(({ id }) => id === row.updates) }));
  const edits = pairs.flatMap(({ row, character }) =>
    character ? { characterId: character.id, sheet: changedFields(draftOf(character), updated(character, row)) } : [],
  );
  return {
    type: "addCharacters",
    characters: pairs.flatMap(({ row, character }) => (character ? [] : arriving(row))),
    edits: edits.filter(({ sheet }) => Object.keys(sheet).length > 0),
  };
}
