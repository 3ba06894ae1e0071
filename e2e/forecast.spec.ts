import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { percent } from "../lib/words/percent";
import { seeded } from "../test/support/random";
import { axeFaults } from "./support/axe";
import { test } from "./support/fixtures";
import { choose, field, question, region, tab, tap, visit } from "./support/hands";

const ISOLDE = {
  name: "Isolde",
  classes: [{ name: "Wizard", level: 5 }],
  abilities: { con: 14, int: 18 },
  hitDice: { d6: 5 },
};

test("with no campaign, a dial redraws a sample party's forecast on a phone", async ({ room }) => {
  const phone = await room.device();
  await phone.goto("/forecast");
  const isolde = phone.getByRole("article", { name: "Isolde" });
  await choose(phone, "Light");
  await expect(isolde).toContainText("Isolde can sustain about two spells a day.");
  await expect(isolde).toContainText("At three a day: 21.6% chance of Possession by day 14");
  expect(phone.workers()).toHaveLength(1);

  await field(phone, "A long rest restores").fill("best + luck");
  await expect(phone.getByText('"luck" is not a known name')).toBeVisible();
  await field(phone, "A long rest restores").fill("40");
  await expect(isolde).toContainText(/about five spells a day.*the author’s: 21\.6%/);
  // The two sets of rules differ in their strokes, and so can be told apart without colour.
  const lines = isolde.getByRole("img", { name: /chance of Possession/ }).locator("polyline");
  expect(await lines.evaluateAll((all) => all.map((line) => line.hasAttribute("stroke-dasharray")))).toEqual([
    true,
    false,
  ]);

  await tap(phone, "Solve");
  const solver = region(phone, "Solve for one dial");
  await expect(solver).toContainText(/A long rest must restore at least \d+\. \w+ sets the limit/);
  const [needed] = /\d+/.exec(await solver.getByRole("status").innerText());
  await tap(solver, "Put it in the draft");
  await phone.reload();
  await expect(field(phone, "A long rest restores")).toHaveValue(needed);
  await expect(isolde).toContainText("the author’s");
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFaults(phone)).toEqual([]);

  await tab(phone, "Corruption");
  await expect(field(phone, "Fumble, %")).toHaveValue("");
  await field(phone, "Of them, level 1").fill("0");
  await field(phone, "Fumble, %").fill("100");
  await expect(phone.getByRole("article")).toContainText("The Void is likely by day 5.");
  await field(phone, "The Integrity die’s size").fill("4");
  await expect(phone.getByRole("article")).toContainText("The Void is likely by day 2.");
  await field(phone, "Fumble, %").fill("16.7");
  await expect(phone.getByRole("article")).toContainText(/The Void is likely by day 1\d\./);

  await field(phone, "Start from").selectOption("A gentler dark");
  await phone.getByRole("link", { name: "Start a campaign with these rules" }).click();
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("A gentler dark");
  await expect(phone.getByRole("main")).toContainText(new RegExp(`${needed} in place of`));
});

test("the DM forecasts the party under Prepare, and a player sees one line with no secret in it", async ({ room }) => {
  const table = await room.table();
  await table.add(ISOLDE);
  const triggers = [{ name: "Leech", when: "strained", secret: true, mayPossess: true, do: [{ lose: 30 }] }];
  await table.send({ type: "setRules", rules: { numbers: { strainDc: 40, strainLoss: 20 }, triggers } });
  await table.send({ type: "savePreset", preset: { name: "Wraith’s touch", amount: "2d8" } });
  const [dm, phone] = [await table.dm(), await table.phone("Isolde")];
  const { version } = await table.get();

  expect(dm.workers().filter((worker) => worker.url().includes("_next"))).toEqual([]);
  await visit(dm, "Prepare", async (window) => {
    await tab(window, "Forecast");
    const isolde = window.getByRole("article", { name: "Isolde" });
    await expect(isolde).toContainText(/100% chance of Possession.*House triggers/);
    await window.getByText("Change everyone’s day").click();
    await field(window, "Add what you have prepared").selectOption("Wraith’s touch");
    await expect(window).toContainText("Assaults of 2d8");
    await expect(isolde.getByRole("row", { name: /^Assault/ })).toBeVisible();
  });
  expect((await table.get()).version).toBe(version);

  await tap(phone, /^Level 1/);
  await expect(region(phone, "Cast")).toContainText("About four more spells of this level before you are at risk.");
});

