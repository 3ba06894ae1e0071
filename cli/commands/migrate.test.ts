import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readMigrations } from "../../supabase/local/migrate";
import { freshDatabase, hasPostgres } from "../../test/support/postgres";
import { migrateProject } from "../hosting/migrate-project";
import { migrateAfterBuild } from "./migrate";

/** As on Supabase, the role that migrates is no superuser, and does not own `realtime.messages`. */
async function project() {
  const database = await freshDatabase();
  const owner = new pg.Client(database.url);
  await owner.connect();
  const url = new URL(database.url);
  url.username = `builder_${randomBytes(6).toString("hex")}`;
  await owner.query(`${readFileSync("supabase/local/shim.sql", "utf8")};
    create role ${url.username} login password ${pg.escapeLiteral(decodeURIComponent(url.password))};
    grant create on database ${url.pathname.slice(1)} to ${url.username};
    grant all on schema public, realtime to ${url.username} with grant option`);
  onTestFinished(async () => {
    await owner.query(`drop owned by ${url.username} cascade; drop role ${url.username}`).finally(() => owner.end());
    await database.drop();
  });
  const column = async (text) => (await owner.query({ text, rowMode: "array" })).rows.flat();
  const tables = () => column("select tablename from pg_tables where schemaname = 'public'");
  return { url: url.href, column, tables };
}

async function build(env) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await migrateAfterBuild(env);
  const said = log.mock.calls.join("\n");
  log.mockRestore();
  return said;
}

describe.skipIf(!hasPostgres)("a build on Vercel", () => {
  test("migrates only for production, and survives a refused Realtime policy", async () => {
    const { url, column, tables } = await project();
    await build({ POSTGRES_URL: url });
    await build({ POSTGRES_URL: url, VERCEL_ENV: "preview" });
    expect(await build({ VERCEL_ENV: "production" })).toContain("POSTGRES_URL is not set");
    expect(await tables()).toEqual([]);

    const production = { POSTGRES_URL: url, VERCEL_ENV: "production" };
    const said = await build(production);
    expect(said).toContain("must be owner of table messages");
    expect(await tables()).toContain("ledger");
    await column(/^create policy[^;]+;/m.exec(said)[0]);
    expect(await build(production)).toBe("The database is up to date.");
  });

  test("that races others applies each migration once", async () => {
    const { url, column } = await project();
    const migrations = await readMigrations();
    const runs = await Promise.all([1, 2, 3].map(() => migrateProject({ connectionString: url }, migrations)));
    expect(runs.map(({ applied }) => applied.length).sort()).toEqual([0, 0, migrations.length]);
    expect(await column("select version from supabase_migrations.schema_migrations order by 1")).toEqual(
      migrations.map(({ version }) => version),
    );
    // A redeployed older release finds nothing to do.
    expect((await migrateProject({ connectionString: url }, migrations.slice(0, 3))).applied).toEqual([]);
  });

  test("whose migration fails changes nothing", async () => {
    const { url, tables } = await project();
    const migrations = [...(await readMigrations()), { version: "9", name: "bad", sql: "select 1/0" }];
    await expect(migrateProject({ connectionString: url }, migrations)).rejects.toThrow(
      "9_bad failed, and nothing was changed",
    );
    expect(await tables()).toEqual([]);
  });
});
