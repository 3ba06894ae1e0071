import { randomUUID } from "node:crypto";
import { api } from "../support/app";
import { Seat } from "../support/client";

const COLUMNS = {
  campaigns: "id, format, version, whole, created_at",
  records: "campaign_id, kind, id, data",
  ledger: "campaign_id, version, request_key, request_hash, undoes, entry",
  codes: "code, campaign_id",
  portraits: "campaign_id, hash, type, bytes",
};

/** Writes an old release's rows under a new id, and gives each of the campaign's seats by name. */
export async function storeRows(backend, frozen) {
  const campaignId = randomUUID();
  await backend.sql("delete from public.campaigns");
  for (const [table, columns] of Object.entries(COLUMNS)) {
    const rows = JSON.stringify(frozen[table] ?? []).replaceAll(frozen.campaigns[0].id, campaignId);
    const source = `jsonb_populate_recordset(null::public.${table}, $1::text::jsonb)`;
    await backend.sql(`insert into public.${table} (${columns}) select ${columns} from ${source}`, [rows]);
  }
  return Object.fromEntries(frozen.screens.map(({ name, token }) => [name, new Seat(api, { campaignId, token })]));
}
