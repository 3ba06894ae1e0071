import { expect } from "@playwright/test";
import { FIFTH_EDITION_WORDS } from "../test/support/fifth-edition";
import { test } from "./support/fixtures";
import {
  button,
  card,
  cast,
  choose,
  dialog,
  dice,
  field,
  fromMenu,
  latest,
  logged,
  move,
  question,
  region,
  shows,
  showsDice,
  tab,
  tap,
  tick,
  visit,
} from "./support/hands";

test("from the first Fumble to the Void, with no word of 5e on any screen", async ({ room }) => {
  const table = await room.table({ systems: ["corruption"], fumbleNote: "Doubles on a miss" });
  const [dm, board, phone] = [await table.dm(), await table.board(), await room.device()];
  const seen: string[] = [];
  const read = async (...pages) =>
    seen.push(...(await Promise.all(pages.map((page) => page.locator("body").innerText()))));

  await phone.goto(`/join/${table.keys.joinCode}`);
  await field(phone, "Character name").fill("Ivy");
  await choose(phone, "Primal");
  await read(phone);
  await tap(phone, "Join");
  await expect(region(phone, "Corruption")).toContainText("Doubles on a miss");
  await tap(phone, "Fumble: mark 1");
  await showsDice(board, "Ivy", 5, 1);

  await visit(dm, "Prepare", async (window) => {
    await field(window, "Spell name").fill("Unmake");
    await tick(window, "Casting it marks Corruption");
    await tap(window, "Keep the spell");
    await expect(window).toContainText("Marks Corruption");
    await read(dm);
  });
  await tab(phone, "Cast");
  await tap(phone, "Spells");
  await read(phone);
  await tap(dialog(phone), /^Unmake/);
  await read(phone);
  await tap(phone, "Cast");
  await showsDice(board, "Ivy", 4, 1);

  await tab(phone, "Corruption");
  await expect(button(phone, "Anchor")).toHaveAccessibleDescription(/after each Overnight Rest/);
  await move(dm, "Overnight Rest", (window) => read(dm).then(() => tap(window, "Rest")));
  await field(phone, "The work").fill("A whistle of elder wood");
  await choose(phone, "Hit +1");
  await read(phone);
  await tap(phone, "Anchor");
  await showsDice(board, "Ivy", 5, 1);

  const mark = (marks: string) =>
    move(dm, "Corruption", (window) => choose(window, marks).then(() => tap(window, /^Mark Ivy/)));
  await mark("5");
  await showsDice(board, "Ivy", 5, 2);
  await field(phone, "Mutation 1").fill("Moss grows in her footprints");
  await tap(phone, "Keep");
  await expect(board.getByRole("list", { name: "Last events" })).toContainText("Moss grows in her footprints");

  await mark("5");
  await mark("3");
  await showsDice(board, "Ivy", 6, 5);
  await tab(phone, "Cast");
  await tap(phone, "Level 1");
  await expect(region(phone, "Cast")).toContainText("no Measure is needed");
  await expect(button(phone, "Fumbled")).toHaveCount(0);
  await tap(phone, "Level 2");
  await tap(phone, "Fumbled");
  await tap(phone, "Cast");
  await tap(question(phone), "Cast anyway");
  await expect(card(board, "Ivy")).toContainText("Lost to the Void");
  await expect(logged(dm, "Joins the Void")).toContainText("consumed by entropy");

  for (const name of ["Party", "More"]) await tab(phone, name).then(() => read(phone));
  for (const name of ["Invite", "TV board", "Add character", "Seats", "Settings"])
    await visit(dm, name, () => read(dm));
  await visit(dm, "Open Ivy", async (window) => {
    for (const each of await window.getByRole("tab").all()) await each.click().then(() => read(dm));
  });
  await fromMenu(dm, "Chronicle");
  await expect(dm.getByRole("article", { name: "Ivy" })).toContainText(/Moss grows.*A whistle of elder wood/);
  await phone.getByRole("link", { name: "Rules" }).click();
  await expect(region(phone, "This campaign’s settings")).toBeVisible();
  await read(dm, board, phone);
  // Settings must name the other rule set, to offer it.
  const lines = seen.flatMap((text) => text.split("\n")).filter((line) => line !== "Incarnum");
  expect(lines.filter((line) => FIFTH_EDITION_WORDS.test(line))).toEqual([]);
});

test("with both systems one cast brings Strain and a Fumble, and each magic has its own end", async ({ room }) => {
  const table = await room.table({ systems: ["incarnum", "corruption"] });
  await table.add({ name: "Wren" });
  await table.add({ name: "Cael", systems: ["corruption"], magic: "divine", void: 5 });
  await table.add({ name: "Vex", magic: "arcane", void: 5 });
  const [dm, board, phone] = [await table.dm(), await table.board(), await table.phone("Wren")];
  await tap(phone, "Level 2");
  await tap(phone, "Fumbled");
  await dice(phone, 2, 9);
  await tap(phone, /^Roll/);
  await shows(board, "Wren", 91);
  await showsDice(board, "Wren", 5, 1);
  await expect(latest(phone)).toContainText(/Strain.*Fumble/s);
  await cast(phone, 1, 1, 3);
  await shows(board, "Wren", 88);
  await showsDice(board, "Wren", 5, 1);
  await expect(card(board, "Cael").locator("[data-incarnum]")).toHaveCount(0);

  for (const [name, fate] of [
    ["Cael", "absorbed by a god"],
    ["Vex", "outside time and space"],
  ]) {
    await move(dm, "Corruption", (window) =>
      tap(window, new RegExp(`^Mark ${name}`)).then(() => tap(question(dm), "Mark anyway")),
    );
    await expect(board.getByRole("list", { name: "Last events" })).toContainText(fate);
  }
});
