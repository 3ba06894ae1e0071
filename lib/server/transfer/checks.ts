import { rulesOf } from "@/lib/rules/house/pack";
import "server-only";
import { type Entry, entrySchema } from "@/lib/campaign/schema/entry";
import { parse } from "@/lib/campaign/schema/parse";
import { whyImpossible } from "@/lib/campaign/sheet";
import { checkFormat, damaged } from "@/lib/protocol/export-envelope";
import { type ExportHead, exportHeadSchema } from "@/lib/protocol/export-file";
import { MAX_LEDGER_ENTRIES } from "@/lib/protocol/limits";

/** A NUL or half a surrogate pair, as JSON.stringify escapes them. Postgres can store neither. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

function checkStorable(value: unknown): void {
  const json = JSON.stringify(value);
  if (json.includes("\\u") && UNSTORABLE.test(json)) throw damaged("it holds control characters.");
}

export function byId<Item extends { id: string }>(items: Item[]): Map<string, Item> {
  const map = new Map(items.map((item) => [item.id, item]));
  if (map.size < items.length) throw damaged("two records share an id.");
  return map;
}

export function readHead(input: unknown): ExportHead {
  checkFormat(input);
  const head = parse(exportHeadSchema, input, "This export is damaged");
  checkStorable(head);
  const characters = byId(head.characters);
  for (const character of head.characters) {
    const reason = whyImpossible(character, rulesOf(head));
    if (reason) throw damaged(`${character.name}: ${reason.message}`);
  }
  if (head.prompts.some(({ characterId }) => !characters.has(characterId))) throw damaged("a prompt has no character.");
  return head;
}

/** `position` names the entry only if it has no number of its own, since a part does not know its place in the file. */
export function readEntry(raw: unknown, position: number): Entry {
  const { version } = Object(raw);
  const within = `This export is damaged at ledger entry ${Number.isInteger(version) ? version : position}`;
  const entry = parse(entrySchema, raw, within);
  if (entry.version > MAX_LEDGER_ENTRIES || (entry.undoes ?? 0) >= entry.version) {
    throw damaged(`entry ${entry.version} is out of order.`);
  }
  checkStorable(entry);
  return entry;
}
