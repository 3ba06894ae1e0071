import { expect, onTestFinished, test, vi } from "vitest";
import { api, withBackend } from "../support/app";
import { refused, type Seat } from "../support/client";
import { listen } from "../support/listen";

const backend = withBackend();

const tuneIn = async (seat: Seat) => listen(backend.url, (await seat.get()).channel);
const seatIdOf = async (seat: Seat) => (await seat.get()).view.seat.id;

/** Sent behind all that was committed, so a socket that has this has had the rest. */
async function drain(socket, topic, isPrivate = true) {
  await backend.sql("select realtime.send('{\"version\": 9999}', 'change', $1, $2)", [topic, isPrivate]);
  await socket.hears(9999);
  return socket.changes.slice(0, -1).map(({ id: _, ...change }) => change);
}

/** Each gives a seat, and the act that shuts it out. */
const SHUT_OUT = {
  async "a removed player"(dm) {
    const seat = await api.join(dm.joinCode);
    return [seat, async () => dm.play({ type: "removeSeat", seatId: await seatIdOf(seat) })];
  },
  async "a revoked API token"(dm) {
    const seat = await dm.issueToken();
    return [seat, () => dm.play({ type: "removeSeat", seatId: seat.seatId })];
  },
  async "a removed DM device"(dm) {
    const seat = await api.join(dm.recoveryCode);
    return [seat, async () => dm.play({ type: "removeSeat", seatId: await seatIdOf(seat) })];
  },
  async "a board whose link was replaced"(dm) {
    return [await api.join(dm.boardCode), () => dm.play({ type: "replaceLink", link: "board" })];
  },
  async "an old phone, once the DM approves the new one"(dm) {
    const seat = await api.join(dm.joinCode);
    const asking = await api.join(dm.joinCode, "New phone", await seat.add());
    return [seat, async () => dm.play({ type: "answerClaims", seatIds: [await seatIdOf(asking)], approve: true })];
  },
  async "an old phone, once the personal link is opened"(dm) {
    const seat = await api.join(dm.joinCode);
    await dm.play({ type: "replaceLink", link: "personal", characterId: await seat.add() });
    return [seat, async () => (await api.join((await dm.get("GET /links")).personal[0].code)).get()];
  },
};

test.each(Object.keys(SHUT_OUT))("%s gets one bare version, and then nothing", async (who) => {
  const dm = await api.create();
  const [seat, shutOut] = await SHUT_OUT[who](dm);
  const { channel } = await seat.get();
  const socket = await listen(backend.url, channel);
  const before = await dm.play({ type: "newDay" });
  const { version } = await shutOut();
  await dm.play({ type: "newDay" });

  expect((await drain(socket, channel.topic)).filter((change) => change.version >= before.version)).toEqual([
    { version: before.version, patch: [{ op: "replace", path: "/day", value: 2 }], entry: expect.anything() },
    { version },
  ]);
  expect(await seat.ask("GET ")).toMatchObject(refused(401, "signed_out"));
  expect(await seat.send({ type: "addCharacter", character: { name: "Back" } })).toMatchObject({ status: 401 });
});

test.each(["join", "board", "recovery", "tv", "personal"])("a replaced %s link opens nothing", async (link) => {
  const dm = await api.create();
  const characterId = await dm.add();
  async function replace() {
    await dm.play({ type: "replaceLink", link, characterId });
    const found = (await dm.get("GET /links"))[link];
    return found.code ?? found[0].code ?? found;
  }
  const [old, current] = [await replace(), await replace()];
  const open = (code) => api.ask("POST /join", { json: { code, name: "Lio" } });
  expect([await open(old), await open(current)]).toMatchObject([refused(404, "wrong_link"), { status: 201 }]);
});

test("a TV code expires, and closed joins stop players but not the DM's recovery", async () => {
  const dm = await api.create();
  await dm.play({ type: "replaceLink", link: "tv" });
  await dm.play({ type: "setJoins", open: false });
  const { tv } = await dm.get("GET /links");
  vi.setSystemTime(Date.parse(tv.expiresAt));
  onTestFinished(vi.useRealTimers);
  const open = (code) => api.ask("POST /join", { json: { code, name: "Lio" } });
  expect([await open(tv.code), await open(dm.joinCode), await open(dm.recoveryCode)]).toMatchObject([
    refused(404, "code_expired"),
    refused(403, "joins_closed"),
    { status: 201, body: { role: "dm" } },
  ]);
});

test("a deleted campaign tells its screens to look again", async () => {
  const dm = await api.create();
  const board = await api.join(dm.boardCode);
  const socket = await tuneIn(board);
  await dm.get("DELETE ");
  await socket.hears(1);
  expect(await board.ask("GET /pulse")).toMatchObject(refused(404, "no_such_campaign"));
});

test("nothing is heard on another campaign's topic, one made from ids, or one's own joined as public", async () => {
  const [dm, other] = [await api.create(), await api.create()];
  const { channel, view } = await dm.get();
  const eavesdroppers = [
    (await other.get()).channel,
    (await (await api.join(other.boardCode)).get()).channel,
    { ...channel, topic: `incarnum:${dm.campaignId}` },
    { ...channel, topic: `incarnum:${view.seat.id}` },
    { ...channel, topic: "incarnum:%" },
    { ...channel, private: false },
  ];
  const [own, ...sockets] = await Promise.all([channel, ...eavesdroppers].map((each) => listen(backend.url, each)));
  await own.hears((await dm.play({ type: "newDay" })).version);
  for (const [index, { topic, private: isPrivate }] of eavesdroppers.entries()) {
    expect(await drain(sockets[index], topic, isPrivate)).toEqual([]);
  }
});

test("on public topics, a message holds only the version", async () => {
  vi.stubEnv("INCARNUM_REALTIME", "public");
  onTestFinished(vi.unstubAllEnvs);
  const dm = await api.create();
  const socket = await tuneIn(dm);
  await socket.hears((await dm.play({ type: "setNotes", notes: "Canary" })).version);
  expect(socket.frames.join()).not.toMatch(/Canary|patch|entry/);
});

test("a change too large for Supabase's Free plan is sent as its version", async () => {
  const dm = await api.create();
  const socket = await tuneIn(dm);
  const spells = Array.from({ length: 1000 }, (_, index) => ({ name: `${index}`.padEnd(80, "月"), level: 1 }));
  await socket.hears((await dm.play({ type: "saveSpells", spells })).version);
  expect(socket.changes).toEqual([{ version: 1, id: expect.any(String) }]);
});

test("a screen whose socket is cut says so, and listens again by itself", async () => {
  const dm = await api.create();
  const socket = await tuneIn(dm);
  socket.sockets[0].terminate();
  await socket.isLive(false);
  await socket.isLive(true);
  await socket.hears((await dm.play({ type: "newDay" })).version);
  expect(socket.changes).toMatchObject([{ entry: { type: "newDay" } }]);
});

test("a screen whose channel the server closes joins it again", async () => {
  const dm = await api.create();
  const socket = await tuneIn(dm);
  // The relay never closes a channel, as hosted Realtime does, so its frame is handed to the socket.
  const [joinRef, , topic] = JSON.parse(socket.frames[0]);
  socket.sockets[0].emit("message", Buffer.from(JSON.stringify([joinRef, joinRef, topic, "phx_close", {}])), false);
  await socket.isLive(false);
  await socket.isLive(true);
  await socket.hears((await dm.play({ type: "newDay" })).version);
  expect(socket.changes).toMatchObject([{ entry: { type: "newDay" } }]);
});
