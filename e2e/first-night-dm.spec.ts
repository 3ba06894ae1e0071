import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import { button, card, cast, dialog, field, holds, logged, question, region, shows, tap, taps } from "./support/hands";
import { live, SIZES } from "./support/table";

/** The names of the buttons, links and fields that can be seen without scrolling. */
function controlsInView(page: Page): Promise<string[]> {
  return page.locator("button, a[href], input, select, textarea, summary").evaluateAll((all) =>
    all
      .filter((control) => {
        const { top, bottom, width } = control.getBoundingClientRect();
        return control.checkVisibility({ visibilityProperty: true }) && width > 1 && bottom > 0 && top < innerHeight;
      })
      .map((control) => control.ariaLabel || control.textContent.trim() || control.tagName)
      .filter((name) => !/^(Undo|Amend)/.test(name)),
  );
}

async function showsAtMost(budget: number, page: Page, one: string) {
  const controls = await controlsInView(page);
  expect(controls).toContain(one);
  expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(budget);
}

test("each first sight keeps to its budget of controls, and the DM's actions to theirs of taps", async ({
  room,
  server,
}) => {
  const dm = await room.device(SIZES.laptop);
  await dm.goto(server.ownerPath);
  await showsAtMost(12, dm, "Light the first flame");

  const table = await room.table();
  await table.seat(dm);
  const code = dm.getByRole("img", { name: "QR code of the join link" });
  await expect(code).toBeInViewport({ ratio: 1 });
  await expect(region(dm, "Moves")).toHaveCount(0);
  await showsAtMost(15, dm, "Add a character yourself");

  for (const name of ["Wren", "Brak", "Ana", "Odo"]) await table.add({ name });
  await shows(dm, "Odo", 100);
  await expect(code).toBeInViewport({ ratio: 1 });
  await showsAtMost(32, dm, "Open Odo");
  await tap(dm, "Start the night");
  await expect(code).toHaveCount(0);
  await showsAtMost(32, dm, "End the night");

  const within = async (budget: number, work: () => Promise<unknown>) => expect(await taps(dm, work)).toBe(budget);
  await within(3, async () => {
    await tap(dm, "Open Odo");
    await cast(dialog(dm), 1, 2, "4 4 4");
    await shows(dm, "Odo", 88);
  });
  await dm.keyboard.press("Escape");
  await within(2, async () => {
    await tap(logged(dm, "100 to 88"), /^Undo/);
    await tap(question(dm), "Undo");
    await shows(dm, "Odo", 100);
  });
  await within(2, async () => {
    await tap(dm, "Long rest");
    await tap(dialog(dm), "Rest");
    await expect(dialog(dm)).toHaveCount(0);
  });
  await within(1, async () => {
    await tap(dm, "Help");
    await expect(dialog(dm)).toContainText(/New day.*nobody rests.*End the night.*No time passes in the story/s);
  });
  await dm.keyboard.press("Escape");
  for (const [typed, title] of [
    ["help", "Help"],
    ["forecast", "Forecast"],
    ["discord", "Bridges"],
  ]) {
    await expect(dialog(dm)).toHaveCount(0);
    await dm.keyboard.press("Control+k");
    await dm.getByRole("combobox").fill(typed);
    await dm.keyboard.press("Enter");
    await expect(dialog(dm)).toHaveAccessibleName(title);
    await dm.keyboard.press("Escape");
  }

  const tags = [
    { name: "Moonlight", on: "table", changes: { strainDc: "value - 2" } },
    { name: "Cursed ground", on: "table", changes: { strainDc: "value + 2" } },
  ];
  const triggers = ["Pray", "Bleed", "Dream"].map((name) => ({ name, when: "tapped", do: [{ lose: "1" }] }));
  await table.send({ type: "setRules", rules: { tags, triggers } });
  const onTheTable = dm.getByRole("group", { name: "On the table" });
  await within(1, () => tap(onTheTable, "Moonlight"));
  await expect(button(onTheTable, "Moonlight")).toHaveAttribute("aria-pressed", "true");
  await expect(card(dm, "Odo").getByRole("button"), "button rules are not on the cards").toHaveCount(3);
  const cues = [{ kind: "tag", name: "Into the fen", text: "Cursed ground", table: true }];
  await table.send({ type: "saveScene", scene: { name: "Fen", cues } });
  await table.send({ type: "openScene", name: "Fen" });
  await within(1, () => tap(dm, "Into the fen"));
  await expect(button(onTheTable, "Cursed ground")).toHaveAttribute("aria-pressed", "true");
});

