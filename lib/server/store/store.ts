import "server-only";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { FORMAT, upgradeRecord } from "@/lib/campaign/formats/upgrade";
import { type Row, stateFromRows } from "@/lib/campaign/rows";
import type { State } from "@/lib/campaign/state";
import type { Restore } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { sqlFunction } from "@/lib/server/database";
import { noSuchCampaign, restoreFrom, type StoredRestore } from "@/lib/server/restores";

export interface Campaign {
  id: string;
  version: number;
  state: State;
  /** The format of its rows in the database. `state` is always in today's. */
  format: number;
  /** Its latest restore from a backup, which names its epoch. */
  restore?: Restore;
}

interface Memory {
  campaigns: LRUCache<string, Campaign>;
  queues: Map<string, Promise<unknown>>;
}

export const readCampaign = sqlFunction<
  { p_campaign: string; p_epoch: number; p_version: number | null },
  { format: number; version: number | null; records: Row[] | null; restore: StoredRestore | null }
>("read_campaign");

// On globalThis, because Next gives pages, actions and routes each their own copy of this module.
const shared = globalThis as { incarnumMemory?: Memory };

function memory(): Memory {
  shared.incarnumMemory ??= { campaigns: new LRUCache({ max: 500 }), queues: new Map() };
  return shared.incarnumMemory;
}

export function isUuid(id: unknown): boolean {
  return typeof id === "string" && z.regexes.guid.test(id) && id === id.toLowerCase();
}

/** Possibly stale. Safe to commit from, since the commit checks the version, but never to refuse or read from. */
export function remembered(id: string): Campaign | undefined {
  return memory().campaigns.get(id);
}

export function remember(campaign: Campaign): Campaign {
  memory().campaigns.set(campaign.id, campaign);
  return campaign;
}

/** The campaign as the database has it now. */
export async function load(id: string): Promise<Campaign> {
  if (!isUuid(id)) throw noSuchCampaign();
  const known = remembered(id);
  const held = { p_epoch: known?.restore?.epoch ?? 0, p_version: known?.version ?? null };
  const found = await readCampaign({ p_campaign: id, ...held });
  if (found.version === null) {
    memory().campaigns.delete(id);
    throw noSuchCampaign(found.restore);
  }
  if (found.format > FORMAT) {
    throw new Refusal("newer_format", "A newer Incarnum wrote this campaign. Update this server to open it.", 503);
  }
  if (known && !found.records) return known;
  const restore = found.restore ? restoreFrom(found.restore) : undefined;
  const { version, format, records } = found;
  const state = stateFromRows((records ?? []).map((row) => upgradeRecord(row, format)));
  const campaign = { id, version, format, state, restore };
  // A commit may have landed while this was on its way.
  return remembered(id) === known ? remember(campaign) : campaign;
}

/** One change to a campaign at a time in this process, so that a party acting at once does not race itself. */
export function inTurn<Value>(id: string, work: () => Promise<Value>): Promise<Value> {
  const { queues } = memory();
  const result = (queues.get(id) ?? Promise.resolve()).then(work);
  const done: Promise<unknown> = result.catch(() => null).then(() => queues.get(id) === done && queues.delete(id));
  queues.set(id, done);
  return result;
}
