import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { RATE_LIMITS } from "@/lib/server/rate-limits";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";

const backend = withBackend();
afterEach(vi.unstubAllEnvs);

test("with a passphrase set, only those who know it start or import a campaign, and play needs none", async () => {
  const dm = await api.create();
  const starts = {
    "POST /campaigns": { json: { name: "New" } },
    "POST /campaigns/import": { json: await dm.get("GET /export") },
    "POST /imports": {},
  };
  vi.stubEnv("INCARNUM_PASSPHRASE", "Zoë at 100%");
  const saying = (words) => api.with({ "incarnum-passphrase": encodeURIComponent(words) });
  for (const [line, request] of Object.entries(starts)) {
    expect(await api.ask(line, request)).toMatchObject(refused(403, "passphrase_needed"));
    expect(await saying("Zoe").ask(line, request)).toMatchObject(refused(403, "wrong_passphrase"));
    expect(await saying("Zoë at 100% ").ask(line, request)).toMatchObject({ status: 201 });
  }
  await (await api.join(dm.joinCode)).add();

  await backend.sql("update public.rate_limits set used = $1 where bucket like 'guess:%'", [
    RATE_LIMITS.guess.allowance,
  ]);
  expect(await saying("Zoë at 100%").ask("POST /imports")).toMatchObject(refused(429, "rate_limited"));
});

const STARTS = ["POST /campaigns", "POST /campaigns/import", "POST /imports"];

test("a hosted server with no passphrase lets nobody start, whatever they claim, and its campaigns play on", async () => {
  const dm = await api.create();
  vi.stubEnv("INCARNUM_OPEN", "");
  const headers = { "x-incarnum-local": "true", "incarnum-passphrase": "undefined" };
  for (const line of STARTS) {
    expect(await api.ask(line, { headers, raw: "{" })).toMatchObject(refused(403, "starting_closed", "INCARNUM_OPEN"));
  }
  await (await api.join(dm.joinCode)).add();
});

test.each([
  [{}, { "x-incarnum-local": "true" }, 201],
  [{}, { "x-incarnum-local": "false" }, 403],
  [{}, { "incarnum-passphrase": "made" }, 201],
  [{ INCARNUM_OPEN: "1" }, {}, 201],
  [{ INCARNUM_OPEN: "0" }, {}, 403],
  [{ INCARNUM_PUBLIC_URL: "https://table.example" }, { "x-incarnum-local": "true" }, 403],
  [{ INCARNUM_PASSPHRASE: "chosen" }, { "x-incarnum-local": "true" }, 403],
  [{ INCARNUM_PASSPHRASE: "chosen" }, { "incarnum-passphrase": "made" }, 403],
])("a laptop with %j answers %j with %i", async (env, headers, status) => {
  vi.stubGlobal("incarnumHost", { ...globalThis.incarnumHost, ownerSecret: "secret", madePassphrase: "made" });
  onTestFinished(vi.unstubAllGlobals);
  for (const [name, value] of Object.entries({ INCARNUM_OPEN: "", ...env })) vi.stubEnv(name, value);
  expect(await api.ask("POST /imports", { headers })).toMatchObject({ status });
});

test.each(["ledger", "records", "finish"])(
  "an import's %s is not read unless that import is under way",
  async (part) => {
    const { campaignId } = await api.create();
    expect(await api.ask(`POST /imports/${campaignId}/${part}`, { raw: "{" })).toMatchObject(
      refused(404, "no_such_import"),
    );
  },
);

test.each([
  ["production", "https://table.example"],
  ["preview", "http://table.test"],
])("on Vercel, a %s deployment invites to %s", async (environment, origin) => {
  vi.stubEnv("VERCEL_ENV", environment);
  vi.stubEnv("VERCEL_PROJECT_PRODUCTION_URL", "table.example");
  expect((await (await api.create()).get("GET /links")).origin).toBe(origin);
});

test("a secret key in the publishable variable is sent to nobody", async () => {
  const dm = await api.create();
  vi.stubEnv("SUPABASE_PUBLISHABLE_KEY", backend.secretKey);
  const answer = await dm.ask("GET ");
  expect(answer).toMatchObject(refused(503, "not_configured", "SUPABASE_PUBLISHABLE_KEY holds a secret key"));
  expect(answer.text).not.toContain(backend.secretKey);
});
