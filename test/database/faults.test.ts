import { afterEach, expect, test, vi } from "vitest";
import { WHOLE_LEDGER_MS } from "@/lib/server/campaigns/campaigns";
import { CALL_TIMEOUT_MS } from "@/lib/server/database";
import { RATE_LIMITS } from "@/lib/server/rate-limits";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";
import { listen } from "../support/listen";

const backend = withBackend();
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Puts something between the app and the real gateway. It answers a call, or passes it on by giving nothing. */
function intercept(answer) {
  const { fetch } = globalThis.incarnumHost;
  vi.spyOn(globalThis.incarnumHost, "fetch").mockImplementation(
    (url, init) => answer(url.split("/").at(-1)) ?? fetch(url, init),
  );
}

/** Makes Postgres itself fail every insert and update with this SQLSTATE, until the returned function is called. */
async function failWrites(sqlstate) {
  await backend.sql(`create function public.fail() returns trigger language plpgsql as $$
    begin raise exception 'No writes' using errcode = '${sqlstate}'; end $$`);
  for (const table of ["campaigns", "ledger", "presence", "rate_limits"]) {
    await backend.sql(`create trigger fail before insert or update on public.${table} execute function public.fail()`);
  }
  return () => backend.sql("drop function if exists public.fail cascade");
}

test.for([
  ["a full disk", "53100", "disk_full", "disk is full"],
  ["a read-only database", "25006", "read_only", "read-only"],
])(
  "on %s, writes say why they fail, and all reading goes on",
  async ([, sqlstate, code, words], { onTestFinished }) => {
    const dm = await api.create();
    const player = await api.join(dm.joinCode);
    await player.add();
    const { importId } = await api.get("POST /imports");
    const exported = await dm.get("GET /export");
    const mend = await failWrites(sqlstate);
    onTestFinished(mend);

    expect(await dm.send({ type: "newDay" })).toMatchObject(refused(507, code, words));
    expect(await player.send({ type: "newDay" })).toMatchObject(refused(403, "forbidden"));
    const board = await api.join(dm.boardCode);
    for (const path of ["", "/pulse", "/log", "/log.csv", "/chronicle", "/recap"]) {
      for (const seat of [player, board]) await seat.get(`GET ${path}`);
    }
    expect(await dm.get("GET /export")).toEqual(exported);
    expect((await dm.get("GET /pulse")).online).toHaveLength(2);

    const guesser = api.with({ "x-real-ip": `192.0.2.${sqlstate[0]}` });
    const guess = async () => (await guesser.ask("POST /join", { json: { code: "WRONG" } })).status;
    for (let tries = 0; tries < RATE_LIMITS.guess.allowance; tries++) expect(await guess()).toBe(404);
    expect(await guess()).toBe(429);

    const part = () => api.ask(`POST /imports/${importId}/ledger`, { json: { ledger: exported.ledger } });
    expect(await part()).toMatchObject(refused(507, code));
    await mend();
    // A full disk drops the import to get its room back. A read-only database cannot, so that one goes on.
    expect(await part()).toMatchObject(code === "disk_full" ? refused(404, "no_such_import") : { status: 200 });
    await dm.play({ type: "newDay" });
  },
);

test("a campaign can be deleted on a full disk, and its screens are told", async ({ onTestFinished }) => {
  const dm = await api.create();
  await dm.add();
  const ear = await listen(backend.url, (await dm.get()).channel);
  onTestFinished(await failWrites("53100"));
  await dm.get("DELETE ");
  await ear.hears(2);
  expect(await backend.sql("select from public.campaigns where id = $1", [dm.campaignId])).toEqual([]);
});

test.each([
  [540, "Project paused", "database_paused"],
  [401, '{"message": "Invalid API key"}', "database_key"],
  [404, '{"code": "PGRST202", "message": "Could not find the function"}', "database_outdated"],
  [500, '{"code": "57014", "message": "canceling statement due to statement timeout"}', "database_timeout"],
  [500, '{"code": "XX001", "message": "invalid page in block 5"}', "database_damaged"],
  [502, "Bad gateway", "database_unavailable"],
])("a %i of %s is %s", async (status, body, code) => {
  intercept(() => Promise.resolve(new Response(body, { status })));
  const answer = await api.ask("GET /health");
  expect(answer).toMatchObject(refused(503, code));
  expect(answer.text.includes("paused")).toBe(status === 540);
});

test("a hosted project that gives no answer is named as paused, on the screen and in the log, and a laptop's is not", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  intercept(() => Promise.reject(new TypeError("fetch failed")));
  expect(await api.ask("GET /health")).toMatchObject(refused(503, "database_unavailable", "terminal says why"));
  vi.spyOn(globalThis.incarnumHost, "relay", "get").mockReturnValue(false);
  expect(await api.ask("GET /health")).toMatchObject(refused(503, "database_unavailable", "most likely paused"));
  expect(log).toHaveBeenLastCalledWith(expect.stringMatching(/paused.*supabase.com\/dashboard/));
});

test("the calls that visit a whole ledger lift Supabase's 8 seconds to as long as the app waits", async () => {
  const lifted = await backend.sql("select proname::text from pg_proc where $1 = any(proconfig) order by 1", [
    `statement_timeout=${WHOLE_LEDGER_MS / 1000}s`,
  ]);
  expect(lifted.map(({ proname }) => proname)).toEqual(
    expect.arrayContaining(["begin_campaign", "cancel_import", "delete_campaign", "open_campaign"]),
  );
});

test("a call that never ends fails at its deadline, and the command behind it is played", async () => {
  const dm = await api.create();
  await dm.play({ type: "newDay" });
  let hung = false;
  intercept((name) => {
    if (name !== "commit_change" || hung) return undefined;
    hung = true;
    setImmediate(() => vi.advanceTimersByTime(CALL_TIMEOUT_MS) && vi.useRealTimers());
    return new Promise(() => {});
  });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const answers = await Promise.all([dm.send({ type: "newDay" }), dm.send({ type: "newDay" })]);
  expect(answers.sort((a, b) => b.status - a.status)).toMatchObject([
    refused(503, "database_timeout"),
    { body: { view: { day: 3 } } },
  ]);
});

test.each([2, 4])("a ledger that has lost entry %i of 4 fails its export and its log, and says why", async (lost) => {
  const dm = await api.create();
  for (let day = 0; day < 4; day++) await dm.play({ type: "newDay" });
  await backend.sql("delete from public.ledger where campaign_id = $1 and version = $2", [dm.campaignId, lost]);
  expect(await dm.ask("GET /log")).toMatchObject(refused(503, "database_damaged", `Entry ${lost} `));
  await expect(dm.ask("GET /export")).rejects.toThrow(`Entry ${lost} `);
});

test("only the DM's pulse says that backups have stopped", async () => {
  const dm = await api.create();
  const seats = [dm, await api.join(dm.joinCode), await api.join(dm.boardCode)];
  globalThis.incarnumHost.backupWarning = () => "No room.";
  const pulses = await Promise.all(seats.map((seat) => seat.get("GET /pulse")));
  expect(pulses.map(({ backupWarning }) => backupWarning)).toEqual(["No room.", undefined, undefined]);
});
