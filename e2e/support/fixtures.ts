import { rm } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { type ServerOptions, startServer, type TestServer } from "../../test/support/server";
import { launchOptions } from "./browser";
import { Room } from "./table";

const SERVER_ENV = { INCARNUM_RATE_LIMIT: "off", INCARNUM_OPEN: "1" };

interface Fixtures {
  /** Round a production server that other tests share. */
  room: Room;
  /** For a test that stops a server, sets it up otherwise, or must have it to itself. A start costs seconds. */
  ownServer(options?: ServerOptions): Promise<{ server: TestServer; room: Room }>;
}

/** A test fails on any fault that a page in one of its rooms met. */
export const test = base.extend<Fixtures, { server: TestServer }>({
  launchOptions: [launchOptions(), { scope: "worker" }],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for a fixture's needs
    async ({}, use) => {
      const server = await startServer({ env: SERVER_ENV });
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: 400_000 },
  ],
  async room({ browser, server }, use) {
    const room = new Room(browser, server.url);
    await use(room);
    await room.close();
    expect(room.faults).toEqual([]);
  },
  async ownServer({ browser }, use) {
    const started: { server: TestServer; room: Room }[] = [];
    await use(async (options) => {
      const server = await startServer({ ...options, env: { ...SERVER_ENV, ...options?.env } });
      const own = { server, room: new Room(browser, server.url) };
      started.push(own);
      return own;
    });
    for (const { room } of started) await room.close();
    for (const { server } of started) await server.kill();
    for (const { server } of started) await rm(server.dataDir, { recursive: true, force: true, maxRetries: 5 });
    expect(started.flatMap(({ room }) => room.faults)).toEqual([]);
  },
});
