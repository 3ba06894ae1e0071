import { expect, type Locator } from "@playwright/test";
import { OUR_PACKS } from "../lib/packs/ours";
import { RECIPES } from "../test/support/recipes";
import { axeFaults } from "./support/axe";
import { add, adopt, pick } from "./support/editor";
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
  question,
  region,
  shows,
  tab,
  tap,
} from "./support/hands";

test("an amulet, cursed ground, a new moon and spell points are built in sentences, and played", async ({ room }) => {
  const table = await room.table();
  const vex = await table.add({ name: "Vex", abilities: { con: 10 } });
  await table.add({ name: "Wren" });
  const [dm, phone, board] = [await table.dm(), await table.phone("Vex"), await table.board()];
  const editor = await dm.context().newPage();
  await editor.goto(`${dm.url()}/rules`, { waitUntil: "networkidle" });

  await test.step("three tags and a trigger, with no formula typed", async () => {
    for (const [name, how] of [
      ["Jade amulet", "lower"],
      ["Blight", "doubled"],
    ]) {
      const tag = await add(editor, "Tag", name);
      await pick(tag, "Where it is", "on a character");
      await pick(tag, "What changes", "Strain’s loss");
      await field(tag, "By how much").fill("3");
      await pick(tag, "How it changes", how);
      await tap(tag, "Done");
    }
    const moon = await add(editor, "Tag", "New moon");
    await pick(moon, "Until", "dawn");
    await pick(moon, "How it changes", "higher");

    const sky = await add(editor, "Trigger", "Dark sky");
    await pick(sky, "When", "you cast a spell");
    await tap(sky, "Only if");
    await pick(sky, "Only if", "New moon");
    await tap(sky, "And only if");
    await pick(sky, "Only if", "the spell's level");
    await field(sky, "How many").fill("4");
    await pick(sky, "What happens", "make a save");
    await field(sky, "DC").fill("30");
    await pick(sky, "What happens", "take Exhaustion");
    expect(await axeFaults(editor)).toEqual([]);
    await adopt(editor, "only if “New moon” is on and the spell's level is at least 4");
  });

  await test.step("the amulet takes 3 off, by name", async () => {
    await tap(dm, "Open Vex");
    await tab(dialog(dm), "Rules");
    await tap(dialog(dm), "Jade amulet");
    await tap(dialog(dm), "Close");
    await expect(region(phone, "Soul")).toContainText("Jade amulet");
    await cast(phone, 1, 1, 12);
    await holds(phone, 91);
    await expect(latest(phone)).toContainText("Jade amulet −3 = 9");
  });

  await test.step("one cue puts the whole party on cursed ground", async () => {
    await table.send({
      type: "saveScene",
      scene: { name: "Fen", cues: [{ kind: "tag", name: "Wade in", text: "Blight" }] },
    });
    await table.send({ type: "openScene", name: "Fen" });
    await tap(dm, "Wade in");
    await tap(region(dm, "Whom the cue reaches"), "Everyone present");
    for (const name of ["Vex", "Wren"]) await expect(card(board, name)).toContainText("Blight");
    await cast(phone, 1, 1, 12);
    await holds(phone, 73);
  });

  await test.step("one tap brings the new moon, which the phone's DC and the TV name until dawn", async () => {
    const { version } = await table.get();
    await button(dm.getByRole("group", { name: "On the table" }), "New moon").dblclick();
    await expect(board.locator("header")).toContainText("New moon");
    await tap(phone, /^Level 4/);
    await expect(region(phone, "Cast")).toContainText("DC 16 (New moon +2)");
    expect((await table.get()).version).toBe(version + 1);
    await dice(region(phone, "Cast"), 20, 6);
    await tap(region(phone, "Cast"), /^Roll/);
    await expect(region(phone, "Soul")).toContainText("Exhaustion 1");
    await table.send({ type: "newDay" });
    await expect(board.locator("header")).not.toContainText("New moon");
  });

  await test.step("spell points have no save, and a feature that is off has no control", async () => {
    await tab(editor, "Numbers");
    await pick(editor, "Strain allows a save", "Strains, with no save");
    await field(editor, "Strain's loss").focus();
    await tap(editor, /a number for each spell level/);
    await tap(editor, "Dark Whispers");
    await adopt(editor, "2, 3, 5, 6, 7, 9, 10, 11 or 13");
    for (const text of ["Jade amulet", "Blight"])
      await table.send({ type: "setTag", characterId: vex, text, on: false });
    await expect(region(phone, "Soul")).not.toContainText("Blight");
    await tap(phone, /^Level 3/);
    await expect(region(phone, "Cast")).toContainText("costs 5");
    await tap(region(phone, "Cast"), /^Cast/);
    await holds(phone, 68);
    await expect(button(dm, "Whisper")).toHaveCount(0);
    await tab(phone, "Powers");
    await expect(phone.getByRole("main")).toContainText("Pushing Past");
    await expect(button(phone, "Ask for a Whisper")).toHaveCount(0);
  });
});

