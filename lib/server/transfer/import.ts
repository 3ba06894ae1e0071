import "server-only";
import { type Entry, entrySchema } from "@/lib/campaign/schema/entry";
import { parse } from "@/lib/campaign/schema/parse";
import { whyImpossible } from "@/lib/campaign/sheet";
import { checkFormat, damaged, ledgerOf, wholeLedgerOf } from "@/lib/protocol/export-envelope";
import { type ExportHead, exportHeadSchema } from "@/lib/protocol/export-file";
import { MAX_LEDGER_ENTRIES } from "@/lib/protocol/limits";
import type { Created } from "@/lib/protocol/wire";
import { beginCampaign, dropCampaign, noSuchImport, openCampaign } from "@/lib/server/campaigns/campaigns";
import { isUuid } from "@/lib/server/commit/store";
import { privateTopics } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";

const ENTRIES_PER_CALL = 500;

const appendEntries = sqlFunction<{ p_campaign: string; p_entries: Entry[] }, boolean>("append_entries");

/** A NUL or half a surrogate pair, as JSON.stringify escapes them. Postgres can store neither. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

function checkStorable(value: unknown): void {
  const json = JSON.stringify(value);
  if (json.includes("\\u") && UNSTORABLE.test(json)) throw damaged("it holds control characters.");
}

function byId<Item extends { id: string }>(items: Item[]): Map<string, Item> {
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
    const reason = whyImpossible(character);
    if (reason) throw damaged(`${character.name}: ${reason.message}`);
  }
  if (head.prompts.some(({ characterId }) => !characters.has(characterId))) throw damaged("a prompt has no character.");
  return head;
}

/** Parts may come in any order, and more than once. */
export async function appendLedger(importId: string, input: unknown): Promise<void> {
  const ledger = ledgerOf(input);
  if (!isUuid(importId)) throw noSuchImport();
  for (let start = 0; start < ledger.length; start += ENTRIES_PER_CALL) {
    const entries = ledger.slice(start, start + ENTRIES_PER_CALL).map((raw, index) => {
      // By its own number where it has one, since a part does not know its place in the file.
      const { version } = Object(raw);
      const place = Number.isInteger(version) ? version : start + index + 1;
      const entry = parse(entrySchema, raw, `This export is damaged at ledger entry ${place}`);
      if (entry.version > MAX_LEDGER_ENTRIES || (entry.undoes ?? 0) >= entry.version) {
        throw damaged(`entry ${entry.version} is out of order.`);
      }
      return entry;
    });
    checkStorable(entries);
    if (!(await appendEntries({ p_campaign: importId, p_entries: entries }))) throw noSuchImport();
  }
}

export async function finishImport(importId: string, head: ExportHead): Promise<Created> {
  if (!isUuid(importId)) throw noSuchImport();
  const { table, settings, library, stage } = head;
  return openCampaign(importId, head.version, (links, dm) => ({
    ...{ table, settings, library, stage, links },
    characters: byId(head.characters),
    prompts: byId(head.prompts),
    veils: byId(head.veils),
    seats: byId([dm]),
  }));
}

export async function importCampaign(input: unknown, address: string, passphrase: string): Promise<Created> {
  const head = readHead(input);
  wholeLedgerOf(input);
  const importId = await beginCampaign(address, passphrase);
  try {
    await appendLedger(importId, input);
    return await finishImport(importId, head);
  } catch (error) {
    await dropCampaign({ p_campaign: importId, p_topics: [], p_private: privateTopics() });
    throw error;
  }
}
