import "server-only";
import type { Entry } from "@/lib/campaign/schema/entry";
import { parse } from "@/lib/campaign/schema/parse";
import { damaged, RECORD_LISTS, requireLedger, requireWholeLedger } from "@/lib/protocol/export-envelope";
import { type ExportHead, ledgerPiecesSchema, portraitsSchema } from "@/lib/protocol/export-file";
import { entriesOf, type Run, splitExport } from "@/lib/protocol/export-split";
import { MAX_IMPORT_FILE, MAX_IMPORT_RECORDS } from "@/lib/protocol/limits";
import type { Created } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import {
  beginCampaign,
  type Erasure,
  eraseLedger,
  noSuchImport,
  openCampaign,
  WHOLE_LEDGER_MS,
} from "@/lib/server/campaigns/campaigns";
import { sqlFunction } from "@/lib/server/database";
import { refusesWrites } from "@/lib/server/database-faults";
import { inSlices } from "@/lib/server/fair-share";
import { importPortrait } from "@/lib/server/portraits/store";
import type { Knock } from "@/lib/server/seats/devices";
import { isUuid } from "@/lib/server/store/store";
import { byId, checkStorable, readEntry, readHead } from "./checks";

type Bytes = Uint8Array<ArrayBuffer>;
type PartStatus = "kept" | "unknown" | "full";
type Lists = Partial<Record<string, unknown[]>>;

/** Small, because other tables' commands wait while a run is checked and while it is written. */
const RUN_BYTES = 32 * 1024;

const importPart = sqlFunction<{ p_campaign: string; p_entries: Entry[]; p_bytes: number; p_most: number }, PartStatus>(
  "import_part",
);
const stageRecords = sqlFunction<{ p_campaign: string; p_part: string; p_most: number }, PartStatus>("stage_records");
const readStaged = sqlFunction<{ p_campaign: string; p_after: string }, { hash: string; part: Lists } | null>(
  "read_staged",
);
const cancelRow = sqlFunction<{ p_campaign: string }, Erasure>("cancel_import", WHOLE_LEDGER_MS);

/** Says whether there was such an import. Of one that has opened, only its staged parts go. */
async function dropImport(importId: string): Promise<boolean> {
  const erasure = await cancelRow({ p_campaign: importId });
  if (erasure === "erasing") await eraseLedger(importId);
  return erasure !== "unknown";
}

/** Waits for a write to an import. One that can never be finished is dropped at once, so that it holds no disk. */
async function written(importId: string, most: number, write: () => Promise<PartStatus>): Promise<void> {
  if (!isUuid(importId)) throw noSuchImport();
  const outcome = await write().catch(async (error: unknown) => {
    if (refusesWrites(error)) await dropImport(importId).catch(() => null);
    throw error;
  });
  if (outcome === "unknown") throw noSuchImport();
  if (outcome === "kept") return;
  await dropImport(importId);
  throw new Refusal("too_large", `This import is too large: the limit is ${most / 2 ** 20} MB.`, 413);
}

/**
 * An import's id is what lets its parts in, so ask this before reading one. Knowing a live campaign's id must not be
 * enough to add pictures to it.
 */
export function requireImport(importId: string): Promise<void> {
  const nothing = { p_campaign: importId, p_entries: [], p_bytes: 0, p_most: MAX_IMPORT_FILE };
  return written(importId, MAX_IMPORT_FILE, () => importPart(nothing));
}

async function writeLedger(importId: string, runs: Run[]): Promise<void> {
  let position = 0;
  for (const run of runs) {
    const entries = entriesOf(run).map((raw) => readEntry(raw, ++position));
    const part = { p_campaign: importId, p_entries: entries, p_bytes: run.bytes.length, p_most: MAX_IMPORT_FILE };
    await written(importId, MAX_IMPORT_FILE, () => importPart(part));
  }
}

function stage(importId: string, lists: Lists): Promise<void> {
  const part = { p_campaign: importId, p_part: JSON.stringify(lists), p_most: MAX_IMPORT_RECORDS };
  return written(importId, MAX_IMPORT_RECORDS, () => stageRecords(part));
}

