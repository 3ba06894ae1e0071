import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  card,
  cast,
  dialog,
  dice,
  field,
  holds,
  latest,
  logged,
  move,
  question,
  region,
  shows,
  tap,
  taps,
} from "./support/hands";

const changes = (page: Page) => region(page, "What changes");

test("a mistake noticed late is put right in two taps, and the DM first sees what changes", async ({ room }) => {
  const table = await room.table();
  for (const [name, incarnum] of Object.entries({ Ana: 70, Bram: 70, Cora: 25, Dov: 70 }))
    await table.add({ name, incarnum, hitDice: { d8: 6 }, hitDiceSpent: { d8: 6 } });
  const { Ana, Bram, Cora, Dov } = table.ids;
  const dm = await table.dm();
  const stand = async (numbers: Record<string, number>) => {
    for (const [name, incarnum] of Object.entries(numbers)) await shows(dm, name, incarnum);
  };
  const strain = (characterId: string, total: number) =>
    table.send({ type: "cast", characterId, level: 1, faces: [1, { total }] });
  async function undo(text: string | RegExp, ...seen: (string | RegExp)[]) {
    const count = await taps(dm, async () => {
      await tap(logged(dm, text), "Undo");
      for (const words of seen) await expect(changes(dm)).toContainText(words);
      await tap(question(dm), "Undo");
    });
    expect(count).toBe(2);
  }

  await test.step("a drain that Possessed someone, with three casts since", async () => {
    await table.send({ type: "narrativeLoss", characterIds: [Ana, Bram, Cora, Dov], amount: 30, reason: "The bell" });
    for (let casts = 0; casts < 3; casts++) await strain(Ana, 3);
    await stand({ Ana: 31, Cora: 0 });
    await undo("The bell", "Ana Incarnum 31 to 61", "Cora Incarnum 0 to 25 No longer Possessed", "3 later entries");
    await stand({ Ana: 61, Bram: 70, Cora: 25, Dov: 70 });
    // The undo's own entry names the bell too.
    const drain = logged(dm, /^(?!.*is undone).*The bell/);
    await expect(drain).toContainText("Undone:");
    await expect(drain.getByRole("button")).toHaveCount(0);
    await expect(button(logged(dm, "64 to 61"), "Undo")).toBeVisible();
  });

  await test.step("a rest without which Cora would have fallen", async () => {
    await table.send({ type: "longRest" });
    for (const total of [18, 10, 3]) await strain(Cora, total);
    await stand({ Cora: 4 });
    await undo(
      /Long rest/,
      /Cora Incarnum 4 to 0 · Hit Dice 3 to 0 Becomes Possessed/,
      "Day 2 becomes day 1.",
      /Can no longer happen: #\d+ Cora: .*7 to 4/,
    );
    await stand({ Ana: 61, Cora: 0 });
    await expect(dm.getByRole("banner")).toContainText("Day 1");
  });

  await test.step("a Vile Foe called by mistake, and already answered", async () => {
    await table.send({ type: "vileFoe", foes: [{ name: "Wight", type: "undead", cr: 3 }], characterIds: [Dov] });
    await table.send({ type: "answerAllSaves", faces: [1] });
    await expect(card(dm, "Dov")).toContainText("Met Undead");
    await undo("Wight", "Incarnum 67 to 70", "foes met: Undead to none");
    await expect(card(dm, "Dov")).not.toContainText("Met Undead");
  });

  await test.step("a mistyped amount, and then the wrong character", async () => {
    await table.send({ type: "assault", characterIds: [Bram], amount: 51 });
    await strain(Bram, 4);
    await stand({ Bram: 15 });
    const mistyped = await taps(dm, async () => {
      await tap(logged(dm, "70 to 19"), "Amend");
      await field(dialog(dm), "Amount").fill("15");
      await expect(changes(dm)).toContainText("Bram Incarnum 15 to 51");
      await tap(dialog(dm), "Amend");
    });
    await stand({ Bram: 51 });
    const moved = await taps(dm, async () => {
      await tap(logged(dm, "70 to 55"), "Amend");
      await tap(dialog(dm), /^Move to Dov.*Incarnum 51 to 66.*Incarnum 70 to 55/);
    });
    await stand({ Bram: 66, Dov: 55 });
    expect([mistyped, moved]).toEqual([2, 2]);
  });

  await test.step("an open preview keeps up with the table, and Esc changes nothing", async () => {
    await tap(logged(dm, /Dov.*70 to 55/), "Undo");
    await expect(changes(dm)).toContainText("Incarnum 55 to 70");
    await strain(Dov, 5);
    await expect(changes(dm)).toContainText("Incarnum 50 to 65");
    await dm.keyboard.press("Escape");
    await stand({ Dov: 50 });
  });

  await test.step("a spell that was Holy only on the player's word", async () => {
    await table.send({ type: "cast", characterId: Bram, level: 1, spell: "Holy Lance" });
    await strain(Bram, 3);
    await tap(logged(dm, "Holy Lance"), "Not Holy: roll Strain");
    await expect(changes(dm)).toContainText(/Bram Incarnum 63 to \d+ New dice/);
    await tap(question(dm), "Amend");
    await expect(logged(dm, "Holy Lance")).toContainText("CON save");
    await expect
      .poll(async () => (await table.get()).view.spells)
      .toEqual([{ name: "Holy Lance", level: 1, holy: false }]);
  });

  await test.step("a later cast that would need dice it never rolled", async () => {
    await table.send({ type: "saveSpells", spells: [{ name: "Moonfire", level: 1, holy: true }] });
    await table.send({ type: "cast", characterId: Ana, level: 1, spell: "Moonfire" });
    await expect(logged(dm, "Moonfire")).toBeVisible();
    await dm.getByText("Preparation", { exact: true }).click();
    await tap(dm.getByRole("list", { name: "Preparation" }).getByRole("listitem").first(), "Undo");
    await expect(changes(dm)).toContainText(/Needs a new die.*Moonfire/);
    await tap(question(dm), "Cancel");
  });
});

