import { afterEach, expect, test, vi } from "vitest";
import { cookieName } from "@/lib/server/http/seat-cookies";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { fetchInProcess, ROUTES } from "../support/routes";

withBackend();
afterEach(vi.unstubAllEnvs);

const PUBLIC = "https://table.example";
const LAPTOP = "192.168.1.5:3000";

const cookie = (kind, { campaignId, token }) => `${cookieName(kind, campaignId)}=${token}`;
const fromBrowser = (dm, headers) => ({ token: undefined, headers: { cookie: cookie("dm", dm), ...headers } });

test.each([
  [`http://${LAPTOP}`, LAPTOP, "", 200],
  [undefined, LAPTOP, "", 403],
  ["null", LAPTOP, "", 403],
  ["http://192.168.1.5:3001", LAPTOP, "", 403],
  ["https://elsewhere.example", LAPTOP, "", 403],
  [PUBLIC, "127.0.0.1:3000", "", 403],
  [PUBLIC, "127.0.0.1:3000", `${PUBLIC}/`, 200],
  [PUBLIC, "table.example", PUBLIC, 200],
  [`http://${LAPTOP}`, LAPTOP, PUBLIC, 200],
  ["http://table.example", "table.example", PUBLIC, 403],
  [`${PUBLIC}.elsewhere.example`, "127.0.0.1:3000", PUBLIC, 403],
  [undefined, "127.0.0.1:3000", PUBLIC, 403],
])("a cookie from origin %s to host %s, with public URL %j, gives %i", async (origin, host, publicUrl, status) => {
  vi.stubEnv("INCARNUM_PUBLIC_URL", publicUrl);
  const dm = await api.create();
  const headers = { host, "x-forwarded-host": "elsewhere.example", ...(origin && { origin }) };
  const answer = await dm.ask("POST /commands", { json: { type: "newDay" }, ...fromBrowser(dm, headers) });
  expect([answer.status, (await dm.get()).version]).toEqual([status, status === 200 ? 1 : 0]);
});

const WRITES = ROUTES.filter((route) => /^(?!GET)\w+ \/campaigns\/\{id\}/.test(route));

test.each(WRITES)("%s refuses a cookie sent by another site", async (route) => {
  const dm = await api.create();
  const request = fromBrowser(dm, { origin: "https://elsewhere.example" });
  expect(await dm.ask(route.replace("/campaigns/{id}", ""), request)).toMatchObject(refused(403, "wrong_origin"));
});

test("reading by cookie needs no Origin, and is neither cached nor shared with other sites", async () => {
  const dm = await api.create();
  const { status, headers } = await dm.ask("GET ", fromBrowser(dm, { origin: "https://elsewhere.example" }));
  expect([status, headers.get("cache-control"), headers.get("access-control-allow-origin")]).toEqual([
    200,
    "no-store",
    null,
  ]);
  const head = { method: "HEAD", ...fromBrowser(dm) };
  expect((await fetchInProcess(`/api/v1/campaigns/${dm.campaignId}/export`, head)).status).toBe(200);
});

test("a browser that holds both seats acts as the one it names, also behind a tunnel's password", async () => {
  const dm = await api.create();
  const both = `${cookie("dm", dm)}; ${cookie("player", await api.join(dm.joinCode))}`;
  const request = fromBrowser(dm, { cookie: both, authorization: "Basic dGFibGU6bW9vbg==" });
  for (const seat of ["dm", "player"]) expect((await dm.get(`GET ?seat=${seat}`, request)).view.role).toBe(seat);
});

test.each([
  ["localhost:3000", "", `http://${LAPTOP}`],
  ["[::1]:3000", "", `http://${LAPTOP}`],
  ["laptop.local:3000", "", "http://laptop.local:3000"],
  ["localhost:3000", PUBLIC, PUBLIC],
])("links asked for at %s, with public URL %j, point to %s", async (host, publicUrl, origin) => {
  vi.stubEnv("INCARNUM_PUBLIC_URL", publicUrl);
  vi.spyOn(globalThis.incarnumHost, "lanOrigin").mockReturnValue(`http://${LAPTOP}`);
  expect(await (await api.create()).get("GET /links", { headers: { host } })).toMatchObject({ origin });
});