test("the other recipes are built in sentences, as the rule tests play them", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Wren", classes: [{ name: "Cleric", level: 3 }] });
  const editor = await table.dm();
  await editor.goto(`${editor.url()}/rules`, { waitUntil: "networkidle" });

  async function trigger(name: string, when: string, build: (card: Locator) => Promise<unknown>) {
    const card = await add(editor, "Trigger", name);
    await pick(card, "When", when);
    await build(card);
    await tap(card, "Done");
  }
  async function tagStep(card: Locator, verb: string, tag: string) {
    await pick(card, "What happens", verb);
    await field(card, "The tag").last().fill(tag);
  }
  async function word(card: Locator, name: RegExp) {
    await field(card, "How much").last().fill("");
    await tap(card, name);
  }
  async function onlyIf(card: Locator, tag: string) {
    await tap(card, "Only if");
    await pick(card, "Only if", tag);
  }
  async function dcRises(card: Locator, ability: string, base: string, by: string, tag: string) {
    await pick(card, "Ability", ability);
    await field(card, "DC").fill(base);
    await button(card, "For each tag").first().click();
    await field(card, "How much for each").fill(by);
    await pick(card, "For each", tag);
  }

  await field(editor, "Strain's loss").focus();
  await tap(editor, "Cleric is exempt");

  await tab(editor, "Tables");
  await tap(editor, "Add a table");
  await field(editor, "Table name").fill("Surges");
  const rows = RECIPES.surge.tables[0].rows.map((row, at) => `${at + 2}\t${row}`);
  await field(editor, "Rows, one to a line").fill(["2d4\tEffect", ...rows].join("\n"));

  for (const name of ["Defile", "Blood"]) {
    const tag = await add(editor, "Tag", name);
    await pick(tag, "Where it is", "chosen for a cast");
    await pick(tag, "What changes", "Strain’s loss");
    await pick(tag, "How it changes", "nothing");
    await tap(tag, "Done");
  }
  await trigger("Wild magic", "you cast a spell", async (card) => {
    await pick(card, "What happens", "make a save");
    await pick(card, "What happens", "roll on a table");
    await tap(card.getByRole("group", { name: "On a failure" }), "And then");
    await tagStep(card, "lose a tag", "Surge");
    await tap(card, "Add a step");
    await tagStep(card, "gain a tag", "Surge");
    await dcRises(card, "Charisma", "2", "1", "Surge");
  });
  await trigger("Rot", "a day dawns", async (card) => {
    await pick(card, "What happens", "make a save");
    await field(card, "How much").fill("10");
    await button(card, "And then").last().click();
    await tagStep(card, "gain a tag", "Taint");
    await dcRises(card, "Constitution", "5", "5", "Taint");
    await onlyIf(card, "Taint");
  });
  await trigger("Share", "its button is tapped", async (card) => {
    await field(card, "How much").fill("1d8");
    await tap(card, "And then");
    await pick(card, "Who", "Have an ally");
    await pick(card, "What happens", "regain");
    await word(card, /^amount/);
  });
  await trigger("Defiling", "you cast a spell", async (card) => {
    await onlyIf(card, "Defile");
    await pick(card, "Who", "Have everyone else");
    await word(card, /^level/);
  });
  await trigger("Blood price", "you cast a spell", async (card) => {
    await onlyIf(card, "Blood");
    await pick(card, "What happens", "take damage of");
    await field(card, "How much").fill("");
    await field(card, "How much").pressSequentially("2 * level + 1");
    await expect(field(card, "How much")).toHaveValue("2 * level + 1");
    await field(card, "How much").fill("3");
    await tap(card, "For each spell level");
  });
  await trigger("Nerves", "you fail a Strain save", (card) => tagStep(card, "gain a tag", "Stress"));
  await trigger("Breaking", "you fail a Strain save", async (card) => {
    await onlyIf(card, "Stress");
    await pick(card, "Is", "is at least");
    await field(card, "How many").fill("3");
    await pick(card, "What happens", "take Exhaustion");
    await tap(card, "And then");
    await tagStep(card, "lose a tag", "Stress");
  });
  await adopt(editor, "if you are a Cleric");

  const { numbers, tags, tables, triggers } = (await table.get()).view.rules;
  const all = (shelf: string) => Object.values(RECIPES).flatMap((recipe) => recipe[shelf] ?? []);
  expect([numbers, tags, tables, triggers]).toEqual([
    RECIPES.exempt.numbers,
    ...["tags", "tables", "triggers"].map(all),
  ]);
});

test("a defiler is warned that she will fell an ally, who fights free from his own phone", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Vex" });
  await table.add({ name: "Wren", incarnum: 3, saves: { cha: 15 } });
  const { pack } = OUR_PACKS.find((each) => each.pack.name === "A way back");
  const defiling = { name: "Defiling", when: "cast", if: "count('Defile')", do: [{ lose: "level", whom: "others" }] };
  const tags = [...pack.tags, { name: "Defile", chosen: true, changes: { strainLoss: 0 } }];
  await table.send({ type: "setRules", rules: { tags, triggers: [...pack.triggers, defiling] } });
  const [vex, wren, board] = [await table.phone("Vex"), await table.phone("Wren"), await table.board()];

  await tap(vex, /^Level 3/);
  await tap(vex, "Defile");
  await expect(region(vex, "Cast")).toContainText("Defiling: have everyone else lose 3 Incarnum.");
  await tap(region(vex, "Cast"), /^Roll/);
  await expect(question(vex)).toContainText("Wren will be Possessed");
  await tap(question(vex), /anyway/);
  await shows(board, "Wren", 0);
  await holds(vex, 100);

  await tab(vex, "Powers");
  await tap(vex, "Share the light");
  await expect(button(dialog(vex), /^Wren/)).toBeDisabled();
  await tap(dialog(vex), "Close");
  await tap(vex, "Call them back");
  await tap(dialog(vex), /^Wren/);
  await expect(card(board, "Wren")).toContainText("Resolve");
  // With +15, he cannot fail now.
  await expect(wren.getByRole("main")).toContainText("Charisma save against DC 16");
  await tap(wren, "Fight the rider");
  await expect(board.getByRole("log")).toContainText(/Fight the rider.*saved.*DC 16.*Wren.* is released/);
  await expect(card(board, "Wren")).not.toContainText(/Possessed|Resolve/);
  await expect(button(wren, /^Level 1/)).toBeVisible();
});
