import { createHash } from "node:crypto";
import { cpSync, existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { handToApp } from "../../cli/host";
import { openBackend } from "../../supabase/local/backend";
import { dataFolder } from "../../supabase/local/database/folder";
import type { Backups } from "../../supabase/local/database/upkeep";
import { lockFile } from "../../supabase/local/file-lock";
import { serveOnLoopback } from "../../supabase/local/loopback";
import { readMigrations } from "../../supabase/local/migrate";
import { PACKAGE_ROOT } from "../../supabase/local/package-root";

export interface TestBackend {
  /** Serves both `/rest/v1/rpc` and `/realtime/v1/websocket`. */
  url: string;
  publishableKey: string;
  secretKey: string;
  /** Runs one statement as the superuser and gives its rows. */
  sql<Row = Record<string, unknown>>(text: string, params?: unknown[]): Promise<Row[]>;
  backups?: Backups;
  close(): Promise<void>;
}

/** Starts the database and relay in this process, and points the app's code at them as the launcher does. */
export async function startBackend(options: { databaseUrl?: string; dataDir?: string } = {}): Promise<TestBackend> {
  const { databaseUrl } = options;
  const temporary = databaseUrl || options.dataDir ? undefined : await freshDataDir();
  const backend = await openBackend(
    databaseUrl
      ? { kind: "postgres", url: databaseUrl }
      : { kind: "embedded", dataDir: options.dataDir ?? (temporary as string) },
  );
  const loopback = await serveOnLoopback(backend);
  const project = { url: loopback.url, publishableKey: backend.publishableKey, secretKey: backend.secretKey };
  handToApp(project, {
    fetch: backend.fetch,
    relay: true,
    lanOrigin: () => null,
    backupWarning: backend.backups?.warning,
  });
  return {
    ...project,
    sql: backend.database.sql,
    backups: backend.backups,
    async close() {
      await loopback.close();
      await backend.close();
      if (temporary) await rm(temporary, { recursive: true, force: true });
    },
  };
}

/** A temporary data folder with an empty, migrated database. Copying one is far quicker than creating one. */
export async function freshDataDir(): Promise<string> {
  const dataDir = await mkdtemp(join(tmpdir(), "incarnum-test-"));
  // The asynchronous form takes five times the work.
  cpSync(dataFolder(await template()).database, dataFolder(dataDir).database, { recursive: true });
  return dataDir;
}

async function template(): Promise<string> {
  const { devDependencies } = JSON.parse(await readFile(join(PACKAGE_ROOT, "package.json"), "utf8"));
  const shim = await readFile(join(PACKAGE_ROOT, "supabase/local/shim.sql"), "utf8");
  const inputs = JSON.stringify([devDependencies["@electric-sql/pglite"], shim, await readMigrations()]);
  const cache = join(PACKAGE_ROOT, "node_modules", ".cache", "incarnum");
  const path = join(cache, createHash("sha256").update(inputs).digest("hex").slice(0, 16));
  await mkdir(cache, { recursive: true });
  const release = await lockFile(`${path}.lock`, Number.POSITIVE_INFINITY);
  try {
    if (!existsSync(path)) {
      await (await openBackend({ kind: "embedded", dataDir: `${path}.new` })).close();
      await rename(`${path}.new`, path);
    }
    return path;
  } finally {
    release?.();
  }
}
