import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { DISCARDED, Outbox, waitingIn } from "@/lib/live/outbox";
import { startBackend, type TestBackend } from "../support/backend";
import { seeded } from "../support/random";
import { quickestStorage } from "../support/storages";
import { Clock } from "./clock";
import { divertBroadcasts } from "./cluster";
import { playNight } from "./night";
import { Weather } from "./weather";

const { LONG, SEED } = process.env;
const COMMANDS = LONG ? 1000 : 500;
const SEEDS = SEED ? [Number(SEED)] : Array.from({ length: LONG ? 100 : 1 }, (_, index) => index + 1);
if (LONG) vi.setConfig({ testTimeout: 3_600_000 });

// The server's dice, ids and pauses come from the seed too.
const running = vi.hoisted(() => ({ weather: null }));
vi.mock("node:crypto", async (original) => ({
  ...(await original()),
  randomInt: (...bounds) => running.weather.random.int(bounds.length > 1 ? bounds[0] : 0, bounds.at(-1) - 1),
}));
vi.mock("node:timers/promises", async (original) => {
  const timers = await original();
  const setTimeout = (...given) =>
    running.weather ? running.weather.clock.sleep(running.weather.random.int(0, 40)) : timers.setTimeout(...given);
  return { ...timers, setTimeout };
});
// It waits on a real timer. Here a poll must be enough.
vi.mock("@/lib/server/commit/echo");
vi.mock("next/headers", async () => {
  const { cookieJar } = await import("./cookie-jar");
  return { cookies: async () => cookieJar.getStore() };
});

let backend: TestBackend;
beforeAll(async () => {
  // Their windows follow the real clock.
  vi.stubEnv("INCARNUM_RATE_LIMIT", "off");
  // Each lost call is logged. A fault of any other kind is caught by its status.
  vi.spyOn(console, "error").mockImplementation(() => {});
  const storage = await quickestStorage();
  backend = await startBackend(storage.place);
  await divertBroadcasts(backend);
  return () => backend.close().then(storage.remove);
});

async function night(seed, commands, odds = {}) {
  const weather = new Weather(new Clock(), seeded(seed), odds);
  running.weather = weather;
  vi.mocked(console.error).mockClear();
  const played = await playNight(backend, weather, commands).finally(() => Object.assign(running, { weather: null }));
  return { ...played, faults: weather.counts };
}

const totals: Record<string, number> = {};

test.each(SEEDS)(
  "seed %i: each tap applies once and in order or is seen to fail, and all screens converge",
  async (seed) => {
    const { taps, wrongs, faults, seen } = await night(seed, COMMANDS);
    const acknowledged = taps.filter((tap) => tap.acknowledged).length;
    for (const [name, count] of Object.entries({ commands: taps.length, acknowledged, ...faults, ...seen })) {
      totals[name] = (totals[name] ?? 0) + count;
    }
    expect(wrongs, wrongs[0]?.what).toEqual([]);
  },
);

test("those runs met every kind of fault, and most commands went through", () => {
  if (LONG) console.log(totals);
  expect(Object.keys(totals).filter((name) => totals[name] === 0)).toEqual([]);
  expect(totals.acknowledged).toBeGreaterThan(totals.commands * 0.7);
});

test("a seed repeats its history", async () => {
  const story = async (seed) => (await night(seed, 40)).ledger.map(({ at: _, ...entry }) => entry);
  expect(await story(7)).toEqual(await story(7));
});

/** Changes one passage of the commit function for the length of a test. */
async function sabotage(passage, replacement) {
  const [{ source }] = await backend.sql("select pg_get_functiondef('public.commit_change'::regproc) as source");
  expect(source).toContain(passage);
  await backend.sql(source.replace(passage, () => replacement));
  onTestFinished(() => backend.sql(source));
}

test("it notices when the commit forgets idempotency keys", async () => {
  await sabotage("\nbegin\n", "\nbegin p_key := null;\n");
  expect((await night(1, 100)).wrongs).toContainEqual(expect.objectContaining({ kind: "twice" }));
});

const MANY_DISCARDS = { outage: 0.2, heldBack: 0.5 };

test("it notices when a late copy of a refused or discarded tap applies", async () => {
  await sabotage("return 'closed';", "null;");
  expect((await night(1, 60, MANY_DISCARDS)).wrongs).toContainEqual(expect.objectContaining({ kind: "afterNo" }));
});

test("it notices when Discard does not ask the server", async () => {
  const unasked = vi.spyOn(Outbox.prototype, "discard").mockImplementation(function (key) {
    this.end(key, DISCARDED);
    this.resume();
  });
  onTestFinished(() => unasked.mockRestore());
  expect((await night(1, 60, MANY_DISCARDS)).wrongs).toContainEqual(expect.objectContaining({ kind: "afterNo" }));
});

test("it notices when the commit skips the version check", async () => {
  const overwrite = "v_version := v_current + 1; p_entry := jsonb_set(p_entry, '{version}', to_jsonb(v_version));";
  await sabotage("return 'conflict';", overwrite);
  // A point is lost only where two commits race over one character, which not every night has.
  const kinds = new Set();
  for (let seed = 1; seed <= 6 && !kinds.has("lostPoint"); seed++) {
    for (const { kind } of (await night(seed, 150)).wrongs) kinds.add(kind);
  }
  expect(kinds).toContain("lostPoint");
});

test("it notices when the outbox does not keep the order of taps", async () => {
  const newestFirst = vi.spyOn(Outbox.prototype, "waiting", "get").mockImplementation(function () {
    return waitingIn(this.options.store.get()).reverse();
  });
  onTestFinished(() => newestFirst.mockRestore());
  expect((await night(1, 60)).wrongs).toContainEqual(expect.objectContaining({ kind: "reordered" }));
});

test("it notices when the outbox takes a tap for an earlier one like it", async () => {
  const { send } = Outbox.prototype;
  const sent = new Map();
  const merging = vi.spyOn(Outbox.prototype, "send").mockImplementation(function (command) {
    if (!sent.has(command)) sent.set(command, send.call(this, command));
    return sent.get(command);
  });
  onTestFinished(() => merging.mockRestore());
  expect((await night(1, 60)).wrongs).toContainEqual(expect.objectContaining({ kind: "swallowed" }));
});
