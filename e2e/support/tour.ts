import { expect, type Page } from "@playwright/test";
import { live, type Table } from "./table";

type Look = (name: string, page: Page) => Promise<void>;

const settled = (page: Page) => expect(page.getByText("Loading…")).toHaveCount(0);

async function eachTab(prefix: string, page: Page, look: Look) {
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await look(`${prefix}-${(await tab.innerText()).trim().toLowerCase()}`, page);
  }
}

async function outside(table: Table, page: Page, look: Look) {
  const { joinCode, recoveryCode, boardCode, campaignId } = table.keys;
  const paths = {
    front: "/",
    tv: "/tv",
    join: `/join/${joinCode}`,
    recover: `/recover/${recoveryCode}`,
    "wrong-link": "/join/WRONG",
    "no-seat": `/dm/${campaignId}`,
    overlay: `/board/${boardCode}?overlay`,
    board: `/board/${boardCode}`,
  };
  for (const [name, path] of Object.entries(paths)) {
    await page.goto(path);
    if (name === "board") await live(page);
    await look(name, page);
  }
}

async function player(table: Table, page: Page, look: Look, name: string) {
  await table.seat(page, name);
  await eachTab("player", page, look);
  if (!table.ids[name]) return;
  await page.getByRole("button", { name: "Edit the sheet" }).click();
  await look("player-sheet", page);
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "Cast" }).click();
  await page.getByRole("button", { name: "Fireball" }).click();
  await look("player-casting", page);
  await page.getByRole("button", { name: "Spells" }).click();
  await look("player-spells", page);
}

async function dm(table: Table, page: Page, look: Look, name: string) {
  await table.seat(page);
  await look("dm", page);
  const windows = [
    "Narrative loss",
    "Vile Foe",
    "Assault",
    "Whisper",
    "Exhaustion",
    "Restore",
    "Long rest",
    "Invite",
    "TV board",
    "Help",
  ];
  const withTabs = ["Add character", "Prepare", ...(table.ids[name] ? [`Open ${name}`] : [])];
  await page.keyboard.press("Control+k");
  await look("dm-commands", page);
  for (const window of [...windows, "Seats", "Settings", "Recap", ...withTabs]) {
    await page.getByRole("option", { name: window }).first().click();
    const prefix = `dm-${window.split(" ")[0].toLowerCase()}`;
    await (withTabs.includes(window) ? eachTab(prefix, page, look) : look(prefix, page));
    await page.getByRole("button", { name: "Close" }).click();
    await page.keyboard.press("Control+k");
  }
  for (const path of ["chronicle", "rules"]) {
    await page.goto(`/dm/${table.keys.campaignId}/${path}`);
    await look(path, page);
  }
}

/** Stops at every screen and window, for whoever wants to look: the accessibility test, or a camera. */
export async function tour(table: Table, name: string, page: Page, look: Look) {
  const whenSettled: Look = (screen) => settled(page).then(() => look(screen, page));
  for (const leg of [outside, player, dm]) await leg(table, page, whenSettled, name);
}
