import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "@/e2e/support/browser";
import { seatPath } from "@/lib/protocol/screens";
import type { Sitter } from "./contenders/action";
import type { Campaign, Player } from "./contenders/campaign";

export async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch(launchOptions());
  return work(browser).finally(() => browser.close());
}

/** Runs on a page before it loads. */
type Prepare = (page: Page) => Promise<void>;

async function goLive(page: Page, url: string, prepare?: Prepare): Promise<Page> {
  await prepare?.(page);
  await page.goto(url);
  await page.getByRole("status", { name: "Connection" }).filter({ hasText: "Live" }).waitFor({ state: "attached" });
  return page;
}

/** A phone-sized page, in a context of its own with an empty cache. */
export async function openSeat(
  browser: Browser,
  { origin, created }: Campaign,
  { kind, token }: Sitter,
  prepare?: Prepare,
): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  await context.addCookies([{ name: `incarnum_${kind}_${created.campaignId}`, value: token, url: origin }]);
  return goLive(await context.newPage(), origin + seatPath(kind, created.campaignId), prepare);
}

export function openPhone(browser: Browser, campaign: Campaign): Promise<Page> {
  return openSeat(browser, campaign, campaign.players[0] as Player);
}

export async function openBoard(browser: Browser, { origin, created }: Campaign, prepare?: Prepare): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  return goLive(page, `${origin}/board/${created.boardCode}`, prepare);
}
