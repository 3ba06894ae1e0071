import { expect, test, vi } from "vitest";
import { memoryStore } from "../../test/support/store";
import { Outbox, PATIENCE_MS } from "./outbox";

const COMMAND = { type: "newDay" };
const DONE = { ok: true, value: { version: 1 } };
const failure = (status) => ({ ok: false, status, error: { code: "no", message: "No." } });

/** The server gives these answers in turn, and is silent for null and once they run out. */
function outboxWith(answers, whileWaiting = (ms) => ms) {
  let [now, made] = [0, 0];
  const [store, keys, onReply] = [memoryStore([]), [], vi.fn()];
  async function send(_, key) {
    keys.push(key);
    return answers.shift() ?? Promise.reject(new Error("Silence"));
  }
  async function sleep(ms) {
    now += whileWaiting(ms);
  }
  const outbox = new Outbox(store, { send }, { now: () => now, sleep, newKey: () => `key-${++made}` }, onReply);
  return { outbox, store, keys, onReply };
}

test("silence and a gateway's errors are sent again under the first key", async () => {
  const { outbox, store, keys, onReply } = outboxWith([null, failure(502), failure(503), failure(504), DONE]);
  expect(await outbox.send(COMMAND)).toBe(DONE);
  expect([keys, store.get(), onReply.mock.calls]).toEqual([Array(5).fill("key-1"), [], [[DONE.value]]]);
});

test.each([400, 401, 409, 429, 500, 507])("a %i is final", async (status) => {
  const { outbox, store } = outboxWith([failure(status), DONE]);
  expect([await outbox.send(COMMAND), store.get()]).toEqual([failure(status), []]);
});

test("taps on an unanswered action join it, and a tap after its answer is a new one", async () => {
  const { outbox, keys } = outboxWith([null, DONE, DONE]);
  await Promise.all([outbox.send(COMMAND), outbox.send({ ...COMMAND }), outbox.send(COMMAND)]);
  await outbox.send(COMMAND);
  expect(keys).toEqual(["key-1", "key-1", "key-2"]);
});

test("an action that the phone slept on waits to be asked for, and keeps its key", async () => {
  const { outbox, store, keys } = outboxWith([null, DONE], () => 30 * PATIENCE_MS);
  expect(await outbox.send(COMMAND)).toMatchObject({ error: { code: "unanswered" } });
  expect([keys, store.get()]).toEqual([["key-1"], [{ key: "key-1", command: COMMAND, state: "stalled" }]]);
  await outbox.send(COMMAND);
  expect([keys, store.get()]).toEqual([["key-1", "key-1"], []]);
});

test("an action discarded between tries is not sent again", async () => {
  const { outbox, store, keys } = outboxWith([null, DONE], (ms) => outbox.discard("key-1") ?? ms);
  await outbox.send(COMMAND);
  expect([keys, store.get()]).toEqual([["key-1"], []]);
});
