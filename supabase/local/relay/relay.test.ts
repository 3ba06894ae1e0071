import { once } from "node:events";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { serveOnLoopback } from "../loopback";
import { createRelay, RELAY_LIMITS } from "./relay";

const JOIN = { config: { private: true } };

async function start(limits = {}, mayListen = async () => true) {
  const relay = createRelay({ publishableKey: "key", mayListen, limits });
  const loopback = await serveOnLoopback({ relay, fetch: expect.unreachable });
  onTestFinished(async () => {
    relay.close();
    await loopback.close();
  });

  async function connect(query = "apikey=key&vsn=2.0.0", options = {}) {
    const socket = new WebSocket(`${loopback.url.replace("http", "ws")}/realtime/v1/websocket?${query}`, options);
    const heard = [];
    const waiting = new Map();
    socket.on("message", (data) => {
      const [, ref, , event, payload] = JSON.parse(data);
      if (event === "broadcast") heard.push(payload.payload);
      else waiting.get(ref)?.(payload);
    });
    await once(socket, "open");
    const closed = new Promise((resolve) => socket.on("close", resolve));
    const ask = (topic, event, payload = {}) =>
      new Promise((resolve) => {
        const ref = `ask-${waiting.size}`;
        waiting.set(ref, resolve);
        socket.send(JSON.stringify(["1", ref, topic, event, payload]));
      });
    return {
      socket,
      closed,
      ask,
      join: (topic) => ask(`realtime:${topic}`, "phx_join", JOIN),
      /** Frames arrive in order, so all that was sent before the heartbeat's reply is here. */
      heard: () => ask("phoenix", "heartbeat").then(() => heard),
    };
  }
  const say = (topic, payload) =>
    relay.broadcast({ id: "id", topic, event: "change", isPrivate: true, payload: JSON.stringify(payload) });
  return { connect, say };
}

test("a socket hears a topic from joining to leaving, once however often it joins", async () => {
  const { connect, say } = await start();
  const client = await connect();
  say("a", 1);
  await client.join("a");
  await client.join("a");
  say("a", 2);
  say("b", 3);
  await client.ask("realtime:a", "phx_leave");
  say("a", 4);
  expect(await client.heard()).toEqual([2]);
});

test("a broadcast arrives whole on either side of each length that changes a frame's header", async () => {
  const { connect, say } = await start({ framesPerSweep: 1000 });
  const client = await connect();
  await client.join("a");
  const lengths = Array.from({ length: 150 }, (_, index) => [index, 65_400 + index]).flat();
  for (const length of lengths) {
    say("a", "x".repeat(length));
    expect((await client.heard()).at(-1)).toHaveLength(length);
  }
});

test("a leave does not overtake a join that is waiting for the database", async () => {
  const { connect, say } = await start({}, () => new Promise((resolve) => setTimeout(resolve, 20, true)));
  const client = await connect();
  await Promise.all([client.join("a"), client.ask("realtime:a", "phx_leave")]);
  say("a", 1);
  expect(await client.heard()).toEqual([]);
});

test("a join is refused when the database cannot judge it", async () => {
  const { connect, say } = await start({}, () => Promise.reject(new Error("down")));
  const client = await connect();
  expect(await client.join("a")).toMatchObject({ status: "error" });
  say("a", 1);
  expect(await client.heard()).toEqual([]);
});

test("clients cannot broadcast, in text or in binary", async () => {
  const { connect } = await start();
  const [sender, listener] = [await connect(), await connect()];
  await Promise.all([sender.join("a"), listener.join("a")]);
  const forged = { type: "broadcast", event: "change", payload: { version: 9 } };
  expect(await sender.ask("realtime:a", "broadcast", forged)).toMatchObject({ status: "error" });
  sender.socket.send(Buffer.from([3, 0, 0, 0, 0, 0, 1]));
  expect(await sender.closed).toBe(1003);
  expect(await listener.heard()).toEqual([]);
});

test("a wrong key, another protocol and one socket too many are turned away", async () => {
  const { connect } = await start({ sockets: 1 });
  await expect(connect("apikey=wrong&vsn=2.0.0")).rejects.toThrow("401");
  await expect(connect("apikey=key&vsn=1.0.0")).rejects.toThrow("400");
  await connect();
  await expect(connect()).rejects.toThrow("503");
});

test("joins, frame size and frame rate are capped", async () => {
  const { connect } = await start();
  const [joiner, shouter, chatterer] = [await connect(), await connect(), await connect()];
  for (let n = 0; n < RELAY_LIMITS.joinsPerSocket; n++) expect(await joiner.join(n)).toMatchObject({ status: "ok" });
  expect((await joiner.join("more")).response.reason).toContain("at most 16");
  shouter.socket.send("x".repeat(RELAY_LIMITS.frameBytes + 1));
  expect(await shouter.closed).toBe(1009);
  for (let n = 0; n <= RELAY_LIMITS.framesPerSweep; n++) void chatterer.heard();
  expect(await chatterer.closed).toBe(1008);
});

test("600 sockets from one address all hear a topic", async () => {
  const { connect, say } = await start();
  const crowd = [];
  while (crowd.length < 600) crowd.push(await connect());
  await Promise.all(crowd.map((client) => client.join("board")));
  say("board", 1);
  expect(await Promise.all(crowd.map((client) => client.heard()))).toEqual(crowd.map(() => [1]));
});

test("the sweep drops a silent socket and keeps one that answers", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { connect } = await start();
  const [silent, alive] = [await connect(undefined, { autoPong: false }), await connect()];
  for (let sweep = 0; sweep < 2; sweep++) {
    vi.advanceTimersByTime(RELAY_LIMITS.sweepMs);
    await once(alive.socket, "ping");
    await alive.heard();
  }
  expect(await silent.closed).toBe(1006);
});

test("a listener that stops reading is cut off, and the others miss nothing", async () => {
  const { connect, say } = await start();
  const [stalled, keen] = [await connect(), await connect()];
  await Promise.all([stalled.join("a"), keen.join("a")]);
  stalled.socket.pause();
  for (let n = 1; n <= 150; n++) {
    say("a", "x".repeat(200_000));
    expect((await keen.heard()).length).toBe(n);
  }
  stalled.socket.resume();
  expect(await stalled.closed).toBe(1006);
});

test("any frame is answered or closes its own socket, and reaches nobody else", async () => {
  const { connect, say } = await start();
  const bystander = await connect();
  await bystander.join("a");
  const loosely = (...likely) => fc.oneof({ arbitrary: fc.constantFrom(...likely), weight: 8 }, fc.jsonValue());
  const shaped = fc.tuple(
    loosely("1", null),
    loosely("2", null),
    loosely("realtime:a", "realtime:", "phoenix", "__proto__", "realtime:\0"),
    loosely("phx_join", "phx_leave", "heartbeat", "broadcast", "presence", "access_token", "constructor"),
    fc.oneof(
      loosely(JOIN, null),
      fc.record({ config: fc.record({ private: fc.jsonValue(), broadcast: fc.jsonValue() }) }),
    ),
  );
  const frame = fc.oneof(
    { arbitrary: shaped.map((parts) => JSON.stringify(parts)), weight: 8 },
    fc.json(),
    fc.uint8Array(),
  );
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 5 }), async (frames) => {
      const client = await connect();
      for (const bytes of frames) client.socket.send(bytes, { binary: false });
      outcomes.add(await Promise.race([client.closed, client.heard().then(() => "open")]));
      client.socket.terminate();
    }),
    { numRuns: 300 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(["open", 1007]));
  say("a", 1);
  expect(await bystander.heard()).toEqual([1]);
});
