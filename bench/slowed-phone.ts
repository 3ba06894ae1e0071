import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Locator, Page } from "@playwright/test";
import { TABLE_HOST } from "@/e2e/support/browser";

/** Lighthouse's phone: 4x CPU, 150 ms, 1.6 Mbit/s down and 750 kbit/s up. */
const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
/** Longer than the page waits, after a result, before it fetches the rest of its code. */
const QUIET_MS = 2500;
const PATIENCE_MS = 60_000;

/** A phone with an empty cache, on plain http. Its times are read on the page, so the driver's own are left out. */
export class SlowedPhone {
  /** Received so far: replies with their headers, as compressed, and the socket's messages. */
  bytes = 0;
  private readonly unanswered = new Set<string>();

  private constructor(readonly page: Page) {}

  static async open(browser: Browser): Promise<SlowedPhone> {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
    const phone = new SlowedPhone(page);
    const devtools = await page.context().newCDPSession(page);
    const counted = new Map<string, number>();
    function count(requestId: string, soFar: number): void {
      phone.bytes += soFar - (counted.get(requestId) ?? 0);
      counted.set(requestId, soFar);
    }
    devtools.on("Network.requestWillBeSent", ({ requestId, request }) => {
      if (request.url.startsWith("http")) phone.unanswered.add(requestId);
    });
    // A reply that the page cuts short has no total, so its parts are counted as they come.
    devtools.on("Network.responseReceived", ({ requestId, response }) => count(requestId, response.encodedDataLength));
    devtools.on("Network.dataReceived", ({ requestId, encodedDataLength }) =>
      count(requestId, (counted.get(requestId) ?? 0) + encodedDataLength),
    );
    devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      count(requestId, encodedDataLength);
      phone.unanswered.delete(requestId);
    });
    devtools.on("Network.loadingFailed", ({ requestId }) => phone.unanswered.delete(requestId));
    devtools.on("Network.webSocketFrameReceived", ({ response }) => {
      phone.bytes += Buffer.byteLength(response.payloadData, response.opcode === 1 ? "utf8" : "base64");
    });
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    return phone;
  }

  /** Milliseconds from opening a link until its form is drawn and React has taken it over. */
  async follow(link: string): Promise<number> {
    await this.page.addInitScript(`globalThis.usable = new Promise((resolve) => requestAnimationFrame(function look() {
      const taken = Object.keys(document.querySelector("form") ?? {}).some((key) => key.startsWith("__reactProps"));
      taken ? resolve(performance.now()) : requestAnimationFrame(look);
    }))`);
    await this.page.goto(link.replace("127.0.0.1", TABLE_HOST), { waitUntil: "commit" });
    return this.page.evaluate<number>("usable");
  }

  /** Milliseconds from a tap until its first frame is painted, and until `selector` is painted with other text. */
  async tap(button: Locator, selector: string, text = /./): Promise<{ first: number; done: number }> {
    // A task queued from a frame runs once that frame is painted.
    await this.page.evaluate(`{
      const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }));
      const read = () => document.querySelector(${JSON.stringify(selector)})?.textContent ?? "";
      const before = read();
      const changed = new Promise((resolve) => new MutationObserver((_, observer) => {
        if (read() === before || !${text}.test(read())) return;
        observer.disconnect();
        resolve(painted());
      }).observe(document.body, { characterData: true, childList: true, subtree: true }));
      globalThis.tapped = new Promise((resolve) => addEventListener("click", async ({ timeStamp }) => {
        resolve({ first: (await painted()) - timeStamp, done: (await changed) - timeStamp });
      }, { once: true, capture: true }));
      undefined;
    }`);
    await button.tap();
    const late = sleep(PATIENCE_MS, null, { ref: false });
    const times = await Promise.race([this.page.evaluate<{ first: number; done: number }>("tapped"), late]);
    if (!times) throw new Error(`After the tap, ${selector} never matched ${text}.`);
    return times;
  }

  /** Waits until all that the page has asked for has come. */
  async settle(): Promise<void> {
    let before: number;
    do {
      before = this.bytes;
      await sleep(QUIET_MS);
    } while (this.unanswered.size > 0 || this.bytes !== before);
  }
}
