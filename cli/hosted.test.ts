import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "@supabase/lite";
import { createPgliteConnection } from "@supabase/lite/pglite";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { PROJECT_VARIABLES } from "../lib/server/project";
import { serveOnLoopback } from "../supabase/local/loopback";
import { HISTORY, readMigrations, record } from "../supabase/local/migrate";
import { broadcastReader } from "../supabase/local/relay/notifications";
import { createRelay } from "../supabase/local/relay/relay";
import { listen } from "../supabase/local/testing/calls";
import { Api, refused } from "../test/support/client";
import { startDiscord, webhookUrl } from "../test/support/discord";
import { freePort, launcherEnv, startServer } from "../test/support/server";
import { createdBy } from "./doctor/schema";
import { holdFreshBuild } from "./launcher/build";

const publishableKey = `sb_publishable_${"p".repeat(31)}`;
const secretKey = `sb_secret_${"s".repeat(31)}`;
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** Supabase's own implementation of its Data API. It has no Realtime, so that part is still our relay. */
async function startLite() {
  const connection = await createPgliteConnection();
  const auth = { enabled: true, jwt_secret: "j".repeat(40), publishable_key: publishableKey, secret_key: secretKey };
  const app = new App({ connection, auth });
  await app.ensureSystemSchema();
  const sql = (text) => connection.driver.exec(text);
  await sql(`${readFileSync("supabase/local/shim.sql", "utf8")}; ${HISTORY}`);
  for (const migration of await readMigrations()) await sql(`${migration.sql}\n;${record(migration)}`);
  const relay = createRelay({ publishableKey, mayListen: async () => true });
  await connection.driver.listen("realtime", broadcastReader(relay.broadcast));

  const answered = new Set();
  // Lite shares one session among all requests, so they must take turns.
  let turn = Promise.resolve();
  const loopback = await serveOnLoopback({
    relay,
    async fetch(url, init) {
      const pending = turn.then(() => app.fetch(new Request(url, init)));
      turn = pending.catch(() => {});
      const response = await pending;
      if (response.ok) answered.add(url.split("/").at(-1));
      return response;
    },
  });
  async function close() {
    relay.close();
    await loopback.close();
    await connection.close();
  }
  return { url: loopback.url, answered, sql, close };
}

