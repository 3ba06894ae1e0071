import { openPhone, withBrowser } from "../browser";
import { Campaign } from "../contenders/campaign";
import type { Incarnum } from "../contenders/incarnum";
import type { Measure } from "../report";

const LIMIT_KB = 250;

/** Every script that a phone has fetched by the time it is live and idle, as the launcher compresses it. */
export const scriptSize: Measure = async (stage) => {
  const [{ server }] = (await stage.ours()) as [Incarnum];
  const campaign = await Campaign.create(server.url);
  const bytes = await withBrowser(async (browser) => {
    const phone = await openPhone(browser, campaign);
    await phone.waitForLoadState("networkidle");
    return phone.evaluate(() =>
      (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
        .filter(({ name }) => new URL(name).pathname.endsWith(".js"))
        .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    );
  });
  if (bytes === 0) throw new Error("No script was counted.");
  return [
    {
      measure: "JavaScript on the player's page, compressed",
      target: `${LIMIT_KB} KB or less`,
      measured: `${(bytes / 1000).toFixed(0)} KB`,
      met: bytes <= LIMIT_KB * 1000,
    },
  ];
};
