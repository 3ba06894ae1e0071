import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createGateway } from "../../supabase/local/gateway";
import { readMigrations } from "../../supabase/local/migrate";
import { api } from "../../test/support/app";
import { freshDatabase, hasPostgres } from "../../test/support/postgres";
import { freePort } from "../../test/support/server";
import { handToApp } from "../host";
import { projectConnection } from "./connection";
import { migrateProject } from "./migrate-project";

/** Where Debian's package puts it. */
const PGBOUNCER = "/usr/sbin/pgbouncer";

/** Like Supabase's pooler, it signs its own certificate, and each transaction may get another session. */
async function startPooler(databaseUrl: string) {
  const { hostname, port: serverPort, pathname, username, password } = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), "incarnum-pooler-"));
  const [key, certificate, settings] = ["key.pem", "certificate.pem", "pgbouncer.ini"].map((name) =>
    join(folder, name),
  );
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=pooler -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "ignore" });
  const port = await freePort();
  const login = `user=${username} ${password && `password=${decodeURIComponent(password)}`}`;
  writeFileSync(
    settings,
    `[databases]
    project = host=${hostname} port=${serverPort || 5432} dbname=${pathname.slice(1)} ${login}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_type = any
    pool_mode = transaction
    default_pool_size = 3
    server_round_robin = 1
    server_reset_query_always = 1
    client_tls_sslmode = require
    client_tls_key_file = ${key}
    client_tls_cert_file = ${certificate}\n`,
  );
  // PgBouncer refuses to run as root.
  const asRoot = process.getuid?.() === 0;
  if (asRoot) for (const path of [folder, key]) chmodSync(path, 0o755);
  const child = spawn(PGBOUNCER, [...(asRoot ? ["--user", "nobody"] : []), settings]);
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await vi.waitFor(() => expect(log).toContain("process up"), { timeout: 30_000 });
  return {
    url: `postgres://postgres@127.0.0.1:${port}/project?sslmode=require`,
    certificate,
    async stop() {
      child.kill("SIGKILL");
      await once(child, "close");
      rmSync(folder, { recursive: true });
    },
  };
}

/** Calls a function as PostgREST does behind a pooler: the role and the statement last for one transaction. */
function dataApiOver(pool: pg.Pool) {
  return {
    sql: async (text) => (await pool.query(text)).rows,
    async call({ text }, argument) {
      const client = await pool.connect();
      try {
        await client.query("begin; set local role service_role");
        return (await client.query({ text, values: [argument], rowMode: "array" })).rows[0]?.[0] ?? null;
      } finally {
        await client.query("commit").finally(() => client.release());
      }
    },
  };
}

describe.skipIf(!hasPostgres || !existsSync(PGBOUNCER))("through PgBouncer in transaction mode", () => {
  let pooler: Awaited<ReturnType<typeof startPooler>>;
  beforeAll(async () => {
    const database = await freshDatabase();
    const owner = new pg.Client(database.url);
    await owner.connect();
    await owner.query(readFileSync("supabase/local/shim.sql", "utf8")).finally(() => owner.end());
    pooler = await startPooler(database.url);
    return () => pooler.stop().then(database.drop);
  });

  test("a certificate from no known root, or for another name, stops the migration", async () => {
    const otherName = `${pooler.url.replace("127.0.0.1", "localhost")}&sslrootcert=${pooler.certificate}`;
    for (const POSTGRES_URL of [pooler.url, otherName]) {
      await expect(migrateProject(projectConnection({ POSTGRES_URL }), [])).rejects.toThrow(
        /could not be verified, so the password was not sent.*sslrootcert/,
      );
    }
  });

  test("racing builds migrate once, and a party then casts at the same moment", async () => {
    const connection = projectConnection({ POSTGRES_URL: `${pooler.url}&sslrootcert=${pooler.certificate}` });
    const migrations = await readMigrations();
    const runs = await Promise.all([1, 2, 3].map(() => migrateProject(connection, migrations)));
    expect(runs.map(({ applied }) => applied.length).sort()).toEqual([0, 0, migrations.length]);

    const pool = new pg.Pool(connection).on("error", () => {});
    onTestFinished(() => pool.end());
    const project = { url: "http://127.0.0.1:1", secretKey: "sb_secret_test", publishableKey: "sb_publishable_test" };
    handToApp(project, { fetch: await createGateway(dataApiOver(pool), project.secretKey), lanOrigin: () => null });
    vi.stubEnv("INCARNUM_OPEN", "1");
    const dm = await api.create();
    const party = await Promise.all(["Wren", "Brak", "Vex"].map((name) => dm.add({ name })));
    await Promise.all(
      party.map((characterId) => dm.play({ type: "cast", characterId, level: 3, faces: [2, 4, 5, 6] })),
    );
    const { characters, ledger } = await dm.get("GET /export");
    expect([characters.map(({ incarnum }) => incarnum), ledger.length]).toEqual([[85, 85, 85], 6]);
  });
});
