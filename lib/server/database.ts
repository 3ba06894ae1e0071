import "server-only";
import { createClient, type SupabaseClient, type WebSocketLikeConstructor } from "@supabase/supabase-js";
import WebSocket from "ws";
import type { Rewind } from "@/lib/campaign/rewind";
import type { Row } from "@/lib/campaign/rows";
import type { Entry } from "@/lib/campaign/schema/entry";
import type { Change } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";
import { host, setting } from "./config";

export interface Send {
  topics: string[];
  payload: Change;
}

/** The functions of supabase/migrations. The app reads and writes through nothing else. */
interface Functions {
  spend(args: { p_bucket: string; p_cost: number; p_allowance: number; p_seconds: number }): boolean;
  begin_campaign(args: { p_campaign: string; p_format: number }): boolean;
  append_entries(args: { p_campaign: string; p_entries: Entry[] }): boolean;
  open_campaign(args: { p_campaign: string; p_version: number; p_records: Row[]; p_codes: string[] }): {
    outcome: "opened" | "unknown" | "incomplete";
    entries?: number;
  };
  load_campaign(args: { p_campaign: string; p_known: number | null }): {
    format: number;
    version: number;
    records: Row[] | null;
  } | null;
  find_request(args: { p_campaign: string; p_key: string }): { hash: string; entry: Entry } | null;
  commit_entry(args: {
    p_campaign: string;
    p_entry: Entry;
    p_key: string | null;
    p_hash: string | null;
    p_records: Row[];
    p_codes: string[] | null;
    p_sends: Send[];
    p_private: boolean;
    p_bucket: string | null;
    p_allowance: number;
  }): "committed" | "conflict" | "repeat" | "limited";
  read_ledger(args: { p_campaign: string; p_after: number; p_until: number }): {
    entry: Entry;
    undoneBy: number | null;
  }[];
  read_rewind(args: { p_campaign: string; p_version: number }): Rewind | null;
  find_code(args: { p_code: string }): string | null;
  mark_present(args: { p_campaign: string; p_seat: string; p_seconds: number }): string[];
  list_campaigns(args: Record<string, never>): { id: string; name: string }[];
  delete_campaign(args: { p_campaign: string; p_topics: string[]; p_private: boolean }): boolean;
}

const DISK_FULL = "53100";
const NETWORK_TIMEOUT_MS = 20_000;
let connected: { fetch: typeof fetch | undefined; url: string; client: SupabaseClient } | undefined;

function client(): SupabaseClient {
  const [fetch, url] = [host()?.fetch, setting("SUPABASE_URL")];
  if (!connected || connected.fetch !== fetch || connected.url !== url) {
    const key = setting("SUPABASE_SECRET_KEY");
    const options = {
      // There are no user sessions, and this spares each call a look for one.
      accessToken: async (): Promise<string> => key,
      // Node 20 has no WebSocket, and createClient insists on one.
      realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
      global: { fetch },
    };
    connected = { fetch, url, client: createClient(url, key, options) };
  }
  return connected.client;
}

export async function call<Name extends keyof Functions>(
  name: Name,
  args: Parameters<Functions[Name]>[0],
): Promise<ReturnType<Functions[Name]>> {
  const request = client().rpc(name, args);
  // Commands wait in line, so one call lost on the network would hold up its whole table.
  if (!host()?.fetch) request.abortSignal(AbortSignal.timeout(NETWORK_TIMEOUT_MS));
  const { data, error, status } = await request;
  if (!error) return data;

  // Not the details: they can quote a row, and rows hold secrets.
  console.error(`Database call ${name} failed (${status} ${error.code}): ${String(error.message).slice(0, 200)}`);
  if (error.code === DISK_FULL) {
    throw new Refusal("disk_full", "The server's disk is full, so nothing was saved. Free some space and retry.", 507);
  }
  const advice = host()?.relay
    ? "The server's terminal says why."
    : "A free Supabase project pauses after a quiet week: resume it in its dashboard.";
  throw new Refusal("database_unavailable", `The database is not answering. ${advice}`, 503);
}
