import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { connectLive } from "@/lib/live/connect";
import { follow } from "@/lib/live/follow";
import { BROWSER } from "@/lib/live/surroundings";
import { stateFrom } from "@/lib/live/sync";
import { api, withBackend } from "../support/app";
import { eventually } from "../support/eventually";
import { hasPostgres } from "../support/postgres";
import { fetchInProcess } from "../support/routes";

const backend = withBackend();
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const storeOf = (value) => ({ get: () => value, set: (next) => (value = next) });

/** A board that follows the campaign with the browser's own code, on a real socket. Only the date is moved by hand. */
async function openBoard({ campaignId, boardCode }) {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("WebSocket", WebSocket);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", new EventTarget());
  const opening = await (await api.join(boardCode)).get();
  const board = { state: storeOf(stateFrom({ ...opening, entries: [] })), live: false, polls: 0 };
  async function fetch(url, init) {
    const response = await fetchInProcess(url, init);
    if (url.includes("/pulse")) board.polls++;
    return response;
  }
  const pass = { campaignId, token: boardCode, origin: "http://incarnum.test" };
  const live = connectLive({ pass, state: board.state, taps: storeOf([]), surroundings: { ...BROWSER, fetch } });
  const onSocket = (up) => (board.live = up);
  onTestFinished(follow(live, { channel: opening.channel, origin: backend.url, onSocket }));
  // One check for the join, and one for the ready event.
  await eventually(() => expect(board.polls).toBe(2));
  await live.sync.check();
  return board;
}

test("a screen whose socket stays joined and brings nothing polls quickly, until it delivers again", async () => {
  const dm = await api.create();
  const board = await openBoard(dm);
  const shows = (day, live) => eventually(() => expect([board.state.get().view.day, board.live]).toEqual([day, live]));
  await backend.sql("alter function realtime.send rename to working_send");
  await backend.sql("create function realtime.send(jsonb, text, text, boolean) returns void language sql as ''");

  await dm.play({ type: "newDay" });
  vi.setSystemTime(Date.now() + 75_000);
  await shows(2, false);
  await dm.play({ type: "newDay" });
  vi.setSystemTime(Date.now() + 2500);
  await shows(3, false);

  await backend.sql("drop function realtime.send");
  await backend.sql("alter function realtime.working_send rename to send");
  await dm.play({ type: "newDay" });
  await shows(4, true);
});

test.skipIf(!hasPostgres)("a screen catches up on what was played while the relay had lost the database", async () => {
  const dm = await api.create();
  const board = await openBoard(dm);
  const relay = "from pg_stat_activity where datname = current_database() and application_name = 'incarnum relay'";
  expect(await backend.sql(`select pg_terminate_backend(pid, 10000) as cut ${relay}`)).toEqual([{ cut: true }]);
  await dm.play({ type: "newDay" });
  // The date stands still, so it is not a regular poll that finds this.
  await eventually(() => expect([board.state.get().view.day, board.live]).toEqual([2, true]));
  await dm.play({ type: "newDay" });
  await eventually(() => expect(board.state.get().view.day).toBe(3));
});

test("a screen is told at once when a campaign that was once restored is deleted", async () => {
  const dm = await api.create();
  await backend.sql("select public.note_restore(now(), null, '[]')");
  const board = await openBoard(dm);
  expect(board.state.get().epoch).toBeGreaterThan(0);
  await dm.ask("DELETE ");
  await eventually(() => expect(board.state.get().reach).toBe("deleted"));
});
