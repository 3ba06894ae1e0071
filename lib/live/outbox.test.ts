import { expect, test, vi } from "vitest";
import { memoryStore } from "../../test/support/store";
import { DISCARDED, Outbox, PATIENCE_MS } from "./outbox";

const CAST = { type: "cast", level: 2 };
const BLESS = { type: "setToggles", toggles: { bless: true } };
const DONE = { ok: true, value: { version: 1 } };
const failure = (status) => ({ ok: false, status, error: { code: "no", message: "No." } });
const settled = () => new Promise(setImmediate);

/** The server gives these answers in turn, and is silent for null and once they run out. Each wait takes `waits`. */
function outboxWith(answers, { waits = 1000, store = memoryStore([]) } = {}) {
  let [now, made] = [0, 0];
  const [keys, onRefused] = [[], vi.fn()];
  async function deliver({ key }) {
    keys.push(key);
    return answers.shift() ?? Promise.reject(new Error("Silence"));
  }
  function after(_, run) {
    if (waits === Number.POSITIVE_INFINITY) return;
    now += waits;
    run();
  }
  const surroundings = { now: () => now, after, newKey: () => `key-${++made}` };
  return { outbox: new Outbox({ store, surroundings, epoch: () => 0, deliver, onRefused }), store, keys, onRefused };
}

async function stalledCast(answers) {
  const made = outboxWith([null, ...answers], { waits: 30 * PATIENCE_MS });
  const ended = made.outbox.send(CAST);
  await settled();
  expect(made.store.get()).toMatchObject([{ key: "key-1", state: "stalled" }]);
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
  const entry = { version: 7, key: "key-1" };
  outbox.recognise([entry]);
  expect([await ended, await later, keys]).toEqual([{ ok: true, value: entry }, DONE, ["key-1", "key-2"]]);
});

test("a discarded tap is not sent again", async () => {
  const { outbox, store, keys, ended } = await stalledCast([DONE]);
  outbox.discard("key-1");
  expect([await ended, keys, store.get()]).toEqual([DISCARDED, ["key-1"], []]);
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
