import "server-only";
import { createClient, type SupabaseClient, type WebSocketLikeConstructor } from "@supabase/supabase-js";
import WebSocket from "ws";
import { host, project } from "./config";
import { refusalFor, TIMED_OUT } from "./database-faults";

/** Commands wait in line, so one call that never ended would hold up its whole table. */
export const CALL_TIMEOUT_MS = 10_000;

let connected: { fetch: typeof fetch | undefined; url: string | undefined; client: SupabaseClient } | undefined;

function client(): SupabaseClient {
  const [fetch, url] = [host()?.fetch, process.env.SUPABASE_URL];
  if (!connected || connected.fetch !== fetch || connected.url !== url) {
    const { url: address, secretKey: key } = project();
    const options = {
      // There are no user sessions, and this spares each call a look for one.
      accessToken: async (): Promise<string> => key,
      // Node 20 has no WebSocket, and createClient insists on one.
      realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
      global: { fetch },
    };
    connected = { fetch, url, client: createClient(address, key, options) };
  }
  return connected.client;
}

function rpc<Result>(name: string, args: object, timeoutMs: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    function fail(status: number, code: string | undefined, message: string): void {
      const refusal = refusalFor({ status, code });
      // Not the details: they can quote a row, and rows hold secrets.
      console.error(`Database call ${name} failed (${status} ${code}): ${String(message).slice(0, 200)}`);
      if (status === 0) console.error(refusal.message);
      reject(refusal);
    }
    const request = client().rpc(name, args);
    // The signal frees a socket. The launcher's gateway has none, so the deadline must not depend on it.
    if (!host()?.fetch) request.abortSignal(AbortSignal.timeout(timeoutMs + 1000));
    const deadline = setTimeout(fail, timeoutMs, 0, TIMED_OUT, `No answer in ${timeoutMs / 1000} seconds.`);
    request.then(({ data, error, status }) => {
      clearTimeout(deadline);
      if (error) fail(status, error.code, error.message);
      else resolve(data);
    }, reject);
  });
}

/** Gives a function of supabase/migrations its types. The app reads and writes through nothing else. */
export function sqlFunction<Args extends object, Result>(
  name: string,
  timeoutMs = CALL_TIMEOUT_MS,
): (args: Args) => Promise<Result> {
  return (args) => rpc(name, args, timeoutMs);
}
