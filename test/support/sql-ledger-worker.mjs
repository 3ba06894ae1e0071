import { readdirSync, readFileSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";

const { port, answered } = workerData;
const supabase = new URL("../../supabase/", import.meta.url);
const migrations = readdirSync(new URL("migrations", supabase)).map((name) => `migrations/${name}`);

const database = new PGlite();
const ready = database.exec(
  ["local/shim.sql", ...migrations.sort()].map((path) => readFileSync(new URL(path, supabase), "utf8")).join("\n"),
);

port.on("message", async ({ sql, params }) => {
  try {
    await ready;
    port.postMessage({ value: (await database.query(sql, params)).rows[0]?.value });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});
