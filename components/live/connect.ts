import { notifyManager, QueryClient } from "@tanstack/react-query";
import { sendCommand } from "@/app/actions";
import { Outbox, type Outgoing } from "@/lib/live/outbox";
import { type Store, Sync, type SyncState } from "@/lib/live/sync";
import { httpTransport, type Pass } from "@/lib/live/transport";
import type { Opening } from "@/lib/protocol/screens";

// The default is a timer, which a background tab holds back for a second.
notifyManager.setScheduler(queueMicrotask);

export interface Connection {
  client: QueryClient;
  sync: Sync;
  outbox: Outbox;
  state: Store<SyncState>;
}

export const STATE_KEY = ["state"];
export const OUTBOX_KEY = ["outbox"];

function storeIn<Value>(client: QueryClient, key: string[], first: Value): Store<Value> {
  client.setQueryDefaults(key, { gcTime: Number.POSITIVE_INFINITY });
  client.setQueryData(key, first);
  return { get: () => client.getQueryData(key) as Value, set: (value) => client.setQueryData(key, value) };
}

/** Joins the sync code to a browser: its clock, its network and a query cache. */
export function connect(pass: Pass, { version, view, entries }: Opening): Connection {
  // A LAN with no internet counts as offline to some browsers, so their word is not taken for it.
  const always = { networkMode: "always", retry: false } as const;
  const client = new QueryClient({
    defaultOptions: { queries: { ...always, refetchOnWindowFocus: false }, mutations: always },
  });
  const state = storeIn<SyncState>(client, STATE_KEY, {
    version,
    view,
    entries,
    logTo: version,
    reach: "ok",
    online: [],
  });
  const transport = httpTransport(pass, sendCommand);
  const sync = new Sync(state, transport);
  const surroundings = {
    now: Date.now,
    sleep: (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms)),
    // Plain http has no crypto.randomUUID.
    newKey: () => crypto.getRandomValues(new Uint32Array(4)).join("-"),
  };
  const outbox = new Outbox(storeIn<Outgoing[]>(client, OUTBOX_KEY, []), transport, surroundings, (reply) =>
    sync.take(reply),
  );
  return { client, sync, outbox, state };
}
