import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../supabase/local/testing/calls";
import { Api } from "../test/support/client";
import { actionId, incarnum, LAUNCHER, startServer, type TestServer } from "../test/support/server";
import { api } from "./testing/api";

const saying = (status, words) => ({ status, text: expect.stringContaining(words) });

async function expectRefusal(args, words) {
  const result = await incarnum(...args);
  expect(result).toEqual(saying(1, words));
  expect(result.text).not.toMatch(/^\s+at /m);
}

test("--help and --version", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await Promise.all([incarnum("--help"), incarnum("--version")])).toEqual([
    saying(0, "--public-url"),
    saying(0, version),
  ]);
});

test.concurrent.each([
  [["--prot", "1"], "Unknown option '--prot'"],
  [["strat"], '"strat" is not a command'],
  [["--data", LAUNCHER], "as the data folder"],
])("%j is refused plainly", expectRefusal);

describe("a running server", () => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ env: { INCARNUM_PUBLIC_URL: "https://table.example" } });
  });
  afterAll(async () => {
    await server.kill();
    rmSync(server.dataDir, { recursive: true, force: true });
  });
  const keys = () => JSON.parse(readFileSync(join(server.dataDir, "keys.json"), "utf8"));

  test("keeps its port and its folder from a second one", async () => {
    const { port } = new URL(server.url);
    const unused = join(server.dataDir, "unused");
    await Promise.all([
      expectRefusal(["--port", port, "--data", unused], `Port ${port} is in use`),
      expectRefusal(["--data", server.dataDir], "in use by another Incarnum"),
    ]);
    expect(existsSync(unused)).toBe(false);
  });

  test("does not serve the database, even to the secret key", async () => {
    const request = { method: "POST", headers: { apikey: keys().secretKey }, body: "{}" };
    expect((await fetch(`${server.url}/rest/v1/rpc/list_campaigns`, request)).status).toBe(404);
  });

  test("counts a visitor by the proxy's last hop, whatever they claim", async () => {
    async function guess(hop, claim) {
      const headers = { "x-forwarded-for": `${claim}, ${hop}`, "x-real-ip": claim, "content-type": "application/json" };
      const body = JSON.stringify({ code: "wrong", name: "Eve" });
      return (await fetch(`${server.url}/api/v1/join`, { method: "POST", headers, body })).status;
    }
    let guesses = 0;
    while ((await guess("192.0.2.1", `198.51.100.${guesses}`)) !== 429) expect(++guesses).toBeLessThan(250);
    expect(await guess("192.0.2.2", "192.0.2.1")).toBe(404);
  });

  test("takes a server action from the public URL though the proxy rewrote Host, and from no other site", async () => {
    const headers = { "next-action": actionId("startCampaign"), accept: "text/x-component" };
    const body = JSON.stringify([{ name: "Afar" }, server.passphrase]);
    const start = (origin) => fetch(server.url, { method: "POST", headers: { ...headers, origin }, body });
    const cookie = async (origin) => (await start(origin)).headers.getSetCookie().at(-1);
    expect(await cookie("https://table.example")).toMatch(/^incarnum_dm_.*; Secure/);
    expect(await cookie(server.url)).toMatch(/^incarnum_dm_(?!.*Secure)/);
    expect(await cookie("https://other.example")).toBeUndefined();
  });

  test("with a public address, loopback starts no campaign, and the owner's cookie does from our own pages", async () => {
    const start = (headers) => Api.at(server.url).ask("POST /imports", { headers });
    expect((await start({ "x-incarnum-local": "true" })).body.error.code).toBe("passphrase_needed");
    const visit = async (path) => (await fetch(server.url + path, { redirect: "manual" })).headers.getSetCookie();
    expect(await visit(`${server.ownerPath}0`)).toEqual([]);
    const [cookie] = (await visit(server.ownerPath))[0].split(";");
    expect((await start({ cookie, origin: server.url })).status).toBe(201);
    expect((await start({ cookie, origin: "http://127.0.0.1:1" })).status).toBe(403);
    expect((await start({ cookie: `${cookie}0`, origin: server.url })).status).toBe(403);
  });

  test("relays a command, recovers a DM, logs no secret, and restarts after kill -9", async () => {
    const starter = Api.at(server.url).with({ "incarnum-passphrase": server.passphrase });
    const { campaignId, token, joinCode, boardCode } = await starter.create({}, "The Fell");
    const campaign = `campaigns/${campaignId}`;
    await starter.create({}, "Another");
    const { channel } = await api(server.url, campaign, token);
    const listener = await listen({ url: server.url, publishableKey: channel.key }, channel.topic);
    onTestFinished(listener.stop);
    await fetch(`${server.url}/join/${joinCode}`);

    const [recovered] = await Promise.all([
      incarnum("recover", "the", "fell", "--data", server.dataDir),
      expectRefusal(["recover", "--data", server.dataDir], campaignId),
    ]);
    const { recovery } = await api(server.url, `${campaign}/links`, token);
    expect(recovered).toEqual(saying(0, "https://table.example/"));
    expect(recovered.text).toContain(recovery);
    expect(recovered.text).toContain("earlier recovery link, which no longer works");

    const { version } = await api(server.url, `${campaign}/commands`, token, { type: "newDay" });
    await vi.waitFor(() => expect(listener.heard.at(-1)).toMatchObject({ version }), { timeout: 30_000 });
    await server.kill();
    for (const secret of [token, joinCode, boardCode, recovery, channel.topic, keys().secretKey]) {
      expect(server.output()).not.toContain(secret);
    }
    await expectRefusal(["recover", "--data", server.dataDir], "give the same --data here");

    server = await startServer({ dataDir: server.dataDir });
    expect(await api(server.url, campaign, token)).toMatchObject({ version, channel });
  });
});
