import { expect, type Page } from "@playwright/test";
import { axeFaults } from "./support/axe";
import { test } from "./support/fixtures";
import { button, dialog, field, holds, latest, region, shows, tab, tap, taps, tick } from "./support/hands";
import { PARTIES } from "./support/parties";
import { live, SIZES } from "./support/table";

const cards = (page: Page) => page.getByRole("dialog", { name: "How to play" });
const turningPoint = (page: Page) => page.locator("[data-turning-point]");
/** The page, and any part of it, that scrolls sideways. */
const sideways = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, body *")]
      .filter((part) => part === document.documentElement || /auto|scroll/.test(getComputedStyle(part).overflowX))
      .filter((part) => part.scrollWidth > part.clientWidth)
      .map((part) => `${part.ariaLabel ?? part.tagName}, by ${part.scrollWidth - part.clientWidth} px`),
  );
const uncovered = (page: Page, name: string | RegExp) =>
  button(page, name).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [y + 2, y + height - 2].every((at) => element.contains(document.elementFromPoint(x + width / 2, at)));
  });

test("a new player is taught once, casts in two taps or two keys, and can look any term up", async ({ room }) => {
  const table = await room.table();
  await table.send({
    type: "setRules",
    rules: { numbers: { maxIncarnum: 80, strainLoss: "4", strainOnSuccess: "none" } },
  });
  const phone = await room.device(SIZES.laptop, { readsCards: true });
  await phone.goto(`/join/${table.keys.joinCode}`);
  await expect(phone.getByText(/^This table plays Incarnum/)).toBeVisible();
  await field(phone, "Character name").fill("Wren");
  await tap(phone, "Join");
  await expect(cards(phone).getByRole("listitem")).toHaveText([/up to 80.*Possessed/, /lose 4 Incarnum/, /Long rest/]);
  await phone.keyboard.press("Escape");
  await expect(cards(phone)).toHaveCount(0);
  await phone.reload();
  await live(phone);
  await expect(cards(phone)).toHaveCount(0);

  const casts = async () => (await table.get("/log")).entries.filter(({ type }) => type === "cast");
  await phone.keyboard.press("3");
  await phone.keyboard.press("Enter");
  await expect(latest(phone)).toContainText("a level 3 spell");
  expect(await taps(phone, () => tap(phone, "Level 1").then(() => tap(phone, "Roll")))).toBe(2);
  await expect.poll(async () => (await casts()).map(({ events }) => events[0].level)).toEqual([3, 1]);
  await expect(latest(phone)).toContainText("a level 1 spell");

  await tap(phone, "Level 2");
  await tap(phone, "Strain");
  await expect(dialog(phone)).toContainText("Fail and you lose 4 Incarnum");
  await phone.keyboard.press("5");
  await phone.keyboard.press("Escape");
  await expect(button(phone, "Level 2")).toHaveAttribute("aria-pressed", "true");
  await tap(phone, "Incarnum Bright");
  await expect(dialog(phone)).toContainText("Guttering from 21");
  await phone.keyboard.press("Escape");

  const { id } = (await table.get()).view.characters[0];
  async function byKeyboard(name: string) {
    const focused = button(phone, name).and(phone.locator(":focus"));
    await expect(button(phone, name)).toBeVisible();
    for (let presses = 0; presses < 40 && (await focused.count()) === 0; presses++) await phone.keyboard.press("Tab");
    await phone.keyboard.press("Enter");
  }
  await table.send({ type: "vileFoe", foes: [{ type: "undead", cr: 2 }] });
  await byKeyboard("Roll the save");
  await expect(region(phone, "WIS save")).toHaveCount(0);
  await table.send({ type: "narrativeLoss", characterIds: [id], amount: 5 });
  await table.send({ type: "startShortRest" });
  await expect(button(phone, "Roll all Hit Dice to Incarnum")).toHaveAccessibleDescription(/has no Hit Dice yet/);
  await byKeyboard("Done");
  await expect(button(phone, "Done")).toHaveAttribute("aria-pressed", "true");

  await tab(phone, "More");
  await tap(phone, "How to play");
  await expect(cards(phone)).toBeVisible();
  expect(await axeFaults(phone, "dialog")).toEqual([]);
  await tap(cards(phone), "Got it");
  await expect(cards(phone)).toHaveCount(0);

  const newPhone = await room.device(SIZES.phone, { readsCards: true });
  await table.send({ type: "replaceLink", link: "personal", characterId: id });
  await newPhone.goto(`/join/${(await table.get("/links")).personal[0].code}`);
  await tap(newPhone, "Play as Wren");
  await live(newPhone);
  await expect(cards(newPhone)).toHaveCount(0);
});