test("a player amends a save as it was really made, and the DM grants one that is built on", async ({ room }) => {
  const table = await room.table({ edition: "2014" });
  const wren = await table.add({ name: "Wren", exhaustion: 3, favourites: [{ name: "Fireball", level: 3 }] });
  const [dm, phone] = [await table.dm(), await table.phone("Wren")];
  await tap(phone.getByRole("group", { name: "On saves" }), "Advantage");
  await cast(phone, /^Fireball/, 10, 10);
  await holds(phone, 90);

  await tap(latest(phone), "Amend result");
  const amend = dialog(phone);
  await expect(button(amend, "Advantage")).toHaveAttribute("aria-pressed", "true");
  await expect(button(amend, "Level 2")).toBeDisabled();
  await expect(button(amend, "Level 3")).toBeEnabled();
  const [eight, nine] = [await button(amend, "Level 8").boundingBox(), await button(amend, "Level 9").boundingBox()];
  expect(nine.y).toBe(eight.y);
  expect(Math.min(nine.width, nine.height)).toBeGreaterThanOrEqual(44);

  await table.send({ type: "narrativeLoss", characterIds: [wren], amount: 20 });
  await tap(amend, "Bless");
  await dice(amend, 4);
  await tap(amend, /^Amend/);
  await expect(region(dm, "Waiting")).toContainText("with Bless, typed dice 4");
  await tap(region(dm, "Waiting"), "Allow");
  await expect(changes(dm)).toContainText("Wren Incarnum 70 to 75");
  await tap(question(dm), "Amend");
  await holds(phone, 75);
  await expect(region(dm, "Waiting")).toHaveCount(0);
});

test("the panel's move on everyone present reaches, after an undo, whoever the mistake had kept out", async ({
  room,
}) => {
  const table = await room.table();
  for (const [name, incarnum] of Object.entries({ Ana: 70, Bram: 70, Cora: 25, Dov: 70 }))
    await table.add({ name, incarnum });
  const dm = await table.dm();
  await table.send({ type: "narrativeLoss", amount: 30, reason: "The bell" });
  await shows(dm, "Cora", 0);
  await move(dm, "Assault", async (window) => {
    await tap(window, "Dov");
    await field(window, "Amount").fill("4");
    await tap(window, "Drain 2 souls");
  });
  await shows(dm, "Ana", 36);
  await table.send({ type: "adjustIncarnum", characterIds: [table.ids.Ana, table.ids.Bram], by: 1 });

  await tap(logged(dm, "The bell"), "Undo");
  await expect(changes(dm)).toContainText("Still leaves out Cora");
  await tap(question(dm), "Undo");
  for (const [name, incarnum] of Object.entries({ Ana: 67, Cora: 21, Dov: 70 })) await shows(dm, name, incarnum);

  await table.send({ type: "narrativeLoss", characterIds: [table.ids.Cora], amount: 2, reason: "A chill" });
  await tap(logged(dm, "A chill"), "Amend");
  await tap(dialog(dm), "Dov");
  await expect(changes(dm)).toContainText("Dov Incarnum 70 to 68");
  await tap(dialog(dm), "Amend");
  await shows(dm, "Dov", 68);
});
