import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { openBoard, openSeat, withBrowser } from "../browser";
import { Campaign } from "../contenders/campaign";
import type { Incarnum } from "../contenders/incarnum";
import type { Measure } from "../report";

const LIMIT = 0.15;
/** Each step is shorter than a request's timeout, and is followed by a real pause in which requests are answered. */
const [STEP_SECONDS, STEPS, PAUSE_MS] = [5, 120, 60];

/** Eight real screens with healthy sockets and nobody playing, through ten minutes on the pages' own clocks. */
export const idle: Measure = async (stage) => {
  const [{ server }] = (await stage.ours()) as [Incarnum];
  const campaign = await Campaign.create(server.url);
  let requests = 0;
  await withBrowser(async (browser) => {
    const withClock = (page: Page): Promise<void> => page.clock.install();
    const pages = [await openBoard(browser, campaign, withClock)];
    for (const sitter of [campaign.dm, ...campaign.players])
      pages.push(await openSeat(browser, campaign, sitter, withClock));
    for (const page of pages) {
      await page.waitForLoadState("networkidle");
      await page.emulateMedia({ reducedMotion: "reduce" });
    }
    for (const page of pages) await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    for (const page of pages) page.on("request", () => requests++);
    for (let step = 0; step < STEPS; step++) {
      await Promise.all(pages.map((page) => page.clock.fastForward(STEP_SECONDS * 1000)));
      await sleep(PAUSE_MS);
    }
  });
  if (requests === 0) throw new Error("No screen asked for anything, so the clocks did not run.");
  const rate = requests / (STEP_SECONDS * STEPS);
  const measure = "Requests a second from an idle table of 8";
  return [{ measure, target: `${LIMIT} or fewer`, measured: rate.toFixed(3), met: rate <= LIMIT }];
};
