import type { Command } from "@/lib/campaign/schema/commands";
import { EPOCH_HEADER } from "@/lib/protocol/events";
import type {
  ActionReply,
  Discarded,
  LogPage,
  Pulse,
  Result,
  ScreenPosition,
  SeatKind,
  Snapshot,
} from "@/lib/protocol/wire";
import { BROWSER, type Surroundings } from "./surroundings";
import { UNANSWERED } from "./unanswered";

/** How a screen reaches the server. A promise rejects when no answer came, so nobody knows what happened. */
export interface Transport {
  snapshot(): Promise<Result<Snapshot>>;
  log(after: number): Promise<Result<LogPage>>;
  pulse(): Promise<Result<Pulse>>;
  send(command: Command, key: string, held: ScreenPosition): Promise<Result<ActionReply>>;
  discard(key: string): Promise<Result<Discarded>>;
}

/** A seated browser shows its cookie, the board its code, and a page on another site a token. */
export type Pass = { campaignId: string } & (
  | { seat: SeatKind }
  | { boardCode: string }
  | { token: string; origin: string }
);

export type CommandAction = (
  campaignId: string,
  seat: SeatKind,
  command: Command,
  key: string,
  held: ScreenPosition,
) => Promise<Result<ActionReply>>;

type Call = RequestInit & { query?: Record<string, string | number> };

const TIMEOUT_MS = 8000;
const ACTION_TIMEOUT_MS = 3000;

export function apiUrl(pass: Pass, path: string, query: Record<string, string | number> = {}): string {
  const params = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  if ("seat" in pass) params.set("seat", pass.seat);
  return `${"origin" in pass ? pass.origin : ""}/api/v1/campaigns/${pass.campaignId}${path}?${params}`;
}

export async function fetchResult<Value>(
  url: string,
  init: RequestInit = {},
  send: Surroundings["fetch"] = BROWSER.fetch,
): Promise<Result<Value>> {
  const response = await send(url, init);
  // Vercel refuses a large body itself, in plain text.
  if (response.status === 413 && !response.headers.get("content-type")?.includes("json")) {
    return { ok: false, status: 413, error: { code: "too_large", message: "This is too large for the host." } };
  }
  const body = await response.json();
  if (response.ok) return { ok: true, value: body };
  if (!body.error?.message) throw new Error(`Unexpected reply: ${response.status}`);
  return { ok: false, status: response.status, error: body.error };
}

export function callApi<Value>(
  pass: Pass,
  path: string,
  { query, ...init }: Call = {},
  send?: Surroundings["fetch"],
): Promise<Result<Value>> {
  const headers = new Headers(init.headers);
  if (!("seat" in pass)) headers.set("authorization", `Bearer ${"token" in pass ? pass.token : pass.boardCode}`);
  return fetchResult(apiUrl(pass, path, query), { ...init, headers }, send);
}

/** For queries and mutations, which expect a refusal to be thrown. */
export async function unwrap<Value>(pending: Promise<Result<Value>>): Promise<Value> {
  const result = await pending.catch(() => {
    throw new Error(UNANSWERED.message);
  });
  if (result.ok) return result.value;
  throw new Error(result.error.message);
}

/**
 * Commands go by server action. A tab runs those one at a time, and their ids change with a deploy, so while one is
 * stuck or has failed, the same key goes through the HTTP route.
 */
export function httpTransport(pass: Pass, { now, after, fetch }: Surroundings, action?: CommandAction): Transport {
  let actionBusy = false;

  function quickly<Value>(path: string, call: Call = {}): Promise<Result<Value>> {
    const limit = new AbortController();
    const callOff = after(TIMEOUT_MS, () => limit.abort());
    return callApi<Value>(pass, path, { ...call, signal: limit.signal }, fetch).finally(callOff);
  }

  function byRoute(command: Command, key: string, { epoch }: ScreenPosition): Promise<Result<ActionReply>> {
    const headers = { "content-type": "application/json", "idempotency-key": key, [EPOCH_HEADER]: String(epoch) };
    return quickly("/commands", { method: "POST", headers, body: JSON.stringify(command) });
  }

  return {
    snapshot: () => quickly(""),
    log: (from) => quickly("/log", { query: { after: from } }),
    pulse: () => quickly("/pulse"),
    discard: (key) => quickly("/discard", { method: "POST", body: JSON.stringify({ key }) }),
    send(command, key, held) {
      if (actionBusy || !action || !("seat" in pass)) return byRoute(command, key, held);
      actionBusy = true;
      const sentAt = now();
      return new Promise<Result<ActionReply>>((resolve, reject) => {
        const callOff = after(ACTION_TIMEOUT_MS, reject);
        action(pass.campaignId, pass.seat, command, key, held)
          .finally(() => {
            callOff();
            actionBusy = false;
          })
          .then(resolve, reject);
      }).catch(() => {
        // The phone slept meanwhile. Whether the tap is still wanted is the outbox's question.
        if (now() - sentAt > TIMEOUT_MS) throw new Error("The server did not answer.");
        return byRoute(command, key, held);
      });
    },
  };
}
