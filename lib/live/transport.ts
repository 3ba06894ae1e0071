import type { Command } from "@/lib/campaign/schema/commands";
import type { LogPage, Pulse, Reply, Result, SeatKind, Snapshot } from "@/lib/protocol/wire";

/** How a screen reaches the server. A promise rejects when no answer came, so nobody knows what happened. */
export interface Transport {
  snapshot(): Promise<Result<Snapshot>>;
  log(after: number): Promise<Result<LogPage>>;
  pulse(): Promise<Result<Pulse>>;
  send(command: Command, key: string): Promise<Result<Reply>>;
}

/** A seated browser shows its cookie. The board shows its code. */
export type Pass = { campaignId: string } & ({ seat: SeatKind } | { boardCode: string });

export type CommandAction = (
  campaignId: string,
  seat: SeatKind,
  command: Command,
  key: string,
) => Promise<Result<Reply>>;

const TIMEOUT_MS = 8000;
const ACTION_TIMEOUT_MS = 3000;

export function apiUrl(pass: Pass, path: string, query: Record<string, string | number> = {}): string {
  const params = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  if ("seat" in pass) params.set("seat", pass.seat);
  return `/api/v1/campaigns/${pass.campaignId}${path}?${params}`;
}

export async function fetchResult<Value>(url: string, init: RequestInit = {}): Promise<Result<Value>> {
  const response = await fetch(url, init);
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
  { query, ...init }: RequestInit & { query?: Record<string, string | number> } = {},
): Promise<Result<Value>> {
  const headers = new Headers(init.headers);
  if ("boardCode" in pass) headers.set("authorization", `Bearer ${pass.boardCode}`);
  return fetchResult(apiUrl(pass, path, query), { ...init, headers });
}

/** For queries and mutations, which expect a refusal to be thrown. */
export async function unwrap<Value>(pending: Promise<Result<Value>>): Promise<Value> {
  const result = await pending.catch(() => {
    throw new Error("The server did not answer. Check the Wi-Fi and try again.");
  });
  if (result.ok) return result.value;
  throw new Error(result.error.message);
}

/**
 * Commands go by server action. A tab runs those one at a time, and their ids change with a deploy, so while one is
 * stuck or has failed, the same key goes through the HTTP route.
 */
export function httpTransport(pass: Pass, action: CommandAction): Transport {
  const quick = (): RequestInit => ({ signal: AbortSignal.timeout(TIMEOUT_MS) });
  let actionBusy = false;

  function byRoute(command: Command, key: string): Promise<Result<Reply>> {
    const headers = { "content-type": "application/json", "idempotency-key": key };
    return callApi(pass, "/commands", { ...quick(), method: "POST", headers, body: JSON.stringify(command) });
  }

  return {
    snapshot: () => callApi(pass, "", quick()),
    log: (after) => callApi(pass, "/log", { ...quick(), query: { after } }),
    pulse: () => callApi(pass, "/pulse", quick()),
    send(command, key) {
      if (actionBusy || !("seat" in pass)) return byRoute(command, key);
      actionBusy = true;
      const sentAt = Date.now();
      return new Promise<Result<Reply>>((resolve, reject) => {
        const timer = setTimeout(reject, ACTION_TIMEOUT_MS);
        action(pass.campaignId, pass.seat, command, key)
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            actionBusy = false;
          });
      }).catch(() => {
        // The phone slept meanwhile. Whether the action is still wanted is the outbox's question.
        if (Date.now() - sentAt > TIMEOUT_MS) throw new Error("The server did not answer.");
        return byRoute(command, key);
      });
    },
  };
}
