import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import type { Created } from "@/lib/protocol/wire";
import { startServer } from "@/test/support/server";
import { withBrowser } from "../browser";
import { startLightestPage } from "../contenders/lightest-page";
import { api } from "../http";
import { interleave } from "../interleave";
import { judge, type Measure, printTable, type Verdict } from "../report";
import { SlowedPhone } from "../slowed-phone";
import { median } from "../statistics";

const LIMIT_KB = 400;
const ROUNDS = 5;
/** How long a player spends on the form, while the next page's code is fetched: no time at all, and a quick player's time. */
const FILLING_MS = [0, 5000];
/** Long enough that a button does not ignore the next tap as a doubled touch. */
const BETWEEN_TAPS_MS = 1000;

const HEADINGS = {
  kilobytes: "KB by the result",
  inAll: "KB once idle",
  form: "Link to a usable form, ms",
  live: "Link to Live",
  paint: "Tap to paint",
  result: "Tap to result",
};
const FIGURES = Object.keys(HEADINGS) as (keyof Visit)[];

type Visit = Record<keyof typeof HEADINGS, number>;

interface Subject {
  name: string;
  visit(phone: SlowedPhone): Promise<Visit>;
}

async function roll(phone: SlowedPhone, result: string, text?: RegExp): Promise<Omit<Visit, "form" | "live">> {
  const { first, done } = await phone.tap(phone.page.getByRole("button", { name: /^Roll/ }), result, text);
  const kilobytes = phone.bytes / 1000;
  await phone.settle();
  return { kilobytes, inAll: phone.bytes / 1000, paint: first, result: done };
}

async function joinAndCast(phone: SlowedPhone, origin: string, filling: number): Promise<Visit> {
  const { page } = phone;
  const { joinCode } = await api<Created>(origin, "campaigns", undefined, { name: "Benchmark" });
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const form = await phone.follow(`${origin}/join/${joinCode}`);
  const name = page.getByLabel("Character name");
  await name.tap();
  await name.fill("Ilse");
  await page.getByRole("combobox", { name: "Class", exact: true }).selectOption("Wizard");
  await sleep(filling);
  const joined = await phone.tap(button("Join"), '[aria-label="Connection"]', /Live/);
  await sleep(BETWEEN_TAPS_MS);
  if (await button("Got it").isVisible()) await button("Got it").tap();
  await sleep(BETWEEN_TAPS_MS);
  await button(/^Level 1/).tap();
  await sleep(BETWEEN_TAPS_MS);
  return { form, live: form + joined.done, ...(await roll(phone, '[aria-label="Latest"]', /^(?!Rolling)./)) };
}

async function pressButton(phone: SlowedPhone, origin: string): Promise<Visit> {
  const form = await phone.follow(origin);
  await sleep(BETWEEN_TAPS_MS);
  // With nothing to join, it is live once it is usable.
  return { form, live: form, ...(await roll(phone, "output")) };
}

function joiners(name: string, origin: string): Subject[] {
  return FILLING_MS.map((filling) => ({
    name: `${name}, ${filling ? `${filling / 1000} s on the form` : "joining at once"}`,
    visit: (phone) => joinAndCast(phone, origin, filling),
  }));
}

/** The median of each figure, for each subject. A first round, which loads the servers' code, is not counted. */
async function timeVisits(browser: Browser, subjects: Subject[]): Promise<Visit[]> {
  const visits = await interleave(subjects, 1 + ROUNDS, async ({ visit }) => {
    const phone = await SlowedPhone.open(browser);
    return visit(phone).finally(() => phone.page.close());
  });
  return visits.map(
    ([, ...counted]) =>
      Object.fromEntries(FIGURES.map((figure) => [figure, median(counted.map((visit) => visit[figure]))])) as Visit,
  );
}

/** A new player's way from the join link to their first cast's result. `other` is a checkout to take turns with. */
export function slowedPhone(other?: string): Measure {
  return async () => {
    const servers = [await startLightestPage(), await startServer()];
    if (other) servers.push(await startServer({ checkout: other }));
    const [floor = "", ours = "", theirs] = servers.map(({ url }) => url);
    const subjects: Subject[] = [
      ...joiners("Incarnum", ours),
      { name: "The lightest Next page", visit: (phone) => pressButton(phone, floor) },
      ...(theirs ? joiners("The other checkout", theirs) : []),
    ];
    const visits = await withBrowser((browser) => timeVisits(browser, subjects)).finally(() =>
      Promise.all(servers.map(({ stop }) => stop())),
    );
    printTable(
      ["A slowed phone", ...Object.values(HEADINGS)],
      visits.map((visit, index) => [subjects[index]?.name ?? "", ...FIGURES.map((figure) => visit[figure])]),
    );

    const [atOnce, unhurried, , theirsAtOnce, theirsUnhurried] = visits as [Visit, Visit, ...Visit[]];
    const kilobytes = Math.max(atOnce.kilobytes, unhurried.kilobytes);
    const verdicts: Verdict[] = [
      {
        measure: "Bytes from a join link to the first cast's result",
        target: `${LIMIT_KB} KB or less`,
        measured: `${kilobytes.toFixed(0)} KB`,
        met: kilobytes <= LIMIT_KB,
      },
    ];
    if (!theirsAtOnce || !theirsUnhurried) return verdicts;
    const ratios: [string, number][] = [
      ["at once", atOnce.live / theirsAtOnce.live],
      ["unhurried", unhurried.live / theirsUnhurried.live],
    ];
    return [...verdicts, judge("Link to Live, against the other checkout", 0.7, "less", ratios)];
  };
}