test("each answer of the solver holds for a random party, once it is adopted", async ({ room }) => {
  const random = seeded(29);
  const table = await room.table();
  await table.send({ type: "setRules", rules: { tags: [{ name: "Ward", changes: { strainLoss: "value - 1" } }] } });
  await table.send({ type: "setTag", table: true, text: "Ward" });
  const party = new Map<string, string>();
  for (const name of ["Ash", "Bryn"]) {
    const sheet = { classes: [{ name: "Wizard", level: random.int(5, 8) }], abilities: { con: random.int(8, 16) } };
    party.set(name, await table.add({ name, ...sheet, incarnum: random.int(50, 90) }));
  }
  const dm = await table.dm();
  await dm.goto(`/dm/${table.keys.campaignId}/rules`);
  const [forecast, solver] = [region(dm, "Forecast"), region(dm, "Solve for one dial")];
  await choose(forecast, "Light");
  await field(solver, "For days").fill("7");
  await tap(solver, "Solve");

  for (const dial of ["maxIncarnum", "longRestGain", "strainLoss", "strainDc"]) {
    await field(solver, "Question").selectOption(dial);
    await tap(solver, "Put it in the draft");
    await tap(dm, "Adopt…");
    await expect(question(dm).getByRole("checkbox", { checked: true })).toHaveCount(Number(dial === "maxIncarnum"));
    await tap(question(dm), "Adopt");
    await expect(region(dm, "Draft")).toContainText("Adopted");
    for (const [name, characterId] of party) {
      const card = forecast.getByRole("article", { name });
      const casts = /Spells of level ([\d, ]+)/
        .exec(await card.innerText())[1]
        .split(",")
        .map(Number);
      const { possessed } = (
        await room.api(`campaigns/${table.keys.campaignId}/forecast`, table.keys.token, { characterId, days: 7, casts })
      ).days[6];
      expect(possessed).toBeLessThan(0.1);
      await expect(card).toContainText(`${percent(possessed)} chance of Possession by day 7`);
    }
    const { version } = await table.get();
    await table.send({ type: "undo", version });
    await expect(region(dm, "Draft")).toContainText("These rules are in play.");
  }

  await field(dm, "Maximum Incarnum").fill("300");
  await tap(dm, "Adopt…");
  await question(dm).getByRole("checkbox").uncheck();
  await tap(question(dm), "Adopt");
  await expect(region(dm, "Draft")).toContainText("Adopted");
  for (const { incarnum } of (await table.get()).view.characters) expect(incarnum).toBeLessThanOrEqual(90);
});

test("after some days the forecast follows play, and the report is saved with no name or secret", async ({ room }) => {
  const table = await room.table();
  const characterId = await table.add(ISOLDE);
  const triggers = [
    { name: "Tithe", when: "cast", do: [{ lose: 1 }] },
    { name: "Last gasp", when: "tapped", do: [{ gain: 1 }] },
    { name: "Leech", when: "dawn", secret: true, do: [{ lose: 2 }] },
  ];
  await table.send({ type: "setRules", rules: { numbers: { strainLoss: 4 }, triggers } });
  for (const casts of [2, 3, 2, 3]) {
    for (let cast = 0; cast < casts; cast++) await table.send({ type: "cast", characterId, level: 2, faces: [1] });
    await table.send({ type: "longRest" });
  }
  await table.send({ type: "setRules", rules: { numbers: { strainLoss: 6 }, triggers } });

  const dm = await table.dm();
  await dm.goto(`/dm/${table.keys.campaignId}/rules`);
  await expect(dm.getByRole("radio", { name: "As we played" })).toBeChecked();
  await expect(dm.getByRole("article", { name: "Isolde" })).toContainText("At 2.5 a day");
  await dm.getByRole("link", { name: "See what the rules really did" }).click();
  await expect(region(dm, "Since day 5")).toContainText("Too little play to judge");
  const played = region(dm, "Day 1 to day 5");
  await expect(played).toContainText("cast 2.5 spells a day, where the forecast expected 4.");
  await expect(played).toContainText(/Never came into play: .*Last gasp/);
  await expect(played.getByRole("row", { name: /^Strain [−\d]/ })).toHaveText(/Strain−\d+\.\d−10\.0/);
  expect(await axeFaults(dm)).toEqual([]);

  const save = dm.getByRole("link", { name: "Save without names" });
  const [download] = await Promise.all([dm.waitForEvent("download"), save.click()]);
  const text = await readFile(await download.path(), "utf8");
  expect(text).toMatch(/Tithe +10 +10 +0.*1\. Wizard 5/s);
  expect(text).not.toMatch(/Isolde|Leech|Long Dark/);

  await dm.getByRole("checkbox", { name: "Count my secrets too" }).check();
  await expect(played.getByRole("row", { name: /^Leech/ })).toHaveText("Leech480");
  await expect(save).toHaveCount(0);
});
