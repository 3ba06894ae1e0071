import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  card,
  choose,
  dialog,
  dice,
  field,
  logged,
  move,
  question,
  region,
  shows,
  tab,
  tap,
} from "./support/hands";
import { live, SIZES } from "./support/table";

const pressEsc = async (dm: Page) => {
  await dm.keyboard.press("Escape");
  await expect(dialog(dm)).toHaveCount(0);
};

test("the DM's moves say what they will do, from a window, the palette or the log", async ({ room }) => {
  const table = await room.table({ edition: "2014" });
  const hitDice = { d10: 2, d6: 2 };
  await table.add({ name: "Ana", incarnum: 50, maxHp: 30, hp: 11, hitDice, hitDiceSpent: hitDice });
  await table.add({ name: "Bram", exhaustion: 3 });
  await table.add({ name: "Cora", incarnum: 4 });
  const { Ana, Cora } = table.ids;
  await table.send({
    type: "saveEncounter",
    encounter: { name: "Pit", foes: [{ name: "Balor", type: "fiend", cr: 19 }] },
  });
  const dm = await table.dm();

  await test.step("the odds follow typed dice", async () => {
    await tap(dm, "Narrative loss on Ana");
    await field(dm, "Amount").fill("10d6");
    await expect(dialog(dm)).toContainText("Ana: 0.3% Possession.");
    await dice(dialog(dm), 55);
    await expect(dialog(dm)).toContainText("Ana will be Possessed.");
    await tap(dm, /^Drain Ana/);
    await expect(question(dm)).toContainText("Ana will be Possessed.");
    await tap(question(dm), "Cancel");
    await dice(dialog(dm), 10);
    await tap(dm, /^Drain Ana/);
    await shows(dm, "Ana", 40);
    await expect(logged(dm, "50 to 40")).toContainText("(table dice)");
  });

  await test.step("the palette warns as a window does", async () => {
    await dm.keyboard.press("Control+k");
    await dm.keyboard.type("pit");
    await dm.keyboard.press("Enter");
    await expect(question(dm)).toContainText("Cora: 90% Possession.");
    await tap(question(dm), "Cancel");
    await expect(region(dm, "Waiting")).toHaveCount(0);
  });

  await test.step("a foe that is filled in is called, and each foe is revealed by itself", async () => {
    await move(dm, "Vile Foe", async (window) => {
      await field(window, "Foe").fill("imp");
      await tap(window, /^Imp \(/);
      await field(window, "Foe").fill("Fell Lord");
      await expect(button(window, "Call for saves")).toHaveAccessibleDescription(/“Fell Lord” is not added yet/);
      await field(window, "CR").selectOption("2");
      await expect(window).toContainText("Fell Lord (Undead, CR 2) DC 11, or lose 2");
      await tap(window, "Call for saves");
    });
    await tap(dm, /^Reveal Imp/);
    await expect(region(dm, "Foes today")).toContainText("on the board");
    const { view } = await table.get("", table.tokens.Ana);
    expect(view.foesToday.map(({ name }) => name)).toEqual(["Imp"]);
  });

  await test.step("a rest names the saves still owed", async () => {
    await tap(dm, "Long rest");
    await expect(dialog(dm)).toContainText("Saves still owed carry into the next day: Ana, Bram, Cora.");
    await table.send({ type: "answerAllSaves", faces: [20, 20, 20, 20, 20, 20, 20, 20] });
    await expect(dialog(dm)).not.toContainText("still owed");
    await pressEsc(dm);
  });

  await test.step("draining anyway names whom, and warns", async () => {
    await table.send({ type: "vileFoe", foes: [{ name: "Lich", type: "undead", cr: 21 }], characterIds: [Cora] });
    await tap(logged(dm, "Lich"), "Drain 21 from Cora anyway");
    await expect(question(dm)).toContainText("Cora will be Possessed.");
    await tap(question(dm), "Cancel");
  });

  await test.step("Exhaustion adds a level to each, and shows who would drop or die", async () => {
    await move(dm, "Exhaustion", (window) => tap(window, "Add a level to 3 souls"));
    await expect(card(dm, "Ana")).toContainText("Exhaustion 1");
    await expect(card(dm, "Bram")).toContainText("Exhaustion 4");
    await tap(dm, "Exhaustion");
    await expect(dialog(dm)).toContainText("Bram will die.");
    await choose(dialog(dm), "1");
    await expect(dialog(dm)).toContainText("Bram drops from 4 to 1");
    await pressEsc(dm);
  });

  await test.step("the Away rest, labelled, and one character's rest does not turn the day", async () => {
    const box = (name: string | RegExp) => dialog(dm).getByRole("checkbox", { name });
    await table.send({ type: "setAway", characterId: Cora, away: true });
    await tap(dm, "Long rest");
    await expect(box("Cora Away")).toBeChecked();
    await expect(box(/^New day/)).toBeChecked();
    await pressEsc(dm);
    await dm.keyboard.press("1");
    await dm.keyboard.press("r");
    await expect(box("Bram")).not.toBeChecked();
    await expect(box(/^New day/)).not.toBeChecked();
    await expect(dialog(dm)).toContainText("40 to 50 · HP 11 to 30 · Hit Dice 0 to 2 · Exhaustion 1 to 0");
    await choose(dialog(dm), "d6");
    await tap(dialog(dm), "Rest");
    await expect(card(dm, "Ana")).toContainText("0/2 d10, 2/2 d6");
    await expect(dm.getByRole("banner")).toContainText("Day 1");
  });

  await test.step("the panel follows the table's rules", async () => {
    const numbers = {
      vileTypes: ["fey"],
      vileDc: "5 + cr",
      vileLoss: "(cr)d4",
      lethalExhaustion: 7,
      longRestGain: "2d6",
    };
    const triggers = [{ name: "Ring", when: "dawn", for: "bearers", do: [{ lose: "1d20" }] }];
    await table.send({
      type: "setRules",
      rules: { numbers, triggers },
      bearers: [{ trigger: "Ring", characterIds: [Cora] }],
    });
    await table.send({ type: "correct", characterId: Ana, values: { incarnum: 60 } });
    await shows(dm, "Ana", 60);
    await tap(dm, "Vile Foe");
    await field(dm, "Foe").fill("hag");
    await tap(dm, /^Green Hag/);
    await expect(dialog(dm)).toContainText("Green Hag (Fey, CR 3) DC 8, or lose 3d4");
    await pressEsc(dm);
    await tap(dm, "Exhaustion");
    await expect(dialog(dm).getByRole("radio", { name: "7" })).toBeVisible();
    await expect(dialog(dm)).not.toContainText("will die");
    await pressEsc(dm);
    await tap(dm, "Long rest");
    await expect(dialog(dm)).toContainText("60 to 62–72");
    await expect(dialog(dm)).toContainText("Cora: 50% Possession.");
    await pressEsc(dm);
    await tap(dm, "New day");
    await expect(question(dm)).toContainText("Cora: 85% Possession.");
    await tap(question(dm), "Cancel");
  });

  await test.step("a save left from yesterday is told apart from today's", async () => {
    const hag = { type: "vileFoe", foes: [{ type: "fey", cr: 1 }], characterIds: [Ana] };
    for (const command of [hag, { type: "newDay" }, hag]) await table.send(command);
    await expect(region(dm, "Waiting").getByRole("listitem")).toHaveText([/DC 6, from day 1/, /DC 6(?!,)/]);
    const saves = region(await table.phone("Ana"), "WIS save");
    await expect(saves).toHaveText([/Something vile was near on day 1/, /Something vile is near/]);
    await table.send({ type: "answerAllSaves" });
  });

  await test.step("a DM's phone shows everyone without scrolling, and the way to the front page", async () => {
    await dm.setViewportSize(SIZES.phone);
    for (const name of ["Ana", "Bram", "Cora"]) await expect(card(dm, name)).toBeInViewport({ ratio: 1 });
    await tap(dm, "Menu");
    await dm.getByRole("menuitem", { name: "Front page" }).click();
    await expect(dm).toHaveURL("/");
  });
});

test("prepared work is never overwritten, duplicated or dropped unasked", async ({ room }) => {
  const table = await room.table();
  const cues = [{ kind: "foes", name: "Wight", foes: [{ name: "Wight", type: "undead", cr: 3 }] }];
  await table.send({ type: "saveScene", scene: { name: "Crypt", cues } });
  await table.send({ type: "saveSpells", spells: [{ name: "Moonfier", level: 2 }] });
  const dm = await table.dm();
  const shelf = (name: string) => dm.getByRole("list", { name: `Prepared ${name}` }).getByRole("listitem");

  await tap(dm, "Prepare");
  await field(dm, "Scene name").fill("crypt!");
  await tap(dm, "Add Foes");
  await field(dm, "Foe").fill("ghoul");
  await tap(dm, /^Ghoul \(/);

  await tab(dm, "Spells");
  await tap(dm, "Edit Moonfier");
  await field(dm, "Spell name").fill("Moonfire");
  await tap(dm, "Keep the spell");
  await expect(shelf("spells")).toHaveText([/^Moonfire/]);

  await tab(dm, "Notes");
  await dm.getByRole("textbox", { name: "Notes" }).fill("The key is in the well.");
  await pressEsc(dm);
  await expect.poll(async () => (await table.get()).view.dm.notes).toBe("The key is in the well.");

  await dm.reload();
  await live(dm);
  await tap(dm, "Prepare");
  await tap(dm, "Edit Crypt");
  await expect(question(dm)).toContainText("has not been kept");
  await tap(question(dm), "Cancel");
  await tap(dm, "Keep the scene");
  await expect(question(dm)).toContainText("This takes the place of “Crypt”");
  await tap(question(dm), "Cancel");
  await field(dm, "Scene name").fill("Ossuary");
  await tap(dm, "Keep the scene");
  await expect(shelf("scenes")).toHaveText([/^CryptWight/, /^OssuaryGhoul/]);
  await tap(dm, "Remove Crypt");
  await tap(question(dm), "Remove");
  await expect(shelf("scenes")).toHaveCount(1);
});
