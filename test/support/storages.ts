import { rm } from "node:fs/promises";
import { freshDataDir } from "./backend";
import { freshDatabase, hasPostgres } from "./postgres";

export interface Storage {
  /** For `startBackend`. What is written there outlasts the backend. */
  place: { dataDir: string } | { databaseUrl: string };
  remove(): Promise<void>;
}

async function pglite(): Promise<Storage> {
  const dataDir = await freshDataDir();
  return { place: { dataDir }, remove: () => rm(dataDir, { recursive: true, force: true }) };
}

async function postgres(): Promise<Storage> {
  const { url, drop } = await freshDatabase();
  return { place: { databaseUrl: url }, remove: drop };
}

export const STORAGES = hasPostgres ? { PGlite: pglite, Postgres: postgres } : { PGlite: pglite };

/** For tests that make thousands of commits. */
export const quickestStorage = hasPostgres ? postgres : pglite;
