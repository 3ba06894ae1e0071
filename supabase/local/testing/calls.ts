import { randomUUID } from "node:crypto";
import { RealtimeClient, type WebSocketLikeConstructor } from "@supabase/realtime-js";
import { createClient, type PostgrestSingleResponse, type SupabaseClient } from "@supabase/supabase-js";
import { WebSocket } from "ws";
import type { Project } from "../../../lib/server/project";

const transport = WebSocket as unknown as WebSocketLikeConstructor;

export function clientFor(url: string, key: string, inProcess?: typeof fetch): SupabaseClient {
  return createClient(url, key, { realtime: { transport }, global: { fetch: inProcess } });
}

export async function openCampaign(client: SupabaseClient): Promise<string> {
  const id = randomUUID();
  await client.rpc("begin_campaign", { p_campaign: id, p_format: 1 }).throwOnError();
  await client.rpc("open_campaign", { p_campaign: id, p_version: 0, p_records: [], p_codes: null }).throwOnError();
  return id;
}

/** Writes the version to the ledger, the campaign and a record, so a torn commit would show as a disagreement. */
export async function commit(
  client: SupabaseClient,
  campaign: string,
  version: number,
  sends: { topics: string[]; payload: object }[] = [],
): Promise<PostgrestSingleResponse<string>> {
  return client.rpc("commit_change", {
    p_campaign: campaign,
    p_epoch: 0,
    p_format: 1,
    p_entry: { version, filler: Array.from({ length: 30 }, () => randomUUID()) },
    p_key: `key-${version}`,
    p_hash: "hash",
    p_records: [{ kind: "counter", id: "only", data: version }],
    p_codes: null,
    p_sends: sends,
    p_private: true,
    p_bucket: null,
    p_allowance: null,
    p_screen: null,
    p_number: null,
  });
}

/** Rows of `{id, version, whole}`, where `whole` says that the three things `commit` writes agree. */
export const AUDIT = `
  select c.id, c.version,
    c.version = (select count(*) from public.ledger where campaign_id = c.id)
    and c.version = coalesce((select data::integer from public.records where campaign_id = c.id), 0) as whole
  from public.campaigns c`;

export interface Listening {
  heard: Record<string, unknown>[];
  readies(): number;
  stop(): Promise<void>;
}

/** Listens as a browser does, with the real client. Resolves on the ready event. */
export function listen(project: Omit<Project, "secretKey">, topic: string, isPrivate = true): Promise<Listening> {
  const params = { apikey: project.publishableKey };
  const client = new RealtimeClient(`${project.url.replace("http", "ws")}/realtime/v1`, { transport, params });
  const channel = client.channel(topic, { config: { private: isPrivate, broadcast: { replication_ready: true } } });
  const heard: Record<string, unknown>[] = [];
  let readies = 0;
  async function stop(): Promise<void> {
    channel.teardown();
    await client.disconnect();
  }
  return new Promise((resolve, reject) => {
    channel
      .on("broadcast", { event: "change" }, ({ payload }) => heard.push(payload))
      .on("system", {}, () => {
        readies++;
        resolve({ heard, readies: () => readies, stop });
      })
      .subscribe((status, error) => {
        if (status !== "SUBSCRIBED" && readies === 0) void stop().then(() => reject(error));
      });
  });
}
