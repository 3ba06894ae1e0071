import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  card,
  cast,
  dialog,
  field,
  logged,
  move,
  question,
  region,
  save,
  shows,
  tab,
  tap,
  taps,
  tick,
} from "./support/hands";
import { SIZES } from "./support/table";

const within = async (budget: number, page: Page, work: () => Promise<unknown>) =>
  expect(await taps(page, work)).toBe(budget);

const favourites = (levels: Record<string, number>) => Object.entries(levels).map(([name, level]) => ({ name, level }));
const MAREN = {
  name: "Maren",
  classes: [{ name: "Cleric", level: 5 }],
  abilities: { con: 14, wis: 16 },
  saves: { con: 2, wis: 6 },
  hitDice: { d8: 5 },
  maxHp: 38,
  favourites: favourites({ Bless: 1 }),
};
const ODO = {
  name: "Odo",
  classes: [{ name: "Wizard", level: 5 }],
  saves: { con: 0, wis: 1 },
  hitDice: { d6: 5 },
  maxHp: 27,
  incarnum: 40,
  favourites: favourites({ Fireball: 3 }),
};

test("a four-round fight from a prepared scene, within its tap budgets", async ({ room }) => {
  const table = await room.table({ concentration: true, slots: true });
  for (const character of [MAREN, ODO]) await table.add(character);
  const [dm, maren, odo] = [await table.dm(), await table.phone("Maren"), await table.phone("Odo")];
  const scene = region(dm, "Scene: The crypt");
  const cue = (name: string, soul: string) => tap(scene, name).then(() => tap(dm, `${name} on ${soul}`));

  await test.step("the DM prepares the scene, and loses none of it to Esc", async () => {
    const cues = (index: number) => dialog(dm).getByRole("group", { name: `Cue ${index}` });
    await tap(dm, "Prepare");
    await tab(dm, "Scenes");
    await field(dm, "Scene name").fill("The crypt");
    await tap(dm, "Add Foes");
    await field(cues(1), "Foe").fill("wraith");
    await tap(cues(1), /^Wraith \(/);
    await tap(dm, "Add Assault");
    await field(cues(2), "Amount").fill("10");
    await field(cues(2), "HP damage").fill("12");
    await field(cues(2), "Name, for your eyes only").fill("Life Drain");
    await tick(cues(2), "It allows a save");
    await dm.keyboard.press("Escape");
    await tap(dm, "Prepare");
    await tab(dm, "Scenes");
    await tap(dm, "Add Narrative loss");
    await expect(button(dm, "Keep the scene")).toHaveAccessibleDescription("Cue 3: Give an amount.");
    await field(cues(3), "Amount").fill("30");
    await field(cues(3), "Name, for your eyes only").fill("The wail");
    await tap(dm, "Add Whisper");
    await field(cues(4), "What the dark says (optional)").fill("Take the crown.");
    await field(dm, "Scene notes").fill("It flees at half its hit points.");
    await tap(dm, "Keep the scene");
    await tap(dm, "Open the scene The crypt");
    await tap(scene, "Notes");
    await expect(scene).toContainText("It flees at half");
    await expect(dm.getByRole("list", { name: "Log" })).not.toContainText(/scene/i);
  });

  await test.step("round 1: the wraith rises, and Maren blesses them both", async () => {
    await within(2, dm, () => tap(scene, "Wraith").then(() => tap(dm, "Everyone present")));
    await expect(card(dm, "Odo")).toContainText("Owes a roll");
    await within(1, maren, () => save(maren, 15));
    await within(1, odo, () => save(odo, 2));
    await shows(dm, "Odo", 35);
    await expect(dm.getByText("Owes a roll")).toHaveCount(0);
    await within(3, maren, async () => {
      await tap(maren.getByRole("group", { name: "Favourite spells" }), /^Bless/);
      await tap(maren.getByRole("group", { name: "On whom" }), "Odo");
      await tap(region(maren, "Cast"), /^Roll/);
    });
    await expect(card(dm, "Maren")).toContainText("Concentrating on Bless");
    await expect(card(dm, "Odo")).toContainText("Bless");
  });

  await test.step("round 2: a hit that drains, allows a save and wounds", async () => {
    await within(2, dm, () => cue("Life Drain", "Odo"));
    await within(1, odo, () => save(odo, 10, 2));
    await shows(dm, "Odo", 30);
    await expect(card(dm, "Odo")).toContainText("HP 15/27");
    await within(2, odo, () => cast(odo, /^Fireball/, 2, 1, 6));
    await shows(dm, "Odo", 24);
  });

  await test.step("round 3: a claw breaks Maren's concentration, and the dark speaks", async () => {
    await within(2, dm, async () => {
      await tap(card(dm, "Maren"), /^HP 38\/38/);
      await field(dialog(dm), "Amount").fill("22");
      await tap(dialog(dm), "Damage");
    });
    await expect(region(dm, "Waiting")).toContainText(/Maren to keep Bless.*CON save, DC 11/);
    await within(1, maren, () => save(maren, 3));
    await expect(card(dm, "Odo")).not.toContainText("Bless");
    await dm.setViewportSize(SIZES.phone);
    await within(2, dm, () => tap(scene, "Whisper").then(() => tap(region(dm, "Whom the cue reaches"), "Maren")));
    await expect(region(maren, "The dark whispers")).toContainText("Take the crown.");
    await within(3, dm, () =>
      move(dm, "Narrative loss on Odo", (window) => tap(window, "5").then(() => tap(window, "Drain Odo"))),
    );
    await shows(dm, "Odo", 19);
  });

  await test.step("round 4: Odo falls, is urged, and is freed", async () => {
    await cue("The wail", "Odo");
    await expect(question(dm)).toContainText("Odo will be Possessed.");
    await tap(question(dm), "Drain anyway");
    await move(dm, "Urge Odo", (window) =>
      window
        .getByRole("textbox")
        .fill("Bar the door.")
        .then(() => tap(window, "Send the urge")),
    );
    await expect(odo.getByRole("main")).toContainText("Bar the door.");
    await move(dm, "Narrate", (window) =>
      window
        .getByRole("textbox")
        .fill("The candles lean.")
        .then(() => tap(window, /^Show/)),
    );
    await move(dm, "Release Odo", async (window) => {
      await field(window, "Who did it (optional)").fill("Maren");
      await field(window, "How (optional)").fill("holy water");
      await tap(window, "Release");
    });
    await expect(logged(dm, "holy water")).toContainText("Maren");
    const heard = JSON.stringify(await table.get("/log", table.tokens.Maren));
    expect(heard).toContain("The candles lean.");
    expect(heard).not.toMatch(/Bar the door|Life Drain|The wail/);
  });

  await test.step("a short rest, with five Hit Dice in one tap", async () => {
    await field(scene, "Scene").selectOption("End the scene");
    await tap(dm, "Short rest");
    await within(2, odo, async () => {
      await tap(odo, /^Roll all Hit Dice to Incarnum/);
      await expect(card(dm, "Odo")).toContainText("0/5 d6");
      await tap(odo, /^Done/);
    });
    await expect(card(dm, "Odo")).toContainText("Done");
    await expect(card(dm, "Maren")).not.toContainText("Done");
    await expect(scene).toHaveCount(0);
    await within(2, dm, () => move(dm, "Long rest", (window) => tap(window, "Rest")));
  });
});

test("a table with no concentration, slots or scenes sees no sign of them", async ({ room }) => {
  const table = await room.table();
  await table.add(MAREN);
  const [dm, maren] = [await table.dm(), await table.phone("Maren")];
  async function noSign() {
    for (const page of [dm, maren])
      expect(await page.locator("body").ariaSnapshot()).not.toMatch(
        /concentrat|\bslots?\b|\bscenes?\b|\bcues?\b|On whom/i,
      );
  }
  await tap(maren.getByRole("group", { name: "Favourite spells" }), /^Bless/);
  await expect(button(region(maren, "Cast"), /^Roll/)).toBeVisible();
  await noSign();
  await tap(region(maren, "Cast"), /^Roll/);
  await expect(logged(dm, "Bless")).toBeVisible();
  await table.send({ type: "damage", characterId: table.ids.Maren, amount: 9 });
  for (const page of [dm, maren]) await expect(button(page, /^HP 29\/38/)).toBeVisible();
  await expect(region(dm, "Waiting")).toHaveCount(0);
  await dm.keyboard.press("Control+k");
  await expect(dialog(dm)).toContainText("Assault Maren");
  await noSign();
});
