import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { threadId, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";

const { port, answered } = workerData;
const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

/** An empty cluster takes seconds to make and much less to load, so it is kept between runs. */
async function emptyDatabase() {
  const folder = join(tmpdir(), "incarnum-tests");
  const kept = join(folder, `empty-${JSON.parse(read("package.json")).devDependencies["@electric-sql/pglite"]}.tar`);
  if (existsSync(kept)) return PGlite.create({ loadDataDir: new Blob([readFileSync(kept)]) });
  const database = await PGlite.create();
  const partial = `${kept}.${process.pid}.${threadId}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(partial, Buffer.from(await (await database.dumpDataDir("none")).arrayBuffer()));
  renameSync(partial, kept);
  return database;
}

const ready = emptyDatabase().then(async (database) => {
  const migrations = readdirSync(new URL("supabase/migrations", root)).map((name) => `supabase/migrations/${name}`);
  await database.exec(["supabase/local/shim.sql", ...migrations.sort()].map(read).join("\n"));
  return database;
});

port.on("message", async ({ sql, params }) => {
  try {
    port.postMessage({ value: (await (await ready).query(sql, params)).rows[0]?.value });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
