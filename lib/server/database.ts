import "server-only";
import { createClient, type SupabaseClient, type WebSocketLikeConstructor } from "@supabase/supabase-js";
import WebSocket from "ws";
import { Refusal } from "@/lib/refusal";
import { host, setting } from "./config";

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

async function rpc<Result>(name: string, args: object): Promise<Result> {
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

/** Gives a function of supabase/migrations its types. The app reads and writes through nothing else. */
export function sqlFunction<Args extends object, Result>(name: string): (args: Args) => Promise<Result> {
  return (args) => rpc(name, args);
}

export function call(name: "find_code", args: { p_code: string }): Promise<string | null> {
  return rpc(name, args);
}
