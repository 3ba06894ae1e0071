import { expect, type Page } from "@playwright/test";
import { twMerge } from "tailwind-merge";
import { axeFaults } from "./support/axe";
import { test } from "./support/fixtures";
import { button, card, dialog, holds, question, region, shows, tab, tap } from "./support/hands";
import { PARTIES } from "./support/parties";
import { SIZES } from "./support/table";
import { tour } from "./support/tour";

/** Two utilities that set the same thing, of which the stylesheet's order and not the author would pick one. */
async function clashesOn(page: Page) {
  const lists = await page.locator("[class]").evaluateAll((all) => all.map((each) => each.getAttribute("class")));
  return [...new Set(lists)].flatMap((list) => {
    const kept = twMerge(list).split(" ");
    // A line height outlasts a text size, in either order.
    const lost = list.split(/\s+/).filter((name) => name && !kept.includes(name) && !name.includes("leading-"));
    return lost.map((name) => `${name} in ${list}`);
  });
}

async function faultless(screen: string, page: Page) {
  const found = await axeFaults(page);
  expect.soft([...found, ...(await clashesOn(page))], screen).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${screen} scrolls sideways`)
    .toBeLessThanOrEqual(0);
}

test("axe finds nothing on any screen of a ruined party, on the smallest phone", async ({ room }) => {
  const [table, name] = await PARTIES.ruined(room);
  await tour(table, name, await room.device({ width: 320, height: 568 }), faultless);
});

test("axe finds nothing on the laptop's layouts, empty or mid-game", async ({ room }) => {
  for (const party of [PARTIES.empty, PARTIES.normal]) {
    const [table, name] = await party(room);
    await faultless("player", await table.phone(name, SIZES.laptop));
    await faultless("board", await table.board());
    const dm = await table.dm();
    await faultless("dm", dm);
    if (party === PARTIES.empty) continue;
    await tap(dm.getByRole("list", { name: "Log" }).getByRole("listitem").first(), "Amend");
    await faultless("amend", dm);
    await tap(dm, "Close");
    await tap(dm, "New day");
    await faultless("question", dm);
  }
});

test("a cast is above the fold at 320 by 568", async ({ room }) => {
  const [table, name] = await PARTIES.normal(room);
  const phone = await table.phone(name, { width: 320, height: 568 });
  const uncovered = (name: string) =>
    button(phone, name).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height - 2)) && scrollY === 0;
    });
  for (const control of ["Shield", "Level 1", "Level 9", "Bless"]) expect(await uncovered(control), control).toBe(true);
  await button(phone, "Level 3").dispatchEvent("click");
  expect(await uncovered("Roll")).toBe(true);
  await expect(region(phone, "Soul")).toBeInViewport({ ratio: 1 });
});

test("every control of a cast answers to a touch over 44 px, and Roll is in view after a result", async ({ room }) => {
  const [table, name] = await PARTIES.normal(room);
  const phone = await table.seat(await room.device(SIZES.phone, { hasTouch: true, isMobile: true }), name);
  await expect(button(phone, "Roll")).toBeInViewport({ ratio: 1 });
  await tap(phone, "Level 3");
  const small = await region(phone, "Cast")
    .locator("button, input")
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        const reach = Number.parseFloat(getComputedStyle(control, "::after").height) || 0;
        return width < 44 || Math.max(height, reach) < 44 ? (control.ariaLabel ?? control.textContent) : [];
      }),
    );
  expect(small).toEqual([]);
});

test("eight long names fit a 1080p board, whole", async ({ room }) => {
  const [table] = await PARTIES.ruined(room);
  const board = await table.board(SIZES.tv);
  await board.evaluate(() => document.fonts.ready);
  const cards = board.getByRole("list", { name: "The party" }).getByRole("listitem");
  await expect(cards).toHaveCount(8);
  for (const each of await cards.all()) await expect(each).toBeInViewport({ ratio: 0.999 });
  const clipped = await board
    .locator("html, .soul-name bdi, .soul-statuses")
    .evaluateAll((all) =>
      all.filter((each) => each.scrollHeight > each.clientHeight + 8).map((each) => each.textContent),
    );
  expect(clipped).toEqual([]);
});

test("a cast and the DM's moves need only a keyboard", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Wren" });
  await table.add({ name: "Brak" });
  const [dm, phone] = [await table.dm(), await table.phone("Wren")];
  const type = async (page: Page, ...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function tabTo(page: Page, name: string) {
    const focused = page.getByLabel(name, { exact: true }).and(page.locator(":focus"));
    for (let presses = 0; presses < 40 && (await focused.count()) === 0; presses++) await type(page, "Tab");
    await expect(focused).toHaveCount(1);
  }

  await tabTo(phone, "Level 2");
  await type(phone, "Enter");
  await tabTo(phone, "d20");
  await type(phone, "3", "Tab", "9", "Enter");
  await shows(dm, "Wren", 91);
  await expect(dm.getByRole("log")).toContainText("Wren: Cast a level 2 spell");

  await type(dm, "2", "l");
  await expect(dialog(dm).getByLabel("Amount")).toBeFocused();
  await type(dm, "5", "Enter");
  await shows(dm, "Brak", 95);
  await holds(phone, 91);
  await expect(dialog(dm)).toHaveCount(0);

  await type(dm, "Control+k");
  await expect(dm.getByRole("combobox")).toBeFocused();
  await dm.keyboard.type("undo");
  await expect(dm.getByRole("option", { selected: true })).toContainText("Undo: Brak");
  await type(dm, "Enter");
  await expect(question(dm)).toBeVisible();
  await type(dm, "Tab", "Enter");
  await shows(dm, "Brak", 100);

  await phone.getByRole("tab", { name: "Cast" }).focus();
  await type(phone, "ArrowLeft");
  await expect(phone.getByRole("tab", { name: "More", selected: true })).toBeFocused();

  await button(dm, "Menu").focus();
  await type(dm, "Enter");
  await expect(dm.getByRole("menuitem", { name: "Invite" })).toBeFocused();
  await type(dm, "Enter");
  await expect(dialog(dm)).toBeVisible();
  await type(dm, "Escape");
  await expect(button(dm, "Menu")).toBeFocused();
});

test("motion plays once, never on a reload, and not at all for those who ask for less", async ({ room }) => {
  const table = await room.table();
  const characterIds = [await table.add({ name: "Wren" })];
  await table.add({ name: "Brak" });
  const still = await table.phone("Wren");
  const board = await room.device(SIZES.laptop, { reducedMotion: "no-preference" });
  await board.addInitScript(() => {
    const played: string[] = [];
    Object.assign(window, { played });
    addEventListener("animationstart", (event) => played.push(event.animationName), true);
  });
  const played = async () => new Set(await board.evaluate<string[]>("played"));
  await board.goto(`/board/${table.keys.boardCode}`);
  await expect(board.getByRole("status")).toHaveText("Live");

  await table.send({ type: "narrativeLoss", characterIds, amount: 100 });
  await table.send({ type: "newDay" });
  await expect
    .poll(async () => [...(await played())])
    .toEqual(expect.arrayContaining(["flicker", "shatter", "drift", "rise"]));
  await tab(still, "Party");
  await expect(card(still, "Wren")).toContainText("Possessed");
  expect(await still.evaluate(() => document.getAnimations().length)).toBe(0);

  await board.reload();
  await expect(board.getByRole("status")).toHaveText("Live");
  await expect.poll(played).toEqual(new Set(["flicker"]));
});
