import { afterEach, expect, test, vi } from "vitest";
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