async function writePortraits(importId: string, input: unknown): Promise<void> {
  const portraits = parse(portraitsSchema, Object(input).portraits ?? [], "This export is damaged: portraits");
  for (const portrait of portraits) await importPortrait(importId, portrait);
}

function open(importId: string, head: ExportHead, starter: Knock): Promise<Created> {
  const { table, settings, rules, library, stage } = head;
  return openCampaign(importId, head.version, starter, (links, dm) => ({
    ...{ table, settings, rules, library, stage, links },
    characters: byId(head.characters),
    prompts: byId(head.prompts),
    veils: byId(head.veils),
    unseen: byId(head.unseen),
    seats: byId([dm]),
  }));
}

/** Parts may come in any order, and more than once. */
export async function receiveLedger(importId: string, body: Bytes): Promise<void> {
  const part = await splitExport(body, RUN_BYTES);
  requireLedger(part);
  await writeLedger(importId, part.runs);
}

/** Records are checked with the last request, which says what format they are in. */
export async function receiveRecords(importId: string, input: unknown): Promise<void> {
  const lists: Lists = {};
  for (const name of [...RECORD_LISTS, "ledgerPieces"]) {
    const list = Object(input)[name] ?? [];
    if (!Array.isArray(list)) throw damaged(`its ${name} should be a list.`);
    if (name !== "portraits" && list.length > 0) lists[name] = list;
  }
  // PostgREST could never read such a part back.
  checkStorable(lists);
  await stage(importId, lists);
  await writePortraits(importId, input);
}

async function withStagedRecords(importId: string, input: unknown): Promise<unknown> {
  const whole: Record<string, unknown> = { ...Object(input) };
  const next = (p_after: string): ReturnType<typeof readStaged> => readStaged({ p_campaign: importId, p_after });
  for (let staged = await next(""); staged; staged = await next(staged.hash)) {
    for (const [name, list = []] of Object.entries(staged.part)) whole[name] = list.concat(whole[name] ?? []);
  }
  return whole;
}

/** Entries that were too long for a request. A piece may have come twice. */
async function writeLedgerPieces(importId: string, input: unknown): Promise<void> {
  const pieces = parse(ledgerPiecesSchema, Object(input).ledgerPieces ?? [], "This export is damaged: ledgerPieces");
  if (pieces.length === 0) return;
  const texts = new Map(pieces.map(({ index, text }) => [index, text]));
  const inOrder = Array.from({ length: texts.size }, (_, index) => texts.get(index));
  // What is left could still be valid JSON, with part of an entry gone.
  if (inOrder.includes(undefined)) throw damaged(`piece ${inOrder.indexOf(undefined)} of its ledger is missing.`);
  await receiveLedger(importId, new TextEncoder().encode(inOrder.join("")));
}

export async function finishImport(importId: string, input: unknown, starter: Knock): Promise<Created> {
  const whole = await withStagedRecords(importId, input);
  const head = await inSlices(starter.address, readHead(whole));
  await writeLedgerPieces(importId, whole);
  await writePortraits(importId, input);
  const created = await open(importId, head, starter);
  // The campaign is open, and its DM must get the token even if this tidying fails.
  await dropImport(importId).catch(() => null);
  return created;
}

export async function cancelImport(importId: string): Promise<void> {
  if (!isUuid(importId) || !(await dropImport(importId))) throw noSuchImport();
}

export async function importCampaign(body: Bytes, starter: Knock): Promise<Created> {
  const file = await splitExport(body, RUN_BYTES);
  const head = await inSlices(starter.address, readHead(file.rest));
  requireWholeLedger(file);
  const importId = await beginCampaign(starter);
  try {
    await writeLedger(importId, file.runs);
    await writePortraits(importId, file.rest);
    return await open(importId, head, starter);
  } finally {
    await dropImport(importId).catch(() => null);
  }
}
