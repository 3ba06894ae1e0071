import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Backend, openBackend } from "../../supabase/local/backend";
import { type Loopback, serveOnLoopback } from "../../supabase/local/loopback";
import { readMigrations } from "../../supabase/local/migrate";
import { clientFor, commit, openCampaign } from "../../supabase/local/testing/calls";
import { freshDataDir } from "../../test/support/backend";
import { examine } from "./examine";
import { createdBy } from "./schema";

let dataDir: string;
let backend: Backend;
let loopback: Loopback;
beforeAll(async () => {
  dataDir = await freshDataDir();
  backend = await openBackend({ kind: "embedded", dataDir });
  loopback = await serveOnLoopback(backend);
});
afterAll(async () => {
  await loopback.close();
  await backend.close();
  rmSync(dataDir, { recursive: true });
});

async function faults(project = {}, options = {}) {
  const found = [];
  const findings = examine(
    { ...backend, url: loopback.url, ...project },
    { isPrivate: true, patienceMs: 30_000, ...options },
  );
  for await (const finding of findings) found.push(...finding.faults);
  return found;
}
const fault = (seen, fix) => ({ fault: expect.stringMatching(seen), fix: expect.stringMatching(fix) });

async function sabotage(harm, repair) {
  await backend.database.script(harm);
  onTestFinished(() => backend.database.script(repair));
}

async function impostor(status, body) {
  const server = createServer((_, response) => response.writeHead(status).end(body));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test.each([true, false])("a sound project passes and keeps no trace (private: %s)", async (isPrivate) => {
  expect(await faults({}, { isPrivate })).toEqual([]);
  expect(await backend.database.sql("select from public.campaigns")).toEqual([]);
});

test.each([
  ["grant select on public.records to anon", /grant on table public.records/],
  ["grant execute on function public.commit_change to public", /grant on function public.commit_change/],
  ["alter table public.ledger disable row level security", /Row security is off/],
  ["revoke execute on function public.find_code from service_role", /server lacks/],
  [`create policy "say ""anything""" on realtime.messages for insert with check (true)`, /send broadcasts/],
])("after %s, the fix that it prints works", async (harm, seen) => {
  await backend.database.script(harm);
  const found = await faults();
  expect(found).toEqual([fault(seen, /;$/)]);
  await backend.database.script(found[0].fix);
  expect(await faults()).toEqual([]);
});

test("wrong keys", async () => {
  expect(await faults({ secretKey: "wrong" })).toEqual([fault(/401/, /SUPABASE_SECRET_KEY/)]);
  expect(await faults({ publishableKey: "wrong" })).toEqual([fault(/Could not join/, /SUPABASE_PUBLISHABLE_KEY/)]);
  expect(await faults({ publishableKey: backend.secretKey })).toContainEqual(fault(/called commit_change/, /secret/));
});

test("a project that is paused, empty, or something else", async () => {
  expect(await faults({ url: await impostor(540, "Project paused") })).toEqual([fault(/540/, /Resume/)]);
  expect(await faults({ url: await impostor(404, '{"code":"PGRST202"}') })).toEqual([
    fault(/missing/, /migrate.*db push --remote/),
  ]);
  expect(await faults({ url: await impostor(200, "<html>") })).toEqual([fault(/html/, /SUPABASE_URL/)]);
  expect(await faults({ url: await impostor(200, "{}") })).toEqual([fault(/200/, /SUPABASE_URL/)]);
});

test("a migration that is not applied", async () => {
  const change = (to) => `update supabase_migrations.schema_migrations set version = ${to} where name = 'functions'`;
  await sabotage(change("'0' || version"), change("substr(version, 2)"));
  expect(await faults()).toEqual([fault(/Not applied: \d+_functions/, /migrate.*db push --remote/)]);
});

test("no policy for listening", async () => {
  await sabotage(
    "create policy shut on realtime.messages as restrictive for select using (false)",
    "drop policy shut on realtime.messages",
  );
  expect(await faults()).toEqual([fault(/Unauthorized/, /INCARNUM_REALTIME=public/)]);
  expect(await faults({}, { isPrivate: false })).toEqual([]);
});

test("the policy that it offers to paste is the one that was missing", async () => {
  const [{ name }] = await backend.database.sql(
    "select policyname as name from pg_policies where tablename = 'messages'",
  );
  await backend.database.script(`drop policy "${name}" on realtime.messages`);
  const [{ fix }] = await faults();
  await backend.database.script(/^create policy[^;]+;/m.exec(fix)[0]);
  expect(await faults()).toEqual([]);
});

test("a campaign with a hole in its log", async () => {
  const server = clientFor(loopback.url, backend.secretKey);
  const id = await openCampaign(server);
  for (const version of [1, 2, 3]) await commit(server, id, version);
  await sabotage(
    `insert into public.records values ('${id}', 'table', '', '{"name": "The Fell"}');
    delete from public.ledger where version = 2`,
    "delete from public.campaigns",
  );
  expect(await faults()).toEqual([fault(/"The Fell" is damaged: its log has 2 of 3 entries/, /Bring back a copy/)]);
});

test("it knows every table and function that the migrations make", async () => {
  const migrations = await readMigrations();
  const made = await backend.database.sql(`
    select relname as name from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'
    union all select proname from pg_proc where pronamespace = 'public'::regnamespace`);
  const known = [...createdBy(migrations, "table"), ...createdBy(migrations, "function")];
  expect(known.sort()).toEqual(made.map(({ name }) => name).sort());
});

test("every function that the migrations leave has a caller", async () => {
  const source = ["lib/server", "cli", "supabase/local"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(".ts") && !/\.test\.|testing/.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join();
  const unusedInSql = await backend.database.sql(`
    select proname as name from pg_proc f where pronamespace = 'public'::regnamespace
      and not exists (select from pg_trigger where tgfoid = f.oid)
      and not exists (select from pg_proc where prosrc like '%public.' || f.proname || '(%')`);
  expect(unusedInSql.length).toBeGreaterThan(10);
  expect(unusedInSql.filter(({ name }) => !source.includes(`"${name}"`) && !source.includes(`${name}(`))).toEqual([]);
});

test("a send that fails aloud", async () => {
  await sabotage("revoke usage on schema realtime from service_role", "grant usage on schema realtime to service_role");
  expect(await faults()).toEqual([fault(/commit failed: permission denied/, /grant/)]);
  expect(await backend.database.sql("select from public.campaigns where whole")).toEqual([]);
});

test("a send that fails in silence", async () => {
  await sabotage("unlisten realtime", "listen realtime");
  expect(await faults({}, { patienceMs: 1000 })).toEqual([fault(/never arrived/, /Postgres logs/)]);
});
