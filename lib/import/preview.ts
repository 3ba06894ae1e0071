import { LIMITS } from "@/lib/campaign/limits";
import type { NewCharacter } from "@/lib/campaign/schema/character";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import type { Edition } from "@/lib/srd/spells";
import { readCharacterFile } from "./character-file";
import { toCharacter } from "./draft";
import { readText, refuseGarbled, refuseTooMany, wrongFile } from "./file";
import { readParty } from "./sheet/party";
import { readSpellList } from "./sheet/spell-list";
import { collectWarnings } from "./warnings";

export interface CharacterPreview {
  characters: NewCharacter[];
  warnings: string[];
}

export interface SpellPreview {
  spells: CampaignSpell[];
  warnings: string[];
}

/** Reads a Foundry actor, a D&D Beyond character or a party sheet, told apart by content. */
export function previewCharacters(bytes: Uint8Array, edition: Edition): CharacterPreview {
  const text = readText(bytes);
  const json = jsonIn(text);
  const { result: characters, warnings } = collectWarnings((warn) => {
    const drafts = json === null ? readParty(text, warn) : readCharacterFile(json, warn);
    refuseTooMany(drafts.length, LIMITS.characters, "characters");
    return drafts.map((draft) => toCharacter(draft, edition, warn));
  });
  refuseGarbled(characters.flatMap((one) => [one, ...(one.classes ?? []), ...(one.favourites ?? [])]).map(nameOf));
  return { characters, warnings };
}

export function previewSpells(bytes: Uint8Array): SpellPreview {
  const text = readText(bytes);
  if (jsonIn(text) !== null) throw wrongFile("This is JSON. A spell list is a sheet: CSV, TSV or pasted cells.");
  const { result: spells, warnings } = collectWarnings((warn) => readSpellList(text, warn));
  refuseTooMany(spells.length, LIMITS.spells, "spells");
  refuseGarbled(spells.flatMap(({ name, school }) => [name, school ?? ""]));
  return { spells, warnings };
}

/** The text as JSON, if it is that. A sheet may open with a title in square brackets, so a bracket is not enough. */
function jsonIn(text: string): string | null {
  // Copying a JSON page from a browser can bring a line of its controls along, such as "Pretty-print".
  const body = text.replace(/^[^{["\n]{1,80}\n(?=\s*\{\s*")/, "\n");
  return /^(\{|\[\s*($|[[\]{"]|[\d.]+\s*[,\]]))/.test(body.trimStart()) ? body : null;
}

function nameOf({ name }: { name: string }): string {
  return name;
}
