import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  card,
  dialog,
  field,
  fromMenu,
  holds,
  logged,
  move,
  question,
  region,
  shows,
  tab,
  tap,
  visit,
} from "./support/hands";
import { PARTIES } from "./support/parties";
import { SIZES } from "./support/table";

const file = (name: string, text: string) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(text),
});

test("a pasted party is previewed and fixed before it joins, and a spell list brings the Moon", async ({ room }) => {
  const table = await room.table();
  const [dm, board] = [await table.dm(), await table.board()];
  await move(dm, "Add character", async (window) => {
    await tab(window, "Import");
    await window.locator("input[type=file]").setInputFiles(file("cut.json", '{"name": "Wren", "system": {'));
    await expect(window.getByRole("alert")).toContainText("cut.json");
    await field(window, "Or paste it here").fill(
      "Name\tClass\tCon\tPet\nCael\tCleric 4 / Paladin 2\t14\towl\nBrak\tFighter 6\t16\t\nSpare\tBard 1\t10\t",
    );
    await tap(window, "Preview");
    await expect(window.getByRole("list", { name: "Guessed or skipped" })).toContainText("Pet");
    await tap(window, "Leave out Spare");
    const brak = window.getByRole("list", { name: "Preview" }).getByRole("listitem").last();
    await expect(brak.getByRole("row", { name: /^Save/ }).getByRole("cell").nth(2)).toHaveText("+6");
    await brak.getByText("Fix something").click();
    await field(brak, "Character name").fill("Brakka");
    expect((await table.get()).view.characters).toEqual([]);
    await tap(window, "Add 2 characters");
  });
  await shows(board, "Brakka", 100);
  await expect(card(dm, "Cael")).toContainText("2/2 d10, 4/4 d8");
  await expect(card(board, "Spare")).toHaveCount(0);

  await visit(dm, "Prepare", async (window) => {
    await tab(window, "Spells");
    await window.getByText("Import a spell list").click();
    await window
      .locator("input[type=file]")
      .setInputFiles(file("spells.csv", "Name;Level;School\r\nSilver Tide;2;Moon\r\n"));
    await tap(window, "Add 1 spell");
    await expect(window.getByRole("list", { name: "Prepared spells" })).toContainText(
      "Holy, since it is of the School of the Moon",
    );
  });
});

test("a player joins with a Foundry actor", async ({ room }) => {
  const table = await room.table();
  const phone = await room.device();
  const actor = {
    name: "Sefa",
    type: "character",
    system: {
      abilities: { con: { value: 14 }, wis: { value: 16, proficient: 1 } },
      attributes: { hp: { max: 24, value: 24 } },
    },
    items: [
      { name: "Cleric", type: "class", system: { levels: 3, hitDice: "d8" } },
      { name: "Guiding Bolt", type: "spell", system: { level: 1 } },
    ],
  };
  await phone.goto(`/join/${table.keys.joinCode}`);
  await tap(phone, /^Import from/);
  await expect(phone.getByRole("status", { name: "Connection" })).toHaveText("Live");
  await phone.locator("input[type=file]").setInputFiles(file("sefa.json", JSON.stringify(actor)));
  await expect(phone.getByRole("list", { name: "Preview" })).toContainText(
    /Cleric 3 · 3d8 · 24 of 24 HP.*\+5.*Holy: Guiding Bolt/,
  );
  await tap(phone, "Add 1 character");
  await holds(phone, 100);
  await expect(phone.getByRole("group", { name: "Favourite spells" })).toContainText("Guiding Bolt");
});

test("an export comes back as a new campaign, whose players reclaim their characters", async ({ room }) => {
  const [table] = await PARTIES.normal(room);
  const dm = await table.dm();
  await fromMenu(dm, "Settings");
  const downloading = dm.waitForEvent("download");
  await tap(dm, "Export the campaign");
  const exported = await readFile(await (await downloading).path(), "utf8");

  const [heir, phone] = [await room.device(SIZES.laptop), await room.device()];
  await heir.goto("/", { waitUntil: "networkidle" });
  await heir.getByText("Import a campaign").click();
  await heir.locator("input[type=file]").setInputFiles(file("cut.json", exported.slice(0, 5000)));
  await expect(heir.getByRole("main").getByRole("alert")).toContainText(/cut|JSON/);
  await heir.locator("input[type=file]").setInputFiles(file("whole.json", exported));
  await shows(heir, "Isolde Marrow", 73);
  await tap(logged(heir, "Fireball"), "Undo");
  await tap(question(heir), "Undo");
  await shows(heir, "Isolde Marrow", 80);

  await visit(heir, "Invite", async (window) => phone.goto(await field(window, "Join link").inputValue()));
  await tap(phone, "I am Isolde Marrow");
  await tap(heir, "Approve Isolde Marrow");
  await holds(phone, 80);
  await tap(dm, "Close");
  await shows(dm, "Isolde Marrow", 73);
});

test("a bot plays with a token until the DM revokes it", async ({ room }) => {
  const table = await room.table();
  const dm = await table.dm();
  await fromMenu(dm, "Seats");
  await field(dm, "Bot’s name").fill("Avrae");
  await tap(dm, "Issue a token");
  const token = await field(dm, "API token").inputValue();
  expect((await table.send({ type: "newDay" }, token)).view.day).toBe(2);
  await tap(dm, "Revoke Avrae");
  await tap(question(dm), "Revoke");
  await expect(dialog(dm)).not.toContainText("Avrae");
  await expect(table.send({ type: "newDay" }, token)).rejects.toThrow("signed_out");
});

test("the Chronicle charts, filters, recaps and prints", async ({ room }) => {
  const [table] = await PARTIES.normal(room);
  const dm = await table.dm();
  await fromMenu(dm, "Chronicle");
  const isolde = dm.getByRole("article", { name: "Isolde Marrow" });
  await expect(isolde.getByRole("img", { name: /100 at first, 73 at its lowest, 73 now/ })).toBeVisible();
  await expect(isolde).toContainText(/Strain20Assault12Narrative loss11/);
  await expect(region(dm, "Recap").getByRole("textbox")).toHaveValue(/game night 1[\s\S]*Pell: 21 to 0/);

  const entries = dm.getByRole("list", { name: "Log" }).getByRole("listitem");
  await field(dm, "Character").selectOption("Isolde Marrow");
  await field(dm, "Kind").selectOption("Casts");
  await expect(entries).toHaveText([/Fireball/, /Misty Step/]);
  await field(dm, "Words").fill("misty");
  await expect(entries).toHaveCount(1);

  await table.send({ type: "narrativeLoss", characterIds: [table.ids["Isolde Marrow"]], amount: 3 });
  await tap(dm, "Bring up to date");
  await expect(isolde.getByRole("img", { name: /70 now/ })).toBeVisible();

  await dm.emulateMedia({ media: "print" });
  await expect(region(dm, "The log")).toBeHidden();
  await expect(isolde).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(isolde).toContainText("CON save +2");
});
