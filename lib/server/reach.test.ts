import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { api, withBackend } from "../../test/support/app";
import { fetchInProcess } from "../../test/support/routes";

withBackend();
afterEach(() => vi.unstubAllEnvs());

const LAN = "http://192.168.1.20:3000";
const reachOf = (dm, headers = {}) => dm.get("GET /reach", { headers: { host: "localhost:3000", ...headers } });

/** A tunnel on loopback, named as the public URL. */
async function tunnel(answer) {
  const server = createServer(async (request, response) => {
    const reply = await answer(request.url);
    response.writeHead(reply.status).end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  vi.stubEnv("INCARNUM_PUBLIC_URL", `http://127.0.0.1:${server.address().port}`);
  return server;
}

test("the same room counts as reached only once another device has come", async () => {
  const dm = await api.create();
  expect(await reachOf(dm)).toMatchObject({ room: { origin: null, verdict: "unreachable" }, online: { origin: null } });
  globalThis.incarnumHost.lanOrigin = () => LAN;
  expect((await reachOf(dm)).room).toMatchObject({ origin: LAN, verdict: "untried" });
  globalThis.incarnumHost.lastLanVisit = Date.now;
  expect((await reachOf(dm, { host: "laptop.local" })).room).toMatchObject({
    origin: "http://laptop.local",
    verdict: "reached",
  });
  expect(await reachOf(dm, { host: "tunnel.example", "x-forwarded-proto": "https" })).toMatchObject({
    room: { origin: LAN },
    online: { origin: "https://tunnel.example", verdict: "untried" },
  });
  expect((await (await api.join(dm.joinCode)).ask("GET /reach")).status).toBe(403);
});

test("the public address is tried as a stranger would try it", async () => {
  const dm = await api.create();
  const online = async () => Object.values((await reachOf(dm)).online).join(" ");
  const working = await tunnel((path) => fetchInProcess(path, { method: "GET", headers: {} }));
  expect(await online()).toMatch(/ reached /);
  working.close().closeAllConnections();
  expect(await online()).toMatch(/unreachable.*tunnel is running/);
  await tunnel(() => new Response("Log in", { status: 401 }));
  expect(await online()).toMatch(/unreachable.*login/);
  await tunnel(() => new Response("<html>"));
  expect(await online()).toMatch(/unreachable.*other server/);
});
