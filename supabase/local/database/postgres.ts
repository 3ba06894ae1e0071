import pg from "pg";
import { messageOf, Problem } from "../problem";
import type { Database, Listener } from "./database";

const POOL_SIZE = 10;
const RECONNECT_MS = 500;
/** The app gives up on a call much sooner, and goes on with another connection. This gives the silent one's place back. */
const CALL_TIMEOUT_MS = 180_000;
const QUERY_TIMEOUT_MS = 10_000;
const PROBE_MS = 15_000;
/** The longest that a commit's answer waits for its broadcast, which may never come. */
const BROADCAST_WAIT_MS = 2;
/** Any number will do, so long as every instance uses the same one. */
export const SETUP_LOCK = 0x696e6361;

export async function openPostgres(url: string): Promise<Database> {
  const connection: pg.ClientConfig = { connectionString: url, connectionTimeoutMillis: 10_000, keepAlive: true };
  const owner = new pg.Pool({ ...connection, max: 3 });
  const service = new pg.Pool({
    ...connection,
    max: POOL_SIZE,
    // The pool drops a connection whose query has failed.
    query_timeout: CALL_TIMEOUT_MS,
    // A connection keeps its prepared statements and plans, so it is worth keeping.
    idleTimeoutMillis: 0,
    onConnect: (client) => client.query("set role service_role"),
  });
  // A pool drops an idle connection that fails, and the next query opens another.
  for (const pool of [owner, service]) pool.on("error", () => {});

  try {
    await owner.query("select");
  } catch (error) {
    throw new Problem(`Cannot reach the Postgres server in INCARNUM_DATABASE_URL: ${messageOf(error)}`);
  }

  let stopListening: (() => Promise<void>) | undefined;
  let heard: () => void;
  const expectBroadcast = (): Promise<void> =>
    new Promise((resolve) => {
      heard = resolve;
    });
  let nextBroadcast = expectBroadcast();

  return {
    async sql<Row>(text: string, values?: unknown[]) {
      const query = { text, values, query_timeout: QUERY_TIMEOUT_MS };
      return (await owner.query(query)).rows as Row[];
    },
    async script(text) {
      await owner.query(text);
    },
    async call({ name, text }, argument) {
      const broadcast = nextBroadcast;
      const { rows } = await service.query<[string | null]>({ name, text, values: [argument], rowMode: "array" });
      // The broadcast comes a moment later, on another connection. Every screen would wait while one reply was written.
      if (name === "commit_change") await atMost(BROADCAST_WAIT_MS, broadcast);
      return rows[0]?.[0] ?? null;
    },
    async exclusively(work) {
      const holder = await owner.connect();
      try {
        await holder.query("select pg_advisory_lock($1)", [SETUP_LOCK]);
        return await work();
      } finally {
        // Ending the connection frees the lock.
        holder.release(true);
      }
    },
    async listen(listener) {
      function notified(payload: string): void {
        listener.notified(payload);
        heard();
        nextBroadcast = expectBroadcast();
      }
      stopListening = await keepListening(connection, { ...listener, notified });
    },
    async close() {
      await Promise.all([stopListening?.(), owner.end(), service.end()]);
    },
  };
}

async function atMost(ms: number, awaited: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([awaited, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
  clearTimeout(timer);
}

async function keepListening(connection: pg.ClientConfig, listener: Listener): Promise<() => Promise<void>> {
  let client: pg.Client;
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;

  async function connect(): Promise<void> {
    const attempt = new pg.Client({ ...connection, application_name: "incarnum relay", query_timeout: PROBE_MS });
    client = attempt;
    attempt.on("notification", ({ payload = "" }) => listener.notified(payload));
    attempt.on("error", () => attempt.end());
    attempt.once("end", () => {
      clearTimeout(timer);
      if (!stopped) timer = setTimeout(() => connect().then(listener.resumed, () => client.end()), RECONNECT_MS);
    });
    await attempt.connect();
    await attempt.query("listen realtime");
    // A connection that only listens would never notice that the network had gone.
    if (!stopped) timer = setInterval(() => attempt.query("select").catch(() => attempt.end()), PROBE_MS);
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(timer);
    await client.end();
  };
}
