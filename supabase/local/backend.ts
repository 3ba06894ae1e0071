import { LRUCache } from "lru-cache";
import type { Database } from "./database/database";
import { saysDiskIsFull } from "./database/disk";
import { openEmbedded } from "./database/embedded";
import { dataFolder } from "./database/folder";
import { openPostgres } from "./database/postgres";
import type { Backups } from "./database/upkeep";
import { createGateway } from "./gateway";
import { type Keys, keysInDatabase, keysInFile } from "./keys";
import { migrate, readMigrations } from "./migrate";
import { messageOf, Problem } from "./problem";
import { broadcastReader } from "./relay/notifications";
import { createRelay, type Relay } from "./relay/relay";

export type Storage = { kind: "embedded"; dataDir: string } | { kind: "postgres"; url: string };

/** What stands in for a Supabase project. */
export interface Backend extends Keys {
  database: Database;
  fetch: typeof fetch;
  relay: Relay;
  /** Only the embedded database has them. */
  backups?: Backups;
  close(): Promise<void>;
}

export async function openBackend(storage: Storage): Promise<Backend> {
  const { database, keys, backups } = await openStorage(storage);
  try {
    const migrations = await readMigrations();
    const { publishableKey, secretKey } = await database.exclusively(async () => {
      await migrate(database, migrations, backups && (() => backUpBeforeUpgrade(backups)));
      return keys();
    });
    backups?.begin();
    const gateway = await createGateway(database, secretKey);
    const relay = createRelay({ publishableKey, mayListen: listeningPolicy(database) });
    await database.listen({ notified: broadcastReader(relay.broadcast), resumed: relay.dropSockets });
    async function close(): Promise<void> {
      relay.close();
      await database.close();
    }
    return { publishableKey, secretKey, database, fetch: gateway, relay, backups, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}

interface OpenStorage {
  database: Database;
  keys(): Promise<Keys>;
  backups?: Backups;
}

async function openStorage(storage: Storage): Promise<OpenStorage> {
  if (storage.kind === "postgres") {
    const database = await openPostgres(storage.url);
    return { database, keys: () => keysInDatabase(database) };
  }
  const folder = dataFolder(storage.dataDir);
  const database = await openEmbedded(folder);
  return { database, keys: () => keysInFile(folder.keys), backups: database.backups };
}

async function backUpBeforeUpgrade(backups: Backups): Promise<void> {
  console.error("Backing up the database before upgrading it…");
  await backups.takeBeforeUpgrade().catch((error: unknown) => {
    const cause = saysDiskIsFull(messageOf(error)) ? "The disk has no room for it. Free some space." : messageOf(error);
    throw new Problem(`The backup before the upgrade failed, so nothing was changed. ${cause}`);
  });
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
