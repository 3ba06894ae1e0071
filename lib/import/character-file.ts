import { LIMITS } from "@/lib/campaign/limits";
import { parseJson } from "@/lib/protocol/json";
import { Refusal } from "@/lib/refusal";
import { readBeyondCharacter } from "./beyond/character";
import { isBeyondCharacter } from "./beyond/schema";
import type { Draft } from "./draft";
import { refuseTooMany, wrongFile } from "./file";
import { readFoundryActor } from "./foundry/character";
import { isFoundryDocument, whyNotACharacter } from "./foundry/schema";
import { isRecord } from "./lenient";
import { MAX_CHARACTER_FILE_OBJECTS } from "./limits";
import { isRoll20Character, readRoll20Character, whyNotFifthEdition } from "./roll20/character";
import { quote } from "./text";
import { keepingIfNew, type Warn } from "./warnings";

/** Keys under which D&D Beyond, its importers, Roll20's exporters and Foundry macros wrap one character or several. */
const ENVELOPES = ["ddb", "character", "characters", "actor", "actors", "data"];

/** The characters in a JSON file. Formats are told by shape, since a version number is often missing. */
export function readCharacterFile(text: string, warn: Warn): Draft[] {
  const json = parseJson(text);
  if (isRecord(json) && json.format === "incarnum-campaign") {
    throw wrongFile("This is a whole campaign's export, not a character. Import it as a campaign instead.");
  }
  if (text.split("{", MAX_CHARACTER_FILE_OBJECTS + 2).length > MAX_CHARACTER_FILE_OBJECTS + 1) {
    const message = `This file is too large: the limit is ${MAX_CHARACTER_FILE_OBJECTS} JSON objects.`;
    throw new Refusal("file_too_large", message, 413);
  }

  const documents = unwrap(json);
  const readable = documents.filter((document) => whyUnreadable(document) === null);
  if (readable.length === 0) throw wrongFile(whyUnreadable(documents[0] ?? {}) ?? "");
  refuseTooMany(readable.length, LIMITS.characters, "characters");
  const skipped = documents.length - readable.length;
  if (skipped > 0)
    warn(`${skipped} of the file's ${documents.length} entries were skipped, as they are not characters.`);
  return readable.map((document) => keepingIfNew(warn, (own) => readDocument(document, own)));
}

function readDocument(document: Record<string, unknown>, warn: Warn): Draft {
  if (isBeyondCharacter(document)) return readBeyondCharacter(document, warn);
  return isRoll20Character(document) ? readRoll20Character(document, warn) : readFoundryActor(document, warn);
}

function unwrap(value: unknown): Record<string, unknown>[] {
  if (Array.isArray(value)) return value.filter((entry) => typeof entry === "object").flatMap(unwrap);
  if (!isRecord(value)) return [];
  const isWhole = isBeyondCharacter(value) || isRoll20Character(value) || isFoundryDocument(value);
  if (isWhole || value.success === false) return [value];
  const inside = ENVELOPES.map((key) => value[key]).find((entry) => typeof entry === "object" && entry !== null);
  return inside ? unwrap(inside) : [value];
}

function whyUnreadable(document: Record<string, unknown>): string | null {
  if (isBeyondCharacter(document)) return null;
  if (isRoll20Character(document)) return whyNotFifthEdition(document);
  if (isFoundryDocument(document)) return whyNotACharacter(document);
  if (document.success === false || "errorCode" in document) {
    const said = typeof document.message === "string" ? ` (${quote(document.message)})` : "";
    return `This is an error reply from D&D Beyond${said}, as a private character gives. Set the character's privacy to Public and save it again.`;
  }
  return "This JSON is neither a Foundry VTT dnd5e actor nor a character from D&D Beyond or Roll20.";
}
