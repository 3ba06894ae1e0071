import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { FIFTH_EDITION_WORDS } from "../test/support/fifth-edition";
import { axeFaults } from "./support/axe";
import { add, adopt, pick } from "./support/editor";
import { test } from "./support/fixtures";
import {
  button,
  cast,
  choose,
  dialog,
  field,
  fromMenu,
  holds,
  question,
  region,
  tab,
  tap,
  tick,
  visit,
} from "./support/hands";
import { SIZES, type Table } from "./support/table";

const wizard = (name: string, level: number, more = {}) => ({
  name,
  classes: [{ name: "Wizard", level }],
  abilities: { con: 10, int: 10, wis: 10, cha: 10 },
  ...more,
});

async function rulesPage(table: Table, size = SIZES.laptop) {
  const dm = await table.dm(size);
  await dm.goto(`/dm/${table.keys.campaignId}/rules`, { waitUntil: "networkidle" });
  return dm;
}

async function isAccessible(page: Page) {
  expect(await axeFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

test("a growing pool, Strain by level, a cursed ring, a failed death save and madness are built, then played", async ({
  room,
}) => {
  const table = await room.table();
  const vex = await table.add(wizard("Vex", 5));
  const wren = await table.add(wizard("Wren", 10));
  const now = async (id: string) => (await table.get()).view.characters.find((each) => each.id === id);
  const [dm, phone] = [await rulesPage(table), await table.phone("Vex")];

  await test.step("the numbers, as a draft that outlasts a mistake and a reload", async () => {
    await field(dm, "Maximum Incarnum").fill("50 + 5 * level");
    await expect(region(dm, "Draft")).toContainText("Did you mean characterLevel?");
    await expect(button(dm, "Adopt…")).toBeDisabled();
    await field(dm, "Maximum Incarnum").fill("50 + 5 * ");
    await tap(dm, /^characterLevel/);
    await expect(region(dm, "Incarnum")).toContainText("Vex: 75, losing 25 now Wren: 100");
    await field(dm, "Strain's loss").fill("(level)d6");
    await expect(region(dm, "Strain")).toContainText("about 10.5 at level 3");
    await pick(dm, "The Exhaustion that kills", "3");
    await tap(dm, "Back to the author’s: 5");
    await dm.reload({ waitUntil: "networkidle" });
    await expect(field(dm, "Maximum Incarnum")).toHaveValue("50 + 5 * characterLevel");
    await holds(phone, 100);
    await isAccessible(dm);
    await adopt(dm, "as many d6 as the spell's level in place of 3d6", /Vex.*100.*75/s);
    expect((await table.get("/rules")).numbers).toEqual({
      maxIncarnum: "50 + 5 * characterLevel",
      strainLoss: "(level)d6",
    });
  });

  await test.step("the pool grows with level, and Strain goes by the spell's", async () => {
    await holds(phone, 75);
    await cast(phone, 2, 1, "6 5");
    await holds(phone, 64);
    await table.send({ type: "editCharacter", characterId: vex, sheet: { classes: [{ name: "Wizard", level: 6 }] } });
    expect(await now(vex)).toMatchObject({ incarnum: 64, maxIncarnum: 80 });
  });

  await test.step("a table and three triggers", async () => {
    const madness = await add(dm, "Table", "Madness");
    await field(madness, "Rows, one to a line").fill("d66\tEffect\n11–36\tCounts every door\n41+\tHears the wind");
    await pick(madness, "A row that is rolled", "stays until it is removed");
    await expect(madness.getByRole("list", { name: "Rows" })).toHaveText("11–36 Counts every door41–66 Hears the wind");

    const ring = await add(dm, "Trigger", "Ring");
    await pick(ring, "For whom", "those I choose");
    await tap(ring, "Vex");
    await field(ring, "How much").fill("11 + 1d2");
    await tick(ring, /Keep it secret/);
    await tap(ring, "Done");
    await expect(ring).toContainText("When a day dawns, for Vex, lose 11 + 1d2 Incarnum.");
    const forecastOf = (name: string) => region(dm, "Forecast").getByRole("article", { name });
    await expect(forecastOf("Vex")).toContainText("House triggers");
    await expect(forecastOf("Wren")).not.toContainText("House triggers");

    const dying = await add(dm, "Trigger", "Failed death save");
    await pick(dying, "When", "its button is tapped");
    await pick(dying, "How often", "once for each long rest");
    await pick(dying, "What happens", "make a save");
    await pick(dying, "Ability", "Charisma");
    await field(dying, "DC").fill("25");
    await field(dying.getByRole("group", { name: "On a failure" }), "How much").fill("30");

    const slipping = await add(dm, "Trigger", "Slipping");
    await pick(slipping, "When", "your Incarnum falls below");
    await field(slipping, "Below").fill("25");
    await pick(slipping, "What happens", "roll on a table");
    await isAccessible(dm);
    await adopt(dm, "A new secret trigger, “Ring”", "When your Incarnum falls below 25, roll on “Madness”.");
  });

  await test.step("the ring keeps its bearer through a rename, and bites at each of seven dawns", async () => {
    await tap(dm.getByRole("article", { name: "Ring" }), "Edit");
    await field(dm, "Trigger name").first().fill("Cursed ring");
    await adopt(dm, "Renamed “Cursed ring”");
    const { entry } = await table.send({ type: "longRest", nights: 7 });
    const bites = entry.events.filter(({ type, trigger }) => type === "incarnum" && trigger === "Cursed ring");
    expect(bites.map(({ who, amount }) => [who.name, amount === -12 || amount === -13])).toEqual(
      Array(7).fill(["Vex", true]),
    );
    await holds(phone, 64 + 7 * 10 + bites.reduce((total, { amount }) => total + amount, 0));
  });

  await test.step("the button fails its save, which crosses 25 and rolls a madness", async () => {
    const { incarnum } = await now(vex);
    await tab(phone, "Powers");
    await tap(phone, /^Failed death save/);
    await holds(phone, incarnum - 30);
    await expect(region(phone, "Soul")).toContainText(/Counts every door|Hears the wind/);
    await expect(button(phone, /^Failed death save/)).toBeDisabled();
  });

  await test.step("the DM rolls by hand, and the player reads all but the ring", async () => {
    await tab(dm, "Tables");
    await pick(dm, "For", "Wren");
    await field(dm, "d6").first().fill("4");
    await field(dm, "d6").last().fill("1");
    await tap(dm, "Roll on Madness");
    await expect(dm.getByRole("article", { name: "Madness" }).getByRole("status")).toContainText("Hears the wind");
    expect((await now(wren)).tags).toEqual([{ text: "Hears the wind", count: 1 }]);

    await phone.goto(`/play/${table.keys.campaignId}/rules`);
    await expect(phone.locator("#incarnum")).toContainText(
      "Your tableThe most Incarnum you can hold is 50 + 5 × your level.",
    );
    await expect(phone.locator("#house")).toContainText(/Failed death save.*Slipping.*Counts every door/);
    expect(await phone.content()).not.toContain("Cursed ring");
  });

  await test.step("the ring is handed on from a character's window", async () => {
    await table.seat(dm);
    await visit(dm, "Open Wren", async (window) => {
      await tab(window, "Rules");
      await tap(window, "Cursed ring");
      await expect.poll(async () => (await now(wren)).bears).toEqual(["Cursed ring"]);
    });
    await fromMenu(dm, "Rules");
  });

  await test.step("a friend adopts the link, undoes it, adds the file to their own rules, and starts afresh from the link", async () => {
    await tab(dm, "Packs");
    const link = (await field(dm, "Link to these rules").inputValue()).replace(room.origin, "http://192.168.1.20:3000");
    await tick(dm, "Include my 1 secret trigger");
    const [download] = await Promise.all([
      dm.waitForEvent("download"),
      dm.getByRole("link", { name: "Save as a file" }).click(),
    ]);
    const file = await readFile(await download.path(), "utf8");
    expect([file.includes("Cursed ring"), file.includes("Vex"), file.includes(vex)]).toEqual([true, false, false]);

    const theirs = await room.table({}, "Ashfall");
    const friend = await theirs.dm(SIZES.phone);
    await friend.goto("/", { waitUntil: "networkidle" });
    await field(friend, "Have a code or a link?").fill(link);
    await tap(friend, "Open");
    await expect(friend.getByRole("list", { name: "What differs" })).toContainText(/in place of 100.*Slipping/);
    await friend.getByRole("link", { name: "Ashfall" }).click();
    await tap(dialog(friend), "Put it in my draft");
    await adopt(friend);
    const { triggers } = await theirs.get("/rules");
    expect(triggers.map(({ name }) => name)).toEqual(["Failed death save", "Slipping"]);
    await tap(friend, "Undo");
    await tap(question(friend), "Undo");
    await expect(field(friend, "Maximum Incarnum")).toHaveValue("100");
    await expect(region(friend, "Draft")).toHaveText(/^These rules are in play/);

    await field(friend, "Strain's loss").fill("2d6");
    await field(friend, "Strain's DC").fill("12");
    await tab(friend, "Packs");
    await friend.locator("input[type=file]").setInputFiles(await download.path());
    await expect(dialog(friend)).toContainText(/Cursed ring.*replaces these of yours: Strain's loss\./);
    await tap(friend, "Add it to my rules");
    await adopt(friend);
    expect((await theirs.get("/rules")).numbers).toMatchObject({ strainLoss: "(level)d6", strainDc: "12" });

    await friend.goto(link.replace("http://192.168.1.20:3000", ""), { waitUntil: "networkidle" });
    await field(friend, "Campaign name").fill("Embers");
    await tap(friend, "Light the first flame");
    await friend.waitForURL(/\/dm\//);
    await friend.goto(`${new URL(friend.url()).pathname}/rules`);
    await expect(field(friend, "Strain's loss")).toHaveValue("(level)d6");
  });
});

test("a Mutation table is built on a phone, with no word of 5e, then played", async ({ room }) => {
  const table = await room.table({ systems: ["corruption"] });
  await table.add({ name: "Ivy", integrity: 2 });
  const [gm, phone] = [await rulesPage(table, SIZES.phone), await table.phone("Ivy")];
  const seen = [await gm.locator("main").innerText()];

  const scars = await add(gm, "Table", "Scars");
  await field(scars, "Rows, one to a line").fill("- Iron rusts at your touch\n- Your pupils have corners");
  const trigger = await add(gm, "Trigger", "The scar takes shape");
  await field(trigger, "How much").focus();
  seen.push(await gm.locator("main").innerText());
  await pick(trigger, "When", "you suffer a Mutation");
  await pick(trigger, "What happens", "roll on a table");
  await isAccessible(gm);
  await adopt(gm);
  await tab(gm, "Rulebook");
  seen.push(await gm.locator("main").innerText());
  expect(seen.flatMap((text) => text.split("\n")).filter((line) => FIFTH_EDITION_WORDS.test(line))).toEqual([]);

  await tap(phone, "Fumble: mark 1");
  await expect(phone.locator("main")).toContainText(/Iron rusts at your touch|Your pupils have corners/);
  const [{ mutations }] = (await table.get()).view.characters;
  expect(mutations).toEqual([{ atVoid: 1, text: expect.stringMatching(/^(Iron|Your)/) }]);
});

test("a campaign starts from one of our packs, and a change says whom it kills and which roll it drops", async ({
  room,
}) => {
  const dm = await room.device(SIZES.laptop);
  await dm.goto("/", { waitUntil: "networkidle" });
  await field(dm, "Campaign name").fill("Ashfall");
  await tap(dm, "Start from a pack…");
  await tap(dialog(dm), /^A gentler dark Ours, not the author’s/);
  await tap(dialog(dm), "Use these rules");
  await tap(dm, "Light the first flame");
  await dm.waitForURL(/\/dm\//);
  await dm.goto(`${new URL(dm.url()).pathname}/rules`);
  await expect(field(dm, "Strain's loss")).toHaveValue("(level)d4");

  const table = await room.table();
  const bram = await table.add(wizard("Bram", 3, { exhaustion: 3, hitDice: { d6: 3 } }));
  const cora = await table.add(wizard("Cora", 3));
  await table.send({ type: "vileFoe", foes: [{ type: "fiend", cr: 2 }], characterIds: [cora] });
  await table.send({ type: "startShortRest" });
  await table.send({ type: "rollHitDie", characterId: bram, die: "d6", faces: [4] });
  await table.seat(dm);
  await fromMenu(dm, "Settings");
  await choose(dialog(dm), "Corruption");
  await expect(question(dm)).toContainText(
    /The short rest ends.*Cora’s WIS save.*Bram’s rolled Hit Die \(4, and the die stays spent\)/s,
  );
  await tap(question(dm), "Cancel");
  await dm.getByRole("link", { name: "Change the rules" }).click();

  await pick(dm, "The Exhaustion that kills", "3");
  await expect(region(dm, "Pushing Past")).toContainText("Bram: dies at once");
  await tap(dm, /^Vile Foe types/);
  await tap(dm, "Fiend");
  await dm.keyboard.press("Escape");
  await tap(dm, "Adopt…");
  await expect(question(dm)).toContainText(/Bram.*(dies|dead).*Cora’s WIS save/is);
  await dm.keyboard.press("Escape");
  const { view } = await table.get();
  expect([view.rules.numbers, view.prompts.length, view.settings.systems]).toEqual([{}, 2, ["incarnum"]]);
});