/** The functions of the migrations that the app's source names. */
async function functionsOfTheApp() {
  const files = readdirSync("lib/server", { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const source = files.map((file) => readFileSync(join("lib/server", file), "utf8")).join();
  return createdBy(await readMigrations(), "function").filter((name) => source.includes(`"${name}"`));
}

/** The build as a host such as Vercel runs it, with no launcher. */
async function startPlainNext(env) {
  onTestFinished(await holdFreshBuild());
  const port = await freePort();
  const unset = Object.fromEntries(
    Object.values(PROJECT_VARIABLES)
      .flat()
      .map((name) => [name, ""]),
  );
  const args = ["node_modules/next/dist/bin/next", "start", "--hostname", "127.0.0.1", "--port", String(port)];
  const child = spawn(process.execPath, args, {
    env: launcherEnv({ ...unset, NODE_ENV: "production", ...env }),
    stdio: "ignore",
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const origin = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${origin}/icon.svg`));
  return { api: Api.at(origin), page: async (path = "/") => (await fetch(origin + path)).text() };
}

let project: Awaited<ReturnType<typeof startLite>>;
beforeAll(async () => {
  project = await startLite();
});
afterAll(() => project.close());

test("with a Supabase project set, the app makes every one of its calls through a gateway that is not ours", async () => {
  const discord = await startDiscord();
  onTestFinished(discord.close);
  const keys = { SUPABASE_SECRET_KEY: secretKey, SUPABASE_PUBLISHABLE_KEY: publishableKey };
  const server = await startServer({ env: { SUPABASE_URL: project.url, ...keys, INCARNUM_DISCORD_API: discord.api } });
  onTestFinished(server.stop);
  const api = Api.at(server.url);

  const dm = await api.create({}, "Hosted");
  const player = await api.join(dm.joinCode);
  const { channel } = await dm.get();
  expect(channel).toMatchObject({ url: `${project.url}/realtime/v1`, key: publishableKey });
  const listener = await listen({ url: project.url, publishableKey }, channel.topic);
  onTestFinished(listener.stop);
  await dm.get("PUT /discord", { json: { url: webhookUrl(), posts: "all" } });

  const characterId = await player.add();
  const castCommand = { type: "cast", characterId, level: 3, faces: [2, 4, 5, 6] };
  const first = await player.play(castCommand);
  const { body: second } = await player.send(castCommand, "once");
  expect((await player.send(castCommand, "once")).body.entry).toEqual(second.entry);
  await player.get("POST /discard", { json: { key: "never sent" } });
  const undone = await dm.play({ type: "undo", version: first.version, replay: true });
  expect([first, second, undone].map(({ view }) => view.characters[0].incarnum)).toEqual([85, 70, 85]);
  await eventually(() => expect(listener.heard.at(-1)).toMatchObject({ version: undone.version }));
  await eventually(() => expect(discord.embeds().length).toBeGreaterThan(1));
  expect(await dm.get("GET /discord")).toMatchObject({ problem: null });
  expect((await dm.get("GET /log?after=0")).entries.at(-1)).toMatchObject({ version: undone.version });
  expect((await dm.get("GET /pulse")).online).toHaveLength(1);
  await player.get("POST /gamble", { json: { type: "cast", characterId, level: 9 } });
  await player.get("POST /gamble/withdraw", { json: { type: "cast", characterId, level: 9 } });
  const pictured = await player.get(`PUT /characters/${characterId}/portrait`, { raw: Buffer.from(PIXEL, "base64") });
  const portrait = await fetch(new URL(pictured.view.characters[0].portrait, server.url));
  expect(Buffer.from(await portrait.arrayBuffer()).toString("base64")).toBe(PIXEL);

  const copy = await api.import((await dm.ask("GET /export")).text);
  const { ledger, ...head } = await dm.get("GET /export");
  const { importId } = await api.get("POST /imports");
  await api.get(`POST /imports/${importId}/ledger`, { json: { ledger } });
  await api.get(`POST /imports/${importId}/records`, { json: { characters: head.characters } });
  const inParts = await api.get(`POST /imports/${importId}/finish`, { json: { ...head, characters: [] } });
  await eventually(() => expect(project.answered).toContain("send_echo"));
  // More entries than the first call of a deletion erases.
  await project.sql(`insert into public.ledger (campaign_id, version, entry)
    select '${dm.campaignId}', n, '{}' from generate_series(1001, 7000) n`);
  await dm.get("DELETE ");
  const { campaigns } = await api.get("GET /admin/campaigns", { token: secretKey });
  expect(campaigns.map(({ id }) => id)).toEqual([copy.campaignId, inParts.campaignId]);

  expect([...project.answered].sort()).toEqual((await functionsOfTheApp()).sort());
});

test("an unfinished set-up names what is missing on every page, and shows no secret", async () => {
  const [swapped, wrongKey] = await Promise.all([
    startPlainNext({ SUPABASE_URL: project.url, SUPABASE_ANON_KEY: secretKey }),
    startPlainNext({
      SUPABASE_URL: project.url,
      SUPABASE_SECRET_KEY: "sb_secret_other",
      SUPABASE_ANON_KEY: publishableKey,
    }),
  ]);
  for (const path of ["/", "/join/ABCDEFGH23", "/board/ABCDEFGH23"]) {
    const page = await swapped.page(path);
    expect(page).toContain("SUPABASE_SECRET_KEY is not set.");
    expect(page).toContain("SUPABASE_ANON_KEY holds a secret key.");
    expect(page).not.toContain(secretKey);
  }
  expect(await swapped.api.ask("GET /health")).toMatchObject(refused(503, "not_configured"));
  expect(await wrongKey.page()).toMatch(/refuses the secret key(?!.*sb_secret_other)/s);
});

test("with the integration's old names and no launcher, it waits for its migrations and then plays", async () => {
  const newest = (await readMigrations()).at(-1);
  await project.sql(`delete from supabase_migrations.schema_migrations where version = '${newest.version}'`);
  const { api, page } = await startPlainNext({
    NEXT_PUBLIC_SUPABASE_URL: project.url,
    SUPABASE_SERVICE_ROLE_KEY: secretKey,
    NEXT_PUBLIC_SUPABASE_ANON_KEY: publishableKey,
    INCARNUM_OPEN: "1",
    VERCEL_ENV: "production",
    VERCEL_PROJECT_PRODUCTION_URL: "table.example",
  });
  expect(await page()).toContain("The database lacks");
  await project.sql(record(newest));
  expect(await page()).not.toContain("not set up");

  const dm = await api.create();
  const cast = await dm.play({ type: "cast", characterId: await dm.add(), level: 3, faces: [2, 4, 5, 6] });
  expect(cast.view.characters[0].incarnum).toBe(85);
  expect(await dm.get("GET /links")).toMatchObject({ origin: "https://table.example" });
});
