import { afterEach, expect, test, vi } from "vitest";
import { RATE_LIMITS } from "@/lib/server/rate-limits";
import { api, withBackend } from "../support/app";
import { Api, refused } from "../support/client";
import { Instance } from "../support/instances";
import { fetchInProcess } from "../support/routes";

const backend = withBackend();
afterEach(vi.unstubAllEnvs);

/** Each request meets a new instance, so only the database can be counting. */
const from = (address) =>
  new Api((path, init) => new Instance().run(() => fetchInProcess(path, init)), { "x-real-ip": address });

const opening = (code, address) => from(address).ask("POST /join", { json: { code, name: "Lio" } });

function gate() {
  const made = {};
  made.opened = new Promise((open) => Object.assign(made, { open }));
  return made;
}

/** Each gives a request that counts, as the first caller or as another. */
const COUNTED = {
  create: (_, who) => from(`192.0.2.${who}`).ask("POST /campaigns", { json: { name: "New" } }),
  guess: (_, who) => opening("WRONG", `192.0.2.${who}`),
  join: ([dm], who) => opening(dm.joinCode, `192.0.2.${who}`),
  command: (seats, who) => seats[who].through(from("192.0.2.9")).send({ type: "newDay" }),
  file: (seats, who) => seats[who].through(from("192.0.2.9")).ask("GET /export"),
};

/** Spends all but one of the allowance, by way of the counter that one real request makes. */
async function nearlySpend(limit, request) {
  const { status } = await request();
  const used = RATE_LIMITS[limit].allowance - 1;
  await backend.sql("update public.rate_limits set used = $1 where bucket like $2", [used, `${limit}:%`]);
  return status;
}

test.each(Object.keys(RATE_LIMITS))(
  "the %s limit stops one caller until its window ends or it is lifted",
  async (limit) => {
    const dm = await api.create();
    const seats = [dm, await dm.issueToken()];
    const request = (who = 0) => COUNTED[limit](seats, who);
    const status = await nearlySpend(limit, request);
    expect(await request()).toMatchObject({ status });

    const { version } = await dm.get();
    const stopped = await request();
    expect(stopped).toMatchObject(refused(429, "rate_limited", /too many/i));
    expect(stopped.headers.get("retry-after")).toBe(String(RATE_LIMITS[limit].seconds));
    expect((await dm.get()).version).toBe(version);
    expect(await request(1)).toMatchObject({ status });

    vi.stubEnv("INCARNUM_RATE_LIMIT", "off");
    expect(await request()).toMatchObject({ status });
    vi.unstubAllEnvs();
    expect(await request()).toMatchObject({ status: 429 });
    const shift = "update public.rate_limits set resets_at = resets_at - make_interval(secs => $1)";
    await backend.sql(shift, [RATE_LIMITS[limit].seconds]);
    expect(await request()).toMatchObject({ status });
  },
);

test("a burst of guesses gets only the allowance, and then a right code tells nothing either", async () => {
  const { joinCode } = await api.create();
  const { allowance } = RATE_LIMITS.guess;
  const burst = await Promise.all(Array.from({ length: allowance + 20 }, (_, n) => opening(`X${n}`, "192.0.2.20")));
  expect(burst.filter(({ status }) => status === 404)).toHaveLength(allowance);
  expect(await opening(joinCode, "192.0.2.20")).toMatchObject(refused(429, "rate_limited"));
});

test("the addresses of one IPv6 network share a count", async () => {
  await nearlySpend("guess", () => opening("WRONG", "2001:db8:0:1::1"));
  const statuses = [];
  for (const address of ["2001:db8::1:a:b:c:d", "2001:DB8:0:1:ffff::2", "2001:db8:0:2::1", "fe80::1%eth0"]) {
    statuses.push((await opening("WRONG", address)).status);
  }
  expect(statuses).toEqual([404, 429, 404, 404]);
});

test("refused commands count too, and a limited seat still learns what became of a resent one", async () => {
  const dm = await api.create();
  await nearlySpend("command", () => dm.send({ type: "newDay" }, "tap"));
  expect([await dm.send({ type: "endNight" }), await dm.send({ type: "newDay" })]).toMatchObject([
    { status: 409 },
    { status: 429 },
  ]);
  expect(await dm.send({ type: "newDay" }, "tap")).toMatchObject({ status: 200, body: { version: 1 } });
});

test("twelve people behind one address can each mistype the code three times, join twice and play", async () => {
  const dm = await api.create();
  async function arrive() {
    for (let slips = 0; slips < 3; slips++) await opening("TYPO", "192.0.2.30");
    await opening(dm.joinCode, "192.0.2.30");
    await (await api.with({ "x-real-ip": "192.0.2.30" }).join(dm.joinCode)).add();
  }
  for (let people = 0; people < 12; people++) await arrive();
  expect((await dm.get()).view.characters).toHaveLength(12);
});

test("the board and strangers are turned away without waiting in the table's line", async () => {
  const dm = await api.create();
  await dm.play({ type: "newDay" });
  const { fetch } = globalThis.incarnumHost;
  const [reached, released] = [gate(), gate()];
  vi.spyOn(globalThis.incarnumHost, "fetch").mockImplementationOnce(async (...call) => {
    reached.open();
    await released.opened;
    return fetch(...call);
  });
  const stuck = dm.send({ type: "newDay" });
  await reached.opened;

  const send = (token) => dm.ask("POST /commands", { token, json: { type: "newDay" } });
  expect([await send(dm.boardCode), await send("wrong")]).toMatchObject([{ status: 403 }, { status: 401 }]);
  released.open();
  expect((await stuck).body.view.day).toBe(3);
});
