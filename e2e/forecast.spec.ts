import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { choose, field, region, tab, tap, visit } from "./support/hands";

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
  expect((await new AxeBuilder({ page: phone }).analyze()).violations).toEqual([]);

  await tab(phone, "Corruption");
  await expect(field(phone, "Fumble, %")).toHaveValue("");
  await field(phone, "Of them, level 1").fill("0");
  await field(phone, "Fumble, %").fill("100");
  await expect(phone.getByRole("article")).toContainText("The Void is likely by day 5.");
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
    await expect(window).toContainText("Assaults: 2d8");
    await expect(isolde.getByRole("row", { name: /^Assault/ })).toBeVisible();
  });
  expect((await table.get()).version).toBe(version);

  await tap(phone, /^Level 1/);
  await expect(region(phone, "Cast")).toContainText("About four more spells of this level before you are at risk.");
});