test("with no TV, a phone plays turning points and says only what concerns it", async ({ room }) => {
  const table = await room.table();
  const [wren, brak] = [await table.add({ name: "Wren" }), await table.add({ name: "Brak" })];
  const phone = await table.phone("Wren");
  const said = phone.getByRole("log").locator("p");
  await table.send({ type: "cast", characterId: brak, level: 1, faces: [2, 3, 3, 3] });
  await table.send({ type: "cast", characterId: wren, level: 3, spell: "Fireball", faces: [2, 1, 2, 3] });
  await expect(said).toHaveText(["Wren: Fireball, failed, loses 6 and has 94."]);
  for (const part of [region(phone, "Soul"), latest(phone), button(phone, "Level 1"), button(phone, "Roll")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(turningPoint(phone)).toHaveCount(0);

  await table.send({ type: "offerWhisper", characterId: wren });
  await table.send({ type: "narrativeLoss", characterIds: [brak], amount: 100 });
  await expect(said.last()).toHaveText("Brak is Possessed.");
  await expect(turningPoint(phone)).toHaveCount(0);
  await table.send({ type: "dismissPrompt", promptId: (await table.get()).view.prompts[0].id });
  await expect(turningPoint(phone)).toHaveText("Brak is Possessed.");
  await tab(phone, "More");
  await expect(turningPoint(phone)).toHaveCount(0);

  await table.send({ type: "narrate", text: "The bell tolls" });
  await expect(turningPoint(phone)).toHaveText("The bell tolls");
  await tab(phone, "More");
  await table.send({ type: "startNight" });
  await table.send({ type: "endNight" });
  await expect(turningPoint(phone)).toContainText(/Game night 1 ends.*Wren has 94 Incarnum/);
  await table.send({ type: "setStage", staging: "off" });
  await table.send({ type: "narrate", text: "It tolls again" });
  await expect(said.last()).toContainText("It tolls again");
  expect(await turningPoint(phone).count()).toBe(0);

  // Plain http has no wake lock, so the page is lent one that counts.
  const locks = await phone.evaluateHandle(() => {
    const held = new Set();
    async function request() {
      const lock = { release: () => held.delete(lock) };
      held.add(lock);
      return lock;
    }
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    return held;
  });
  const locksHeld = () => locks.evaluate(({ size }) => size);
  await phone.getByRole("link", { name: "Watch the board" }).click();
  await expect(phone.locator(".soul")).toHaveCount(2);
  await shows(phone, "Brak", 0);
  await expect.poll(locksHeld).toBe(1);
  await phone.getByRole("link", { name: "Back to my character" }).click();
  await holds(phone, 94);
  await expect.poll(locksHeld).toBe(0);
});

test("at 200% text nothing scrolls sideways, and Roll is in view", async ({ room }) => {
  const [table, name] = await PARTIES.normal(room);
  const characterId = table.ids[name];
  await table.send({ type: "setTag", characterId, text: "W".repeat(80), on: true });
  await table.send({ type: "cast", characterId, level: 1, faces: [2, 1, 1, 1] });
  const phone = await room.device();
  await (await phone.context().newCDPSession(phone)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  async function fits(screen: string) {
    await expect(phone.getByText("Loading…")).toHaveCount(0);
    expect.soft(await sideways(phone), screen).toEqual([]);
  }
  for (const path of ["/", `/join/${table.keys.joinCode}`]) {
    await phone.goto(path);
    await fits(path);
  }
  expect(await phone.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe("32px");
  await table.seat(phone, name);
  await expect(button(latest(phone), "Ask to undo")).toBeVisible();
  for (const pane of ["Powers", "Corruption", "Party", "More", "Cast"]) {
    await tab(phone, pane);
    await fits(pane);
  }
  await tap(phone, "Level 3");
  await expect.poll(() => uncovered(phone, "Roll")).toBe(true);
  await fits("casting");
  await table.send({ type: "vileFoe", foes: [{ type: "fiend", cr: 2 }] });
  await expect(button(phone, "Roll the save")).toBeVisible();
  await fits("save");
  await phone.goto(`/play/${table.keys.campaignId}/rules`);
  await fits("rules");

  await table.seat(phone);
  await fits("panel");
  await tap(phone, "Help");
  await fits("Help");
  await tap(dialog(phone), "Forecast the days ahead");
  await expect(dialog(phone).getByRole("slider").first()).toBeVisible();
  await fits("forecast");
});

test("a gift to an ally takes two taps, and On whom has room for seven names", async ({ room }) => {
  const table = await room.table({ concentration: true });
  const share = { name: "Share the light", when: "tapped", do: [{ lose: "5" }, { gain: "amount", whom: "ally" }] };
  await table.send({ type: "setRules", rules: { triggers: [share] } });
  const names = ["Maren", "Seraphina", "Bartholomew", "Thessaly", "Octavian", "Marguerite", "Leopold"];
  for (const name of names) await table.add({ name, incarnum: 50, favourites: [{ name: "Bless", level: 1 }] });
  const phone = await table.phone("Maren");

  await tap(phone.getByRole("group", { name: "Favourite spells" }), /^Bless/);
  const targets = phone.getByRole("group", { name: "On whom" }).locator("button > span");
  await expect(targets).toHaveText(names);
  expect(await targets.evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length)).toBe(0);

  await tab(phone, "Powers");
  expect(await taps(phone, () => tap(phone, "Share the light").then(() => tap(dialog(phone), /^Leopold/)))).toBe(2);
  await holds(phone, 45);
  await tab(phone, "Party");
  await shows(phone, "Leopold", 55);
});

test("Corruption alone has no Cast tab until a spell marks, and a long poem folds", async ({ room }) => {
  const table = await room.table({ systems: ["corruption"] });
  const characterId = await table.add({ name: "Ivy" });
  const phone = await table.phone("Ivy");
  await expect(phone.getByRole("tab")).toHaveText(["Corruption", "Party", "More"]);
  await table.send({ type: "setRules", rules: { numbers: { corruptsFromLevel: 5 } } });
  await expect(phone.getByRole("tab")).toHaveText(["Corruption", "Cast", "Party", "More"]);

  await table.send({ type: "markCorruption", characterId });
  await table.send({ type: "longRest" });
  const work = Array.from({ length: 24 }, (_, line) => `Ash on lintel ${line}`).join("\n");
  await table.send({ type: "anchor", characterId, outcome: "hit", work });
  await expect(button(phone, "Read it all")).toBeVisible();
  expect((await latest(phone).boundingBox()).height).toBeLessThan(100);
  await tap(phone, "Read it to the table");
  await expect(phone.getByText("Sent to the table’s screens.")).toBeVisible();
  await expect(turningPoint(phone)).toContainText("Ivy reads");
});

test("the handout is one page, on paper and on a TV, and twelve souls leave room at 720p", async ({ room }) => {
  const table = await room.table({ systems: ["incarnum", "corruption"] });
  const [dm, board] = [await table.dm(), await table.board()];
  await dm.goto(`/dm/${table.keys.campaignId}/handout`);
  await tick(dm, "Show it on the TV");
  await tick(dm, "Print the join QR code");
  await expect(dm.getByRole("img", { name: "QR code of the join link" })).toBeVisible();
  for (const format of ["A4", "Letter"]) {
    const pdf = await dm.pdf({ format, margin: { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  await expect(board.getByRole("article")).toBeInViewport({ ratio: 0.999 });
  await tick(dm, "Show it on the TV", false);
  await dm.close();

  const characterIds = [];
  for (let n = 0; n < 12; n++) characterIds.push(await table.add({ name: `Seraphina ${n}`, npc: true }));
  for (const text of ["Counts doors", "Fears bells", "Hums at night", "Just now"])
    await table.send({ type: "setTag", characterId: characterIds[0], text, on: true });
  await expect(board.locator(".soul").getByText("Just now")).toBeVisible();
  await table.send({ type: "narrativeLoss", characterIds, amount: "3d6" });
  const gap = await board.waitForFunction(() => {
    const [souls, banner] = [".souls", ".banner"].map((part) => document.querySelector(part)?.getBoundingClientRect());
    return banner && { px: banner.top - souls.bottom };
  });
  expect((await gap.jsonValue()).px).toBeGreaterThanOrEqual(0);

  await board.goto(`/board/${table.keys.boardCode}?overlay`);
  const tops = await board.locator(".soul").evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect([...new Set(tops)].map((row) => tops.filter((top) => top === row).length)).toEqual([6, 6]);
  expect(1 - tops[0] / SIZES.laptop.height).toBeLessThan(1 / 3);
});
