import { findNamesake } from "@/lib/campaign/characters/namesake";
import { LIMITS } from "@/lib/campaign/limits";
import { DEFAULT_SETTINGS } from "@/lib/campaign/state";
import type { CharactersPreview, SpellsPreview } from "@/lib/protocol/previews";
import type { Edition } from "@/lib/srd/spells";
import { readCharacterFile } from "./character-file";
import { withoutLineAboveJson } from "./copied-text";
import { readText, refuseTooMany, wrongFile } from "./file";
import { readParty } from "./sheet/party";
import { readSpellList } from "./sheet/spell-list";
import type { Tab } from "./sheet/table";
import { type Destination, toCharacter } from "./to-character";
import { collectWarnings, fewWarnings, keepingIfNew } from "./warnings";

/** A file's bytes, or a workbook's tabs, as `openFile` gives them. */
export type OpenedFile = Uint8Array | Tab[];

/** Reads a Foundry, D&D Beyond or Roll20 character, or a party sheet, told apart by content. */
export function previewCharacters(file: OpenedFile, destination: Destination): CharactersPreview {
  const content = contentOf(file);
  const { result: read, ...ofFile } = collectWarnings((warn) => {
    const drafts = "json" in content ? readCharacterFile(content.json, warn) : readParty(content.tabs, warn);
    refuseTooMany(drafts.length, LIMITS.characters, "characters");
    return drafts.map((draft) =>
      keepingIfNew(warn, (own) => ({ ...toCharacter(draft, destination, own), ifNew: draft.ifNew })),
    );
  });
  const details = read.map(({ detail, ifNew = [] }) => ({ ...detail, warningsIfNew: [...ofFile.ifNew, ...ifNew] }));
  const characters = read.map(({ character }) => character);
  const newcomers = details.filter((_, at) => !findNamesake(destination.party ?? [], characters[at]?.name ?? ""));
  const warnings = fewWarnings([...ofFile.warnings, ...newcomers.flatMap(({ warningsIfNew }) => warningsIfNew)]);
  return { characters, details, warnings };
}

export function previewSpells(file: OpenedFile, edition: Edition = DEFAULT_SETTINGS.edition): SpellsPreview {
  const content = contentOf(file);
  if ("json" in content) throw wrongFile("This is JSON. A spell list is a sheet: xlsx, CSV, TSV or pasted cells.");
  const { result, warnings } = collectWarnings((warn) => readSpellList(content.tabs, edition, warn));
  const all = [...result.spells, ...result.unlevelled];
  refuseTooMany(all.length, LIMITS.spells, "spells");
  return { ...result, warnings };
}

function contentOf(file: OpenedFile): { json: string } | { tabs: Tab[] } {
  if (Array.isArray(file)) return { tabs: file };
  const text = readText(file);
  const body = withoutLineAboveJson(text);
  // A sheet may open with a title in square brackets, so a bracket is not enough.
  const isJson = /^(\{|\[\s*($|[[\]{"]|[\d.]+\s*[,\]]))/.test(body.trimStart());
  return isJson ? { json: body } : { tabs: [{ name: "", text }] };
}
