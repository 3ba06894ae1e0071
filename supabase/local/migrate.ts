import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import type { Superuser } from "./database/database";
import { PACKAGE_ROOT } from "./package-root";
import { messageOf, Problem } from "./problem";

export interface Migration {
  version: string;
  name: string;
  sql: string;
}

/** The table that the Supabase CLI keeps, so that either can carry on from the other. */
export const HISTORY = `
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations (
    version text primary key, statements text[], name text
  )`;

export async function readMigrations(): Promise<Migration[]> {
  const directory = join(PACKAGE_ROOT, "supabase", "migrations");
  const migrations: Migration[] = [];
  for (const file of (await readdir(directory)).sort()) {
    const [, version, name] = /^(\d+)_(.*)\.sql$/.exec(file) ?? [];
    if (version && name) migrations.push({ version, name, sql: await readFile(join(directory, file), "utf8") });
  }
  return migrations;
}

/** Installs the shim and applies what is pending. `beforeUpgrade` runs first if that will change an older schema. */
export async function migrate(
  database: Superuser,
  migrations: Migration[],
  beforeUpgrade?: () => Promise<unknown>,
): Promise<void> {
  const applied = await appliedVersions(database);
  const unknown = applied.find((version) => !migrations.some((migration) => migration.version === version));
  if (unknown) {
    throw new Problem(
      `This database was last used by a newer release of Incarnum (it has migration ${unknown}). Upgrade to open it.`,
    );
  }
  const pending = migrations.filter(({ version }) => !applied.includes(version));
  if (applied.length > 0 && pending.length > 0) await beforeUpgrade?.();

  const shim = await readFile(new URL("./shim.sql", import.meta.url), "utf8");
  await apply(database, "Setting up the database", `${shim};\n${HISTORY}`);
  for (const migration of pending) {
    await apply(
      database,
      `Migration ${migration.version}_${migration.name}`,
      `${migration.sql}\n;${record(migration)}`,
    );
  }
}

/** The statement that enters a migration in the history. */
export function record({ version, name, sql }: Migration): string {
  const [quotedVersion, quotedSql, quotedName] = [version, sql, name].map(pg.escapeLiteral);
  return `insert into supabase_migrations.schema_migrations (version, statements, name)
    values (${quotedVersion}, array[${quotedSql}], ${quotedName})`;
}

async function appliedVersions(database: Superuser): Promise<string[]> {
  const history = await database.sql("select where to_regclass('supabase_migrations.schema_migrations') is not null");
  if (history.length === 0) return [];
  const rows = await database.sql<{ version: string }>("select version from supabase_migrations.schema_migrations");
  return rows.map(({ version }) => version);
}

async function apply(database: Superuser, step: string, sql: string): Promise<void> {
  await database.script(sql).catch((error: unknown) => {
    throw new Problem(`${step} failed and was rolled back: ${messageOf(error)}`);
  });
}
