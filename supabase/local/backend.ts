import { LRUCache } from "lru-cache";
import type { Database } from "./database/database";
import { openEmbedded } from "./database/embedded";
import { dataFolder } from "./database/folder";
import { openPostgres } from "./database/postgres";
import { createGateway } from "./gateway";
import { type Keys, keysInDatabase, keysInFile } from "./keys";
import { migrate, readMigrations } from "./migrate";
import { broadcastReader } from "./relay/notifications";
import { createRelay, type Relay } from "./relay/relay";

export type Storage = { kind: "embedded"; dataDir: string } | { kind: "postgres"; url: string };

/** What stands in for a Supabase project. */
export interface Backend extends Keys {
  database: Database;
  fetch: typeof fetch;
  relay: Relay;
  close(): Promise<void>;
}

export async function openBackend(storage: Storage): Promise<Backend> {
  const { database, keys, backUp } = await openStorage(storage);
  try {
    const migrations = await readMigrations();
    const { publishableKey, secretKey } = await database.exclusively(async () => {
      await migrate(database, migrations, backUp);
      return keys();
    });
    const gateway = await createGateway(database, secretKey);
    const relay = createRelay({ publishableKey, mayListen: listeningPolicy(database) });
    await database.listen({ notified: broadcastReader(relay.broadcast), resumed: relay.announceReady });
    async function close(): Promise<void> {
      relay.close();
      await database.close();
    }
    return { publishableKey, secretKey, database, fetch: gateway, relay, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}

interface OpenStorage {
  database: Database;
  keys(): Promise<Keys>;
  backUp?(): Promise<string>;
}

async function openStorage(storage: Storage): Promise<OpenStorage> {
  if (storage.kind === "postgres") {
    const database = await openPostgres(storage.url);
    return { database, keys: () => keysInDatabase(database) };
  }
  const folder = dataFolder(storage.dataDir);
  const database = await openEmbedded(folder);
  return { database, keys: () => keysInFile(folder.keys), backUp: database.backUp };
}

/** Asks the migrations' own policy. A crowd arriving on one topic shares one question. */
function listeningPolicy(database: Database): (topic: string) => Promise<boolean> {
  const verdicts = new LRUCache<string, boolean>({
    max: 1000,
    ttl: 10_000,
    ignoreFetchAbort: true,
    fetchMethod: async (topic) => (await database.sql("select where realtime.may_listen($1)", [topic])).length > 0,
  });
  return (topic) => verdicts.forceFetch(topic);
}