test("a DM runs a whole night by keyboard alone, and the recap's edits stay with it", async ({ room }) => {
  const dm = await room.device(SIZES.laptop);
  let pointed = 0;
  await dm.exposeFunction("pointed", () => pointed++);
  await dm.addInitScript("addEventListener('pointerdown', () => pointed(), true)");
  const { keyboard } = dm;
  async function tabTo(control: Locator) {
    await expect(control).toBeVisible();
    const isThere = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 60 && !(await isThere()); presses++) await keyboard.press("Tab");
    await expect(control).toBeFocused();
  }
  const press = (control: Locator) => tabTo(control).then(() => keyboard.press("Enter"));
  const enter = (text: string) => keyboard.type(`${text}\n`);
  const closed = () => expect(dialog(dm)).toHaveCount(0);
  async function command(text: string) {
    await closed();
    await keyboard.press("Control+k");
    await expect(dm.getByRole("combobox")).toBeFocused();
    await enter(text);
  }

  await dm.goto("/");
  await tabTo(field(dm, "Campaign name"));
  await enter("Ashfall");
  await live(dm);
  await press(button(dm, "Add a character yourself"));
  await tabTo(field(dialog(dm), "Character name"));
  await enter("Wren");
  await closed();
  await press(button(dm, "Start the night"));
  await expect(button(dm, "End the night")).toBeVisible();

  await command("open wren");
  await press(button(dialog(dm), /^Level 2/));
  await tabTo(field(dialog(dm), "d20"));
  await keyboard.type("3\t444\n");
  await shows(dm, "Wren", 88);
  await keyboard.press("Escape");
  await closed();

  await keyboard.press("l");
  await expect(field(dialog(dm), "Amount")).toBeFocused();
  await enter("88");
  await press(question(dm).getByRole("button").first());
  await expect(card(dm, "Wren")).toContainText("Possessed");
  await command("undo");
  await press(button(question(dm), "Undo"));
  await shows(dm, "Wren", 88);

  await keyboard.press("l");
  await expect(field(dialog(dm), "Amount")).toBeFocused();
  await enter("60");
  await shows(dm, "Wren", 28);
  await closed();
  await keyboard.press("r");
  await press(button(dialog(dm), "Rest"));
  await shows(dm, "Wren", 38);

  await command("end the night");
  const recap = dm.getByRole("textbox", { name: "Recap" });
  await expect(recap).toHaveValue(/Wren: 100 to 38, lowest 28/);
  await tabTo(recap);
  await keyboard.press("Control+End");
  await keyboard.type(" Poor Wren.");
  await press(button(dm, /^Copy/));
  await expect(button(dm, /^Copied/)).toBeVisible();
  await keyboard.press("Escape");
  await closed();
  await press(button(dm, "Menu"));
  await expect(dm.getByRole("menuitem", { name: "Invite" })).toBeFocused();
  await keyboard.type("c");
  await expect(dm.getByRole("menuitem", { name: "Chronicle" })).toBeFocused();
  await keyboard.press("Enter");
  await expect(region(dm, "Recap").getByRole("textbox")).toHaveValue(/100 to 38.*Poor Wren\.$/s);
  expect(pointed).toBe(0);

  const warning = region(dm, "Recap").getByRole("alert");
  await expect(warning).toHaveCount(0);
  await tap(logged(dm, "88 to 28"), /^Undo/);
  await tap(question(dm), "Undo");
  await expect(warning).toContainText(/No longer so:.*100 to 38.*It would now say:.*100 to 98/s);
  await tap(warning, "Mine is right now");
  await expect(warning).toHaveCount(0);
  await expect(recap).toHaveValue(/Poor Wren\.$/);
});

test("the demo leads through a cast, a Possession and its undo on three live screens, and leaves nothing", async ({
  room,
}) => {
  const page = await room.device(SIZES.laptop);
  await page.goto("/");
  await tap(page, "Open a demo party");
  const [phone, dm, tv] = ["A player’s phone", "The DM’s panel", "The TV"].map(
    (title) => page.frameLocator(`iframe[title="${title}"]`) as unknown as Page,
  );
  const guide = region(page, "Guide");
  for (const screen of [phone, dm, tv]) await live(screen);
  for (const frame of await page.locator("iframe").all()) await expect(frame).toBeInViewport({ ratio: 0.99 });
  await expect(guide).toContainText(/Cast this.*44 left/);
  await holds(phone, 44);
  await expect(button(dm, "Corruption")).toHaveCount(0);

  await cast(phone, /^Fireball/, 2, "4 4 4");
  await shows(tv, "Isolde", 32);
  await expect(guide).toContainText(/Now drain her.*type 32/s);
  await tap(dm, "Narrative loss on Isolde");
  await field(dm, "Amount").fill("32");
  await tap(dm, "Drain Isolde");
  await question(dm).getByRole("button").first().click();
  await expect(card(tv, "Isolde")).toContainText("Possessed");
  await expect(guide).toContainText("Now undo it");
  await tap(logged(dm, "32 to 0"), /^Undo/);
  await tap(question(dm), "Undo");
  await holds(phone, 32);
  await expect(guide).toContainText("That is the game");

  const seats = async () => (await page.context().cookies()).filter(({ name }) => /^incarnum_(dm|player)_/.test(name));
  const isKept = async ({ name, value }) => {
    const url = `${room.serverUrl}/api/v1/campaigns/${name.split("_")[2]}`;
    return (await fetch(url, { headers: { authorization: `Bearer ${value}` } })).ok;
  };
  const [first] = await seats();
  expect(await isKept(first)).toBe(true);
  await page.goto("/");
  await expect(region(page, "Your campaigns")).toHaveCount(0);
  await tap(page, "Open a demo party");
  await expect(guide).toContainText("Cast this");
  const [second] = await seats();
  await tap(guide, "Start my own");
  await expect(field(page, "Campaign name")).toBeVisible();
  expect([await isKept(first), await isKept(second), await seats()]).toEqual([false, false, []]);
});
