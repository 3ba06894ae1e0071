import { expect, test, vi } from "vitest";
import { makeTapKey, parseTapKey } from "@/lib/protocol/tap-keys";
import { memoryStore } from "../../test/support/store";
import { ALREADY_SENT, DISCARDED, Outbox, PATIENCE_MS } from "./outbox";

const CAST = { type: "cast", level: 2 };
const BLESS = { type: "setToggles", toggles: { bless: true } };
const DONE = { ok: true, value: { version: 1 } };
const FIRST = makeTapKey("screen", 1);
const failure = (status) => ({ ok: false, status, error: { code: "no", message: "No." } });
const settled = () => new Promise(setImmediate);

/** The server gives these answers in turn, and is silent for null and once they run out. Each wait takes `waits`. */
function outboxWith(answers, { waits = 1000, store = memoryStore([]) } = {}) {
  let now = 0;
  const [keys, onRefused, onCounted] = [[], vi.fn(), vi.fn()];
  const asking =
    (verb) =>
    async ({ key }) => {
      keys.push(`${verb}-${parseTapKey(key).number}`);
      return answers.shift() ?? Promise.reject(new Error("Silence"));
    };
  function after(_, run) {
    if (waits === Number.POSITIVE_INFINITY) return;
    now += waits;
    run();
  }
  const surroundings = { now: () => now, after, newKey: () => "screen" };
  const server = { deliver: asking("key"), close: asking("close") };
  const outbox = new Outbox({ store, surroundings, epoch: () => 0, ...server, onRefused, onCounted });
  return { outbox, store, keys, onRefused, onCounted };
}

async function stalledCast(answers) {
  const made = outboxWith([null, ...answers], { waits: 30 * PATIENCE_MS });
  const ended = made.outbox.send(CAST);
  await settled();
  expect(made.store.get()).toMatchObject([{ key: FIRST, state: "stalled" }]);
  return { ...made, ended };
}

test("silence and a gateway's errors are sent again under the first key, and the next tap waits", async () => {
  const { outbox, store, keys } = outboxWith([null, failure(502), failure(503), failure(504), DONE, DONE]);
  expect(await Promise.all([outbox.send(BLESS), outbox.send(CAST)])).toEqual([DONE, DONE]);
  expect([keys, store.get()]).toEqual([[...Array(5).fill("key-1"), "key-2"], []]);
});

test.each([400, 401, 409, 429, 500, 507])("a %i is final", async (status) => {
  const { outbox, store } = outboxWith([failure(status), DONE]);
  expect([await outbox.send(CAST), store.get()]).toEqual([failure(status), []]);
});

test("taps with the same command are still separate taps", async () => {
  const { outbox, keys } = outboxWith([null, DONE, DONE]);
  await Promise.all([outbox.send(CAST), outbox.send(CAST)]);
  expect(keys).toEqual(["key-1", "key-1", "key-2"]);
});

test("an old roll waits to be asked for, keeps its key, and still answers its form", async () => {
  const { outbox, store, keys, ended } = await stalledCast([DONE]);
  outbox.sendAgain();
  expect([await ended, keys, store.get()]).toEqual([DONE, ["key-1", "key-1"], []]);
});

test("coming online sends a tap that was between two tries", async () => {
  const { outbox, keys } = outboxWith([null, DONE], { waits: Number.POSITIVE_INFINITY });
  const ended = outbox.send(CAST);
  await settled();
  expect(keys).toEqual(["key-1"]);
  outbox.resume();
  expect([await ended, keys]).toEqual([DONE, ["key-1", "key-1"]]);
});

test("an old toggle is sent without asking", async () => {
  expect(await outboxWith([null, DONE], { waits: 30 * PATIENCE_MS }).outbox.send(BLESS)).toBe(DONE);
});

test("a stalled tap ends when its entry is seen, and the one behind it goes", async () => {
  const { outbox, keys, ended } = await stalledCast([DONE]);
  const later = outbox.send(CAST);
  const entry = { version: 7, key: FIRST };
  outbox.recognise([entry]);
  expect([await ended, await later, keys]).toEqual([{ ok: true, value: entry }, DONE, ["key-1", "key-2"]]);
});

test("a discarded tap waits until the server has closed it, and Send again does not bring it back", async () => {
  const { outbox, store, keys, ended, onCounted } = await stalledCast([null, failure(429), failure(500), { ok: true }]);
  outbox.discard(FIRST);
  outbox.sendAgain();
  expect([await ended, keys, store.get()]).toEqual([DISCARDED, ["key-1", ...Array(4).fill("close-1")], []]);
  expect(onCounted).not.toHaveBeenCalled();
});

test("a tap that is discarded after it applied ends as applied, and its maker is told", async () => {
  const { outbox, ended, onCounted } = await stalledCast([DONE]);
  outbox.discard(FIRST);
  expect([await ended, onCounted.mock.calls]).toEqual([DONE, [[CAST]]]);
});

test("typed dice are used once, also when the tap that holds them has been through storage", async () => {
  const { outbox, store } = outboxWith([null], { waits: Number.POSITIVE_INFINITY });
  const rolled = { ...CAST, spell: undefined, faces: [4, 6, 5, 4] };
  void outbox.send(rolled);
  store.set(JSON.parse(JSON.stringify(store.get())));
  expect([await outbox.send(rolled), outbox.waiting.length]).toEqual([ALREADY_SENT, 1]);
});

test("a form is spent while its tap waits, and once changed it waits in line", async () => {
  const { outbox, keys } = outboxWith([null, DONE, DONE]);
  const taps = [2, 2, 3].map((level) => outbox.send({ ...CAST, level }, { name: "cast", text: `level ${level}` }));
  expect([await Promise.all(taps), keys]).toEqual([
    [DONE, ALREADY_SENT, DONE],
    ["key-1", "key-1", "key-2"],
  ]);
});

test("another tab or a reloaded page sends what waits, says why it was refused, and tells the first tab", async () => {
  const first = await stalledCast([]);
  const second = outboxWith([failure(409)], { store: first.store });
  second.outbox.sendAgain();
  await settled();
  expect([second.keys, second.onRefused.mock.calls]).toEqual([["key-1"], [[failure(409).error]]]);
  first.outbox.collect();
  expect([await first.ended, first.store.get()]).toEqual([failure(409), []]);
});
