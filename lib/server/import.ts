import "server-only";
import { entrySchema } from "@/lib/campaign/schema/entry";
import { parse } from "@/lib/campaign/schema/parse";
import { whyImpossible } from "@/lib/campaign/sheet";
import { FORMAT } from "@/lib/campaign/state";
import { EXPORT_FORMAT, type ExportHead, exportHeadSchema } from "@/lib/protocol/export-file";
import { MAX_LEDGER_ENTRIES } from "@/lib/protocol/limits";
import type { Created } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { beginCampaign, noSuchImport, openCampaign } from "./campaigns";
import { privateTopics } from "./config";
import { call } from "./database";
import { isUuid } from "./store";

const ENTRIES_PER_CALL = 500;

/** A NUL or half a surrogate pair, as JSON.stringify escapes them. Postgres can store neither. */
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

const damaged = (why: string): Refusal => new Refusal("damaged_export", `This export is damaged: ${why}`, 400);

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
  const { format, formatVersion } = Object(input);
  if (format !== EXPORT_FORMAT) {
    const hint = "To bring in characters, open a campaign and import them there.";
    throw new Refusal("wrong_file", `This is not an Incarnum campaign export. ${hint}`, 400);
  }
  if (typeof formatVersion === "number" && formatVersion > FORMAT) {
    throw new Refusal("newer_format", "A newer Incarnum wrote this export. Update this server to import it.", 400);
  }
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

function ledgerOf(input: unknown): unknown[] {
  const { ledger } = Object(input);
  if (!Array.isArray(ledger)) throw damaged("it has no ledger.");
  return ledger;
}

/** Parts may come in any order, and more than once. */
export async function appendLedger(importId: string, input: unknown): Promise<void> {
  const ledger = ledgerOf(input);
  if (!isUuid(importId)) throw noSuchImport();
  for (let start = 0; start < ledger.length; start += ENTRIES_PER_CALL) {
    const entries = ledger.slice(start, start + ENTRIES_PER_CALL).map((raw, index) => {
      const entry = parse(entrySchema, raw, `This export is damaged at ledger entry ${start + index + 1}`);
      if (entry.version > MAX_LEDGER_ENTRIES || (entry.undoes ?? 0) >= entry.version) {
        throw damaged(`entry ${entry.version} is out of order.`);
      }
      return entry;
    });
    checkStorable(entries);
    if (!(await call("append_entries", { p_campaign: importId, p_entries: entries }))) throw noSuchImport();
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

export async function importCampaign(input: unknown, address: string): Promise<Created> {
  const head = readHead(input);
  const { length } = ledgerOf(input);
  if (length !== head.version) throw damaged(`its ledger should have ${head.version} entries, and has ${length}.`);
  const importId = await beginCampaign(address);
  try {
    await appendLedger(importId, input);
  } catch (error) {
    await call("delete_campaign", { p_campaign: importId, p_topics: [], p_private: privateTopics() });
    throw error;
  }
  return finishImport(importId, head);
}
