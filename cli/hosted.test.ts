import { readFileSync } from "node:fs";
import { App } from "@supabase/lite";
import { createPgliteConnection } from "@supabase/lite/pglite";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveOnLoopback } from "../supabase/local/loopback";
import { readMigrations } from "../supabase/local/migrate";
import { broadcastReader } from "../supabase/local/relay/notifications";
import { createRelay } from "../supabase/local/relay/relay";
import { listen } from "../supabase/local/testing/calls";
import { startServer } from "../test/support/server";
import { api } from "./testing/api";

const publishableKey = `sb_publishable_${"p".repeat(31)}`;
const secretKey = `sb_secret_${"s".repeat(31)}`;

/** Supabase's own implementation of its Data API. It has no Realtime, so that part is still our relay. */
async function startLite() {
  const connection = await createPgliteConnection();
  const auth = { enabled: true, jwt_secret: "j".repeat(40), publishable_key: publishableKey, secret_key: secretKey };
  const app = new App({ connection, auth });
  await app.ensureSystemSchema();
  await connection.driver.exec(readFileSync(new URL("../supabase/local/shim.sql", import.meta.url), "utf8"));
  for (const { sql } of await readMigrations()) await connection.driver.exec(sql);
  const relay = createRelay({ publishableKey, mayListen: async () => true });
  await connection.driver.listen("realtime", broadcastReader(relay.broadcast));

  const called = new Set();
  const loopback = await serveOnLoopback({
    relay,
    fetch(url, init) {
      called.add(url.split("/").at(-1));
      return app.fetch(new Request(url, init));
    },
  });
  onTestFinished(async () => {
    relay.close();
    await loopback.close();
    await connection.close();
  });
  return { url: loopback.url, called };
}

test("with a Supabase project set, the app makes every one of its calls through a gateway that is not ours", async () => {
  const project = await startLite();
  const env = { SUPABASE_URL: project.url, SUPABASE_SECRET_KEY: secretKey, SUPABASE_PUBLISHABLE_KEY: publishableKey };
  const server = await startServer({ env });
  onTestFinished(server.stop);

  const { campaignId, token, joinCode } = await api(server.url, "campaigns", undefined, { name: "Hosted" });
  const get = (path) => api(server.url, `campaigns/${campaignId}${path}`, token);
  const command = (body) => api(server.url, `campaigns/${campaignId}/commands`, token, body);
  await api(server.url, "join", undefined, { code: joinCode, name: "Pat" });

  const { channel } = await get("");
  expect(channel).toMatchObject({ url: `${project.url}/realtime/v1`, key: publishableKey });
  const listener = await listen({ url: project.url, publishableKey }, channel.topic);
  onTestFinished(listener.stop);

  const added = await command({ type: "addCharacter", character: { name: "Ada" } });
  const cast = await command({ type: "cast", characterId: added.view.characters[0].id, level: 3, faces: [2, 4, 5, 6] });
  expect(cast.view.characters[0].incarnum).toBe(85);
  const undone = await command({ type: "undo", version: cast.version });
  expect(undone.view.characters[0].incarnum).toBe(100);
  await vi.waitFor(() => expect(listener.heard).toHaveLength(3), { timeout: 30_000 });
  expect((await get("/log?after=0")).entries.at(-1)).toMatchObject({ version: undone.version });
  expect((await get("/pulse")).online).toHaveLength(1);

  const resend = () =>
    fetch(`${server.url}/api/v1/campaigns/${campaignId}/commands`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", "idempotency-key": "once" },
      body: JSON.stringify({ type: "newDay" }),
    }).then((response) => response.json());
  const { entry } = await resend();
  expect(await resend()).toMatchObject({ version: undone.version + 1, entry });

  const copy = await api(server.url, "campaigns/import", undefined, await get("/export"));
  const headers = { authorization: `Bearer ${token}` };
  expect((await fetch(`${server.url}/api/v1/campaigns/${campaignId}`, { method: "DELETE", headers })).ok).toBe(true);
  expect(await api(server.url, "admin/campaigns", secretKey)).toEqual({
    campaigns: [{ id: copy.campaignId, name: "Hosted" }],
  });
  expect(project.called.size).toBeGreaterThanOrEqual(13);
});
