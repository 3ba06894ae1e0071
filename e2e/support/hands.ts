// What a person does and sees, in the words on the screen.
import { expect, type Locator, type Page } from "@playwright/test";

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole("button", { name, exact: true });
export const tap = (scope: Scope, name: string | RegExp) => button(scope, name).click();
export const tab = (scope: Scope, name: string) => scope.getByRole("tab", { name, exact: true }).click();
export const region = (scope: Scope, name: string | RegExp) => scope.getByRole("region", { name, exact: true });
export const field = (scope: Scope, label: string) => scope.getByLabel(label, { exact: true });
export const choose = (scope: Scope, name: string) => scope.getByRole("radio", { name, exact: true }).click();
export const dialog = (page: Page) => page.getByRole("dialog");
export const question = (page: Page) => page.getByRole("alertdialog");
export const heading = (page: Page, name: string) => expect(page.getByRole("heading", { name })).toBeVisible();
export const latest = (phone: Page) => region(phone, "Latest");

/** For a box whose tick comes back from the server. */
export async function tick(scope: Scope, name: string | RegExp, checked = true) {
  const box = scope.getByRole("checkbox", { name });
  await box.click();
  await expect(box).toBeChecked({ checked });
}

/** A character on the board, the DM's panel or a phone's party list. */
export const card = (page: Page, name: string) => page.locator(`main li[aria-label="${name}"]`);

export const shows = (page: Page, name: string, incarnum: number | string) =>
  expect(card(page, name).locator("[data-incarnum]")).toHaveText(String(incarnum));

export const holds = (phone: Page, incarnum: number) =>
  expect(region(phone, "Soul").locator("[data-incarnum]")).toHaveText(String(incarnum));

export async function showsDice(page: Page, name: string, integrity: number, voidDie: number) {
  await expect(card(page, name).locator(`[aria-label="Integrity ${integrity}"]`)).toBeVisible();
  await expect(card(page, name).locator(`[aria-label="Void ${voidDie}"]`)).toBeVisible();
}

/** Types physical dice into the boxes, in order. */
export async function dice(scope: Scope, ...texts: (string | number)[]) {
  const boxes = scope.getByRole("group", { name: "Physical dice" }).getByRole("textbox");
  await expect(boxes).toHaveCount(texts.length);
  for (const [index, text] of texts.entries()) await boxes.nth(index).fill(String(text));
}

export async function cast(phone: Scope, what: number | string | RegExp, ...faces: (string | number)[]) {
  if (typeof what === "number") await tap(phone, new RegExp(`^Level ${what}`));
  else await tap(phone.getByRole("group", { name: "Favourite spells" }), what);
  if (faces.length > 0) await dice(region(phone, "Cast"), ...faces);
  await tap(region(phone, "Cast"), /^(Roll|Cast)/);
}

export async function save(phone: Page, ...faces: number[]) {
  const prompt = region(phone, /^[A-Z]{3} save$/).first();
  await dice(prompt, ...faces);
  await tap(prompt, /^Roll the save/);
}

const IN_THE_MENU =
  /^(Invite|Add character|Level the party|Seats|Chronicle|Rules|Bridges|Settings|Commands|Front page)$/;

export async function fromMenu(dm: Page, name: string) {
  await tap(dm, "Menu");
  await dm.getByRole("menuitem", { name, exact: true }).click();
}

/** Opens one of the DM's windows, lets `fill` work in it, and waits for it to close. */
export async function move(dm: Page, name: string, fill: (window: Locator) => Promise<unknown>) {
  await (IN_THE_MENU.test(name) ? fromMenu : tap)(dm, name);
  await fill(dialog(dm));
  await expect(dialog(dm)).toHaveCount(0);
}

/** The same, for a window that stays open until it is closed. */
export function visit(dm: Page, name: string, work: (window: Locator) => Promise<unknown>) {
  return move(dm, name, (window) => work(window).then(() => tap(window, "Close")));
}

export const logged = (dm: Page, text: string | RegExp) =>
  dm.getByRole("list", { name: "Log" }).getByRole("listitem").filter({ hasText: text }).first();

/** Counts the presses that the page itself receives while `work` runs. Typing is free. */
export async function taps(page: Page, work: () => Promise<unknown>): Promise<number> {
  const counter = await page.evaluateHandle(() => {
    const count = { taps: 0 };
    addEventListener("pointerdown", () => count.taps++, true);
    return count;
  });
  await work();
  return (await counter.jsonValue()).taps;
}

/**
 * Touches a button, and the same place again as soon as `answered` holds. The page's clock, which must be installed,
 * stands still meanwhile, so the second touch is a bounce however slow the machine.
 */
export async function bounce(phone: Page, name: string | RegExp, answered: () => Promise<unknown>) {
  await button(phone, name).click({ trial: true });
  const { x, y, width, height } = await button(phone, name).boundingBox();
  await phone.clock.pauseAt((await phone.evaluate(() => Date.now())) + 5000);
  await phone.mouse.click(x + width / 2, y + height / 2);
  await answered();
  await phone.clock.runFor(245);
  await phone.mouse.click(x + width / 2, y + height / 2);
  await phone.clock.resume();
}

/** Locks or wakes a phone, as its browser tells the page. */
export function setScreen(phone: Page, state: "hidden" | "visible") {
  return phone.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, state);
}
