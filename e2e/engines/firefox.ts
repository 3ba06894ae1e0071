import { launch } from "puppeteer-core";
import { findOnPath, TABLE_HOST } from "../support/browser";
import type { Engine } from "./engine";

/** The system's own Firefox. Playwright drives only a build of its own. */
export async function firefox(): Promise<Engine> {
  const executablePath = findOnPath(["firefox-esr", "firefox"]);
  if (!executablePath) throw new Error("Firefox is not on the PATH.");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: {
      "network.dns.localDomains": TABLE_HOST,
      "network.proxy.type": 0,
      "ui.prefersReducedMotion": 1,
    },
  });
  return {
    name: await browser.version(),
    host: TABLE_HOST,
    async open(url) {
      // A context of its own is a window of its own, which is not throttled as a tab behind another is.
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      await page.goto(url);
      return {
        read: (expression) => page.evaluate(expression),
        click: (xpath) => page.click(`xpath/${xpath}`),
        type: (xpath, text) => page.type(`xpath/${xpath}`, text),
        close: () => context.close(),
      };
    },
    close: () => browser.close(),
  };
}
