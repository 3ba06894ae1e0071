import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "@/e2e/support/browser";
import type { Campaign, Player } from "./contenders/campaign";

export async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch(launchOptions());
  return work(browser).finally(() => browser.close());
}

async function goLive(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await page.getByRole("status", { name: "Connection" }).filter({ hasText: "Live" }).waitFor({ state: "attached" });
  return page;
}

/** The first player's phone, in a context of its own with an empty cache. */
export async function openPhone(browser: Browser, { origin, created, players }: Campaign): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const { token } = players[0] as Player;
  await context.addCookies([{ name: `incarnum_player_${created.campaignId}`, value: token, url: origin }]);
  return goLive(await context.newPage(), `${origin}/play/${created.campaignId}`);
}

export async function openBoard(browser: Browser, { origin, created }: Campaign): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  return goLive(page, `${origin}/board/${created.boardCode}`);
}
