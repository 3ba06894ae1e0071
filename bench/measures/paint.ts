import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, JSHandle, Page, Request } from "@playwright/test";
import { openBoard, openPhone, withBrowser } from "../browser";
import { NO_CAMPAIGN } from "../contenders/action";
import { Campaign } from "../contenders/campaign";
import { type Cell, judge, type Measure, printTable } from "../report";
import { percentile } from "../statistics";

const [WARM_UP, TAPS] = [5, 40];
const SETTLE_MS = 250;
/** After a cast: long enough for its banner to leave the board, or so short that the next one waits behind it. */
const PAUSE_MS = { atRest: 1500, backToBack: SETTLE_MS };

/** Milliseconds from the tap to each stage of a cast. `dice` is the phone's paint, and `empty` the empty action's round trip. */
type Sample = Record<"sent" | "dice" | "changed" | "painted" | "empty", number>;

/** Both pages read the system clock, so their times compare. A task queued from a frame runs once it is painted. */
function watchBoard(board: Page): Promise<JSHandle<{ seen: Promise<[number, number]> }>> {
  return board.evaluateHandle(() => ({
    seen: new Promise<[number, number]>((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const changed = performance.timeOrigin + performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve([changed, performance.timeOrigin + performance.now()]);
        requestAnimationFrame(() => port2.postMessage(null));
      });
      const number = document.querySelector("[data-incarnum]") as Element;
      observer.observe(number, { characterData: true, childList: true, subtree: true });
    }),
  }));
}

function watchPhone(phone: Page): Promise<JSHandle<{ seen: Promise<[number, number]> }>> {
  return phone.evaluateHandle(() => ({
    seen: new Promise<[number, number]>((resolve) => {
      addEventListener(
        "click",
        (tap) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () =>
            resolve([performance.timeOrigin + tap.timeStamp, performance.timeOrigin + performance.now()]);
          requestAnimationFrame(() => port2.postMessage(null));
        },
        { once: true, capture: true },
      );
    }),
  }));
}

/**
 * The product has no empty action. This is the cast's own, sent with no campaign, which is refused before the
 * database is asked. It is a plain fetch, so it pays for none of React's work on the phone.
 */
async function timeEmptyAction(phone: Page, cast: Request): Promise<number> {
  const headers = Object.fromEntries(Object.entries(cast.headers()).filter(([name]) => /^(next-|accept$)/.test(name)));
  const { took, reply } = await phone.evaluate(
    async (request) => {
      const start = performance.now();
      const response = await fetch(location.href, request);
      return { reply: await response.text(), took: performance.now() - start };
    },
    { method: "POST", headers, body: JSON.stringify(NO_CAMPAIGN) },
  );
  if (!reply.includes("no_such_campaign")) throw new Error(`The empty action answered ${reply.slice(0, 200)}`);
  return took;
}

async function timeCast(phone: Page, board: Page, pause: number): Promise<Sample> {
  await phone.getByRole("button", { name: "Level 1", exact: true }).click();
  const [tap, change] = [await watchPhone(phone), await watchBoard(board)];
  const cast = phone.waitForRequest((request) => "next-action" in request.headers());
  await sleep(SETTLE_MS);
  await phone.getByRole("button", { name: /^Roll/ }).click();
  await sleep(pause);
  const [tapped, dice] = await tap.evaluate(({ seen }) => seen);
  const [changed, painted] = await change.evaluate(({ seen }) => seen);
  const sent = (await cast).timing().startTime - tapped;
  return {
    sent,
    dice: dice - tapped,
    changed: changed - tapped,
    painted: painted - tapped,
    empty: await timeEmptyAction(phone, await cast),
  };
}

async function timeCasts(hand: Browser, tv: Browser, origin: string, pause: number): Promise<Sample[]> {
  const campaign = await Campaign.create(origin);
  const [phone, board] = [await openPhone(hand, campaign), await openBoard(tv, campaign)];
  const samples: Sample[] = [];
  while (samples.length < WARM_UP + TAPS) {
    samples.push(await timeCast(phone, board, pause));
    if (samples.length % 4 === 0) {
      await campaign.restore();
      await sleep(pause - SETTLE_MS);
    }
  }
  return samples.slice(WARM_UP);
}

export const tapToPaint: Measure = async (stage) => {
  const rows: Cell[][] = [];
  /** Gives the median time to paint, in empty actions. */
  function addRow(name: string, samples: Sample[]): number {
    const at = (key: keyof Sample, percent: number): number =>
      percentile(
        samples.map((sample) => sample[key]),
        percent,
      );
    const times = [
      at("sent", 50),
      at("dice", 50),
      at("changed", 50),
      at("painted", 50),
      at("painted", 95),
      at("empty", 50),
      at("empty", 95),
    ];
    rows.push([name, ...times]);
    return at("painted", 50) / at("empty", 50);
  }

  const ratios: [string, number][] = [];
  for (const { name, store, server } of await stage.ours()) {
    // A browser each, since the pages of one share a compositor, as a phone and a TV never do.
    const atRest = await withBrowser((hand) => withBrowser((tv) => timeCasts(hand, tv, server.url, PAUSE_MS.atRest)));
    ratios.push([store, addRow(name, atRest)]);
    // Not judged: while the pages draw, the empty action is slow too, which would flatter the ratio.
    const backToBack = await withBrowser((both) => timeCasts(both, both, server.url, PAUSE_MS.backToBack));
    addRow(`${name}, back to back`, backToBack);
  }
  printTable(
    [
      "From the tap, ms",
      "Sent, p50",
      "Phone's dice, p50",
      "Board changed, p50",
      "Painted, p50",
      "p95",
      "Empty action, p50",
      "p95",
    ],
    rows,
  );
  return [
    judge("Tap to paint on a second browser, p50, against an empty server action's round trip", 3, "less", ratios),
  ];
};
