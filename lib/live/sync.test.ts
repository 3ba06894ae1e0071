import { expect, test } from "vitest";
import { sightOf } from "@/lib/protocol/sight";
import { memoryStore } from "../../test/support/store";
import { TestTable } from "../../test/support/table";
import { Sync, stateFrom } from "./sync";

// Loss, delay and disorder are left to test/simulation. These are the cases that it does not bring about.

const settled = () => new Promise(setImmediate);

function tableAfterDays(days) {
  const table = new TestTable();
  for (let day = 0; day < days; day++) table.send({ type: "newDay" });
  return table;
}

/** A screen that is level with the table. What the server holds, and how it answers, can then be changed. */
function screenOn(table, viewer = table.dm) {
  const server = { table, viewer, epoch: 0, failure: null, requests: 0 };
  const truth = () => ({
    version: server.table.version,
    view: server.table.view(server.viewer),
    entries: server.table.log(server.viewer),
  });
  const answer = (make) => async (after) => {
    server.requests++;
    return server.failure?.() ?? { ok: true, value: { ...make(truth(), after), epoch: server.epoch } };
  };
  const store = memoryStore(stateFrom(truth()));
  const sync = new Sync(store, {
    snapshot: answer((now) => now),
    pulse: answer(({ version }) => ({ version, online: [] })),
    log: answer(({ version, view, entries }, after) => ({
      entries: entries.filter((entry) => entry.version > after),
      until: version,
      sight: sightOf(view),
    })),
  });
  return { server, store, sync, truth };
}

test("the next patch is taken with no request", async () => {
  const { server, store, sync, truth } = screenOn(tableAfterDays(1));
  server.table.send({ type: "newDay" });
  sync.hear({ version: 2, patch: [{ op: "replace", path: "/day", value: 3 }], entry: truth().entries[1] });
  await settled();
  expect([store.get(), server.requests]).toMatchObject([truth(), 0]);
});

test("a patch that does not fit is replaced by a fetch", async () => {
  const { server, store, sync, truth } = screenOn(tableAfterDays(1));
  server.table.send({ type: "newDay" });
  sync.hear({ version: 2, patch: [{ op: "replace", path: "/characters/3/incarnum", value: 1 }] });
  await settled();
  expect(store.get()).toMatchObject(truth());
});

test("a hint at a version that does not exist costs one request", async () => {
  const { server, store, sync, truth } = screenOn(tableAfterDays(1));
  sync.hear({ version: 1e9 });
  await settled();
  expect([store.get(), server.requests]).toMatchObject([truth(), 1]);
});

test("a database put back by hand takes the screen back", async () => {
  const { server, store, sync, truth } = screenOn(tableAfterDays(5));
  server.table = tableAfterDays(2);
  await sync.check();
  expect(store.get()).toMatchObject({ ...truth(), rewound: true, restarts: 1 });
});

function restoredTo(server, versions) {
  server.epoch++;
  server.table = new TestTable();
  while (server.table.version < versions) server.table.add({ name: `Later ${server.table.version}` });
}

test.each([2, 5, 8])(
  "a screen at version 5 that slept through a restore starts over at version %i",
  async (version) => {
    const { server, store, sync, truth } = screenOn(tableAfterDays(5));
    restoredTo(server, version);
    await sync.check();
    expect(store.get()).toMatchObject({ ...truth(), epoch: 1, restarts: 1, rewound: false });
  },
);

test("a patch is applied only to its own history, though its version fits another", async () => {
  const { server, store, sync, truth } = screenOn(tableAfterDays(5));
  restoredTo(server, 6);
  sync.hear({ version: 6, epoch: 1, patch: [{ op: "replace", path: "/name", value: "New" }] });
  expect(store.get().version).toBe(5);
  await settled();
  sync.hear({ version: 7, patch: [{ op: "replace", path: "/name", value: "Late" }] });
  await settled();
  expect(store.get()).toMatchObject(truth());
});

test("entries from before the first one held appear when the DM lifts the bands", async () => {
  const table = new TestTable({ bandsOnly: true });
  const characterId = table.add({ maxHp: 100 });
  for (let hits = 0; hits < 70; hits++) table.send({ type: "damage", characterId, amount: 1 });
  const { store, sync, truth } = screenOn(table, { role: "spectator" });
  store.set({ ...store.get(), entries: [] });
  table.send({ type: "changeSettings", settings: { bandsOnly: false } });
  await sync.check();
  expect(store.get().entries).toEqual(truth().entries);
});

test("once another tab has swapped the seat, the old seat's patches are only hints", async () => {
  const table = new TestTable();
  const [first, second] = [table.join("Ana"), table.join("Bo")];
  const { server, store, sync, truth } = screenOn(table, first);
  server.viewer = second;
  const characterId = table.add();
  await sync.check();

  table.send({ type: "claimCharacter", characterId }, first);
  sync.hear({ version: table.version, patch: [{ op: "replace", path: "/seat/claim", value: characterId }] });
  await settled();
  expect(store.get()).toMatchObject(truth());
});

test.each([
  ["signedOut", () => ({ ok: false, status: 401 })],
  ["deleted", () => ({ ok: false, status: 404 })],
  ["failing", () => ({ ok: false, status: 503, error: { message: "The key is wrong." } })],
  ["failing", () => ({ ok: false, status: 507, error: { message: "The disk is full." } })],
  ["offline", () => Promise.reject(new Error("Silence"))],
])("a failed check shows as %s, with its own cause, until one succeeds", async (reach, failure) => {
  const { server, store, sync } = screenOn(tableAfterDays(1));
  server.failure = failure;
  await sync.check();
  const answer = await Promise.resolve(failure()).catch(() => ({ error: null }));
  expect(store.get()).toMatchObject({ reach, failure: answer.error });
  server.failure = null;
  await sync.check();
  expect(store.get().reach).toBe("ok");
});
