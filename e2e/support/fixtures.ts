import { test as base, expect } from "@playwright/test";
import { startServer, type TestServer } from "../../test/support/server";
import { launchOptions } from "./browser";
import { Room } from "./table";

export const SERVER_ENV = { INCARNUM_RATE_LIMIT: "off", INCARNUM_OPEN: "1" };

/** Every test gets a room round a production server, and fails on any fault that a page met. */
export const test = base.extend<{ room: Room }, { server: TestServer }>({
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
});
