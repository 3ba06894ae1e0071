import { beforeAll, expect, test } from "vitest";
import { Api, refused } from "../support/client";
import { startServer, type TestServer } from "../support/server";

// What Next and the launcher do around the route handlers, so these need the real server.

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  return server.stop;
}, 600_000);

const origin = "https://foundry.example";

test("another site may call the API with a Bearer token, never with cookies, and never its admin routes", async () => {
  const dm = await Api.at(server.url).create();
  const asks = ["authorization", "content-type", "idempotency-key", "incarnum-epoch"];
  const preflight = (path) =>
    fetch(`${server.url}/api/v1${path}`, {
      method: "OPTIONS",
      headers: { origin, "access-control-request-method": "POST", "access-control-request-headers": asks.join() },
    });
  const allowed = await preflight(`/campaigns/${dm.campaignId}/commands`);
  expect(allowed.ok).toBe(true);
  expect(allowed.headers.get("access-control-allow-headers").toLowerCase().split(", ")).toEqual(
    expect.arrayContaining(asks),
  );

  const cookie = `incarnum_dm_${dm.campaignId}=${dm.token}`;
  const answers = [
    await dm.send({ type: "newDay" }),
    await dm.send({ type: "wish" }),
    await dm.ask("GET /export"),
    await dm.ask("POST /commands", { token: undefined, headers: { cookie }, json: { type: "newDay" } }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([200, 400, 200, 403]);
  for (const { headers } of [allowed, ...answers]) {
    expect([headers.get("access-control-allow-origin"), headers.get("access-control-allow-credentials")]).toEqual([
      "*",
      null,
    ]);
  }

  const closed = [
    await preflight("/admin/campaigns"),
    await fetch(`${server.url}/api/v1/admin/campaigns`, { headers: { origin } }),
    await fetch(`${server.url}/dm/${dm.campaignId}`, { headers: { origin, cookie } }),
  ];
  expect(closed.map(({ headers }) => headers.get("access-control-allow-origin"))).toEqual([null, null, null]);
});

test.each([
  ["GET /campaigns/abc%", 404, "no_such_campaign"],
  ["GET /campaigns/%E0%A4/log", 404, "no_such_campaign"],
  ["GET /srd/2024%", 400, "malformed"],
  ["POST /imports/%zz/finish", 404, "no_such_import"],
  ["GET /nothing%", 404, "no_such_route"],
])("%s, whose escapes are broken, is an ordinary refusal", async (line, status, code) => {
  const json = line.startsWith("POST") ? {} : undefined;
  expect(await Api.at(server.url).ask(line, { json })).toMatchObject(refused(status, code));
});
