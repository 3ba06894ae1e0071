// Joins, casts and watches the board in Firefox and WebKit: `npx tsx e2e/engines/main.ts`. All else runs in Chromium.
import assert from "node:assert/strict";
import { api } from "../../cli/testing/api";
import { startServer } from "../../test/support/server";
import { type Engine, type Tab, until } from "./engine";
import { firefox } from "./firefox";
import { webkit } from "./webkit";

/** An error page that flashes during a join shows on most tries, but not on all. */
const PLAYERS = ["Wren", "Brak", "Ilse"];

/** Notes errors, and error pages however briefly they show. The notes outlast a navigation. */
const WATCH_FOR_FAULTS = `(() => {
  const note = (fault) => sessionStorage.setItem("fault", fault);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(String(reason)));
  new MutationObserver(() => {
    const [shown] = /couldn.t load|has stumbled/.exec(document.body.innerText) ?? [];
    if (shown) note(shown);
  }).observe(document, { childList: true, subtree: true });
})()`;

const node = (xpath: string): string =>
  `document.evaluate(${JSON.stringify(xpath)}, document, null, 9).singleNodeValue`;
const shows = (tab: Tab, xpath: string) => until(xpath, () => tab.read(`${node(xpath)} !== null`));
const LIVE = '//*[@aria-label="Connection"][normalize-space()="Live"]';

/** Waits as a person would: until React has woken the element, and nothing lies over it. */
function ready(tab: Tab, xpath: string) {
  const usable = `(element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const awake = Object.keys(element).some((key) => key.startsWith("__reactProps"));
    return awake && !element.disabled && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }`;
  return until(`${xpath} to be usable`, () => tab.read(`(${usable})(${node(xpath)})`));
}

async function tap(tab: Tab, label: string): Promise<void> {
  const xpath = `//button[starts-with(@aria-label, "${label}") or starts-with(normalize-space(), "${label}")]`;
  await ready(tab, xpath);
  await tab.click(xpath);
}

async function play(engine: Engine, serverUrl: string, name: string): Promise<void> {
  const origin = `http://${engine.host}:${new URL(serverUrl).port}`;
  const { campaignId, token, joinCode, boardCode } = await api(serverUrl, "campaigns", undefined, { name: "The Fell" });
  const board = await engine.open(`${origin}/board/${boardCode}`);
  await board.read(WATCH_FOR_FAULTS);
  await shows(board, LIVE);

  const phone = await engine.open(`${origin}/join/${joinCode}`);
  await phone.read(WATCH_FOR_FAULTS);
  const nameField = '(//form//input[not(@type) or @type="text"])[1]';
  await ready(phone, nameField);
  await phone.type(nameField, name);
  await tap(phone, "Join");
  await shows(phone, LIVE);
  await tap(phone, "Got it");
  await tap(phone, "Level 3");
  await tap(phone, "Roll");

  const get = (path: string) => api(serverUrl, `campaigns/${campaignId}${path}`, token);
  await until("the cast", async () => (await get("/log?after=0")).entries.some(({ type }) => type === "cast"));
  const [{ incarnum }] = (await get("")).view.characters;
  const meter = `//*[@data-incarnum][normalize-space()="${incarnum}"]`;
  await shows(phone, meter);
  await shows(board, `//li[@aria-label="${name}"]${meter}`);
  for (const tab of [phone, board]) {
    assert.equal(await tab.read('sessionStorage.getItem("fault")'), null);
    await tab.close();
  }
}

const server = await startServer();
try {
  for (const start of [firefox, webkit]) {
    const engine = await start();
    try {
      for (const name of PLAYERS) await play(engine, server.url, name);
      console.log(`${engine.name} joined, cast and showed it on the board, ${PLAYERS.length} times.`);
    } finally {
      await engine.close();
    }
  }
} finally {
  await server.stop();
}
