// The phone alone, used clumsily. The DM's moves go by the API.
import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  cast,
  dialog,
  dice,
  field,
  holds,
  latest,
  question,
  region,
  save,
  setScreen,
  tab,
  tap,
  taps,
} from "./support/hands";
import { spells } from "./support/parties";
import { live } from "./support/table";

const chip = (phone: Page, name: string | RegExp) => tap(phone.getByRole("group", { name: "Favourite spells" }), name);
const casting = (phone: Page) => region(phone, "Cast");
const pressed = (phone: Page, name: string, on = true) =>
  expect(button(phone, name)).toHaveAttribute("aria-pressed", String(on));

const MAREN = {
  name: "Maren",
  classes: [{ name: "Cleric", level: 5 }],
  abilities: { con: 14, wis: 18 },
  saves: { con: 2 },
  hitDice: { d8: 5 },
  maxHp: 38,
  favourites: spells({ Bless: 1, "Fire Bolt": 0, Fireball: 3, "Hold Person": 2 }),
};

test("a slip of the thumb is asked about, forgotten or put right", async ({ room }) => {
  const table = await room.table({ systems: ["incarnum", "corruption"] });
  const characterId = await table.add(MAREN);
  const phone = await table.phone("Maren");

  await test.step("a table with no house rules, slots or concentration sees no sign of them", async () => {
    await chip(phone, "Hold Person");
    await expect(phone.getByRole("main")).not.toContainText(/concentrat|slot|On whom/i);
    await expect(button(phone, "Level 9")).toHaveAccessibleDescription("");
    await tab(phone, "Powers");
    await expect(region(phone, "Pushing Past")).toBeVisible();
    await expect(phone.getByRole("main")).not.toContainText(/slot|Your table/i);
  });

  await test.step("A Taste of Darkness asks while hit points are left, and a bad amount is refused aloud", async () => {
    await tap(phone, /^Stay at 1 HP/);
    await expect(question(phone)).toContainText("Maren still has 38 HP");
    await phone.goBack();
    await expect(question(phone)).toHaveCount(0);
    for (const [text, problem] of [
      ["2.5", "2.5 is not a whole number."],
      ["-5", "0 is the least."],
    ]) {
      await field(phone, "Amount").fill("5");
      await field(phone, "Amount").fill(text);
      await expect(phone.getByText(problem)).toBeVisible();
      await tap(phone, "Damage");
    }
    await expect(phone.getByText("Type a whole number of hit points first.")).toBeVisible();
    expect((await table.get()).view.characters[0]).toMatchObject({ hp: 38, incarnum: 100, tasteUsed: false });
  });

  await test.step("one cast's choices do not reach the next", async () => {
    await tab(phone, "Party");
    await expect(region(phone, "Soul")).toBeInViewport({ ratio: 1 });
    await tab(phone, "Cast");
    await chip(phone, "Fire Bolt");
    await tap(phone, "Level 3");
    await expect(casting(phone).getByRole("paragraph").first()).toContainText(/^Level 3 · Strain CON/);
    await chip(phone, "Fireball");
    for (const name of ["Fumbled", "Extras", "+d6"]) await tap(phone, name);
    await chip(phone, "Fireball");
    await tap(phone, "Level 2");
    await pressed(phone, "Fumbled", false);
    await dice(phone, "", "");
  });

  await test.step("Bless is left out of its own save", async () => {
    const bless = phone.getByRole("group", { name: "On saves" }).getByRole("button", { name: "Bless" });
    await bless.click();
    await chip(phone, "Bless");
    await expect(casting(phone)).toContainText("Bless does not help the save for casting it.");
    await expect(casting(phone)).not.toContainText("+Bless");
    await tap(phone, "Blessed by another");
    await expect(casting(phone)).toContainText("+Bless");
    await bless.click();
  });

  await test.step("the outcome leads, and Amend outlasts what is unrelated", async () => {
    await cast(phone, "Fireball", 9, "654");
    await expect(latest(phone).getByText("Failed", { exact: true })).toBeVisible();
    await expect(latest(phone).getByRole("img", { name: "d20: 9, d6: 6, d6: 5, d6: 4" })).toBeVisible();
    await expect(latest(phone).getByText("vs DC 13")).toBeHidden();
    await tap(latest(phone), "Details");
    await expect(latest(phone).getByText("vs DC 13")).toBeVisible();
    for (const name of ["Amend result", "Ask to undo"])
      expect((await button(phone, name).boundingBox()).height).toBeGreaterThanOrEqual(44);

    await table.send({ type: "offerWhisper", characterId });
    await tap(phone, "Turn away");
    await tap(phone, "Ask to undo");
    await expect(phone.getByText("Waiting for the DM")).toBeVisible();
    await table.send({ type: "dismissPrompt", promptId: (await table.get()).view.prompts[0].id });
    await expect(latest(phone)).toContainText("The DM said no to an undo.");
    await tap(latest(phone), "Amend result");
    await expect(button(dialog(phone), "Level 2")).toBeDisabled();
    await tap(dialog(phone), "Bless");
    await dice(dialog(phone), 2);
    await tap(dialog(phone), /^Amend/);
    await holds(phone, 93);
  });

  await test.step("from History, an amendment that something has built on becomes a request", async () => {
    await table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 3 });
    await holds(phone, 90);
    await tab(phone, "Party");
    await expect(region(phone, "History").getByRole("link", { name: "Chronicle" })).toBeVisible();
    await expect(region(phone, "History")).toContainText(`#${(await table.get()).version}`);
    await tap(region(phone, "History"), "Amend result");
    await tap(dialog(phone), "Lower the flat bonus");
    await tap(dialog(phone), /^Amend/);
    await expect(region(phone, "History").getByText("Amend requested")).toBeInViewport();
    await expect(phone.getByText("Waiting for the DM to allow an amendment.")).toContainText("Fireball");
    await tap(phone, "Withdraw");
  });

  await test.step("a result from far down the page comes into view", async () => {
    await tab(phone, "Powers");
    await tap(phone, /^Push to 1/);
    await expect(latest(phone)).toContainText("Restored");
    await expect(latest(phone)).toBeInViewport({ ratio: 1 });
    await expect(region(phone, "Soul")).toBeInViewport({ ratio: 1 });
  });

  await test.step("what was missed is shown once, and stays until it is read", async () => {
    await setScreen(phone, "hidden");
    await table.send({ type: "narrativeLoss", characterIds: [characterId], amount: 9, reason: "A bad dream" });
    for (const state of ["visible", "hidden", "visible"] as const) {
      await setScreen(phone, state);
      await expect(region(phone, "While you were away")).toContainText("A bad dream");
    }
    await expect(latest(phone)).toHaveCount(0);
    await tap(phone, "Got it");
    await expect(latest(phone)).toContainText("A bad dream");
  });

  await test.step("a Fumble is logged as one, and a reload keeps the chosen character", async () => {
    await tab(phone, "Corruption");
    await tap(phone, "Fumble: mark 1");
    await expect(latest(phone)).toContainText("Fumble");
    await expect(phone.getByRole("img", { name: "1 of 15 marks to the Void" })).toBeVisible();
    await table.send({ type: "markCorruption", characterId, marks: 4 });
    await expect(button(phone, "Keep")).toHaveAccessibleDescription("Write the scar first.");
    await table.send({ type: "addCharacter", character: { name: "Odo" } }, table.tokens.Maren);
    await tap(phone, "Odo");
    await phone.reload();
    await live(phone);
    await expect(region(phone, "Soul").getByRole("heading")).toHaveText("Odo");
  });
});

test("a fight on two phones keeps to the tap budgets, and Bless follows concentration", async ({ room }) => {
  const table = await room.table({ concentration: true, slots: true });
  const maren = await table.add(MAREN);
  const ilseId = await table.add({
    name: "Ilse",
    classes: [{ name: "Wizard", level: 5 }],
    hitDice: { d6: 5 },
    incarnum: 40,
  });
  const [phone, ilse] = [await table.phone("Maren"), await table.phone("Ilse")];
  await phone.evaluate(() => Object.assign(navigator, { vibrate: () => Object.assign(window, { buzzed: true }) }));

  await expect(button(phone, "Fire Bolt")).toBeVisible();
  await chip(phone, "Bless");
  await tap(phone.getByRole("group", { name: "On whom" }), "Ilse");
  await dice(phone, 20, 4);
  await tap(phone, /^Roll/);
  await pressed(ilse, "Bless");
  await expect(region(phone, "Soul")).toContainText("Concentrating on Bless");
  await expect(button(phone, "Level 1")).toHaveAccessibleDescription("Slots left: 3");

  const ownDice = await taps(ilse, async () => {
    await tap(ilse, "Level 3");
    await field(ilse, "d20").click();
    await ilse.keyboard.type("23654");
    await tap(ilse, /^Roll/);
  });
  await expect(latest(ilse)).toContainText(/2 \+ 0 \+ 3 \(Bless\).*6\+5\+4/s);
  await holds(ilse, 25);
  await tap(ilse, "Level 4");
  await expect(casting(ilse)).toContainText("No level 4 slot is left.");

  const damage = await taps(phone, async () => {
    await tap(phone, /^HP 38\/38/);
    await field(phone, "Amount").fill("22");
    await tap(dialog(phone), "Damage");
  });
  await expect(region(phone, "CON save")).toContainText(/Keep concentrating on Bless.*vs DC 11/s);
  expect(await phone.evaluate("window.buzzed")).toBe(true);
  await expect(latest(phone)).toContainText(/Wounded.*HP 38 to 16/s);
  await phone.getByText("Bonuses").click();
  await tap(phone, /^Advantage this once/);
  await save(phone, 3, 2);
  await pressed(ilse, "Bless", false);
  await expect(region(phone, "Soul")).not.toContainText("Concentrating");
  await pressed(phone, "Advantage", false);

  await tap(phone, /^HP 16\/38/);
  for (const key of ["1", "7", "Delete a digit", "2", "Heal"]) await tap(dialog(phone), key);
  await expect(region(phone, "Soul")).toContainText("HP 28/38");

  const appDice = await taps(phone, () => cast(phone, "Hold Person"));
  await expect(region(phone, "Soul")).toContainText("Concentrating on Hold Person");

  await table.send({ type: "startShortRest" });
  const rest = await taps(ilse, async () => {
    await tap(ilse, "Roll all Hit Dice to Incarnum");
    await expect(region(ilse, "Short rest")).toContainText("0/5 d6");
    await tap(ilse, "Done");
  });
  await expect
    .poll(async () => (await table.get()).view.characters.find(({ id }) => id === ilseId).restDone)
    .toBe(true);
  expect({ appDice, ownDice, damage, rest }).toEqual({ appDice: 2, ownDice: 3, damage: 2, rest: 2 });

  await table.send({ type: "narrativeLoss", characterIds: [maren], amount: 100 });
  await table.send({ type: "urge", characterId: maren, text: "Put out the lantern." });
  await expect(region(phone, "An urge, for you alone")).toContainText("Put out the lantern.");
  await expect(ilse.getByText("Put out the lantern.")).toHaveCount(0);
});

test("the phone follows the table's rules, and its dice roll from the tap to the server's faces", async ({ room }) => {
  const table = await room.table({ systems: ["incarnum", "corruption"] });
  const numbers = {
    maxIncarnum: 30,
    strainFromLevel: 0,
    strainAbility: "wis",
    strainLoss: "(level + 1)d4",
    whisperDice: ["d2", "d12"],
    lethalExhaustion: 3,
    anchorHit: 3,
  };
  const triggers = [
    { name: "Backlash", when: "failedStrain", do: [{ lose: "1d20" }] },
    { name: "Bad omen", when: "tapped", uses: 1, do: [{ tag: "Haunted" }] },
    { name: "Cursed ring", when: "tapped", secret: true, do: [{ lose: 1 }] },
  ];
  await table.send({ type: "setRules", rules: { numbers, triggers } });
  const characterId = await table.add({ name: "Wren", incarnum: 28 });
  const phone = await table.phone("Wren");

  await tab(phone, "Powers");
  await expect(region(phone, "Your table’s rules").getByRole("button")).toHaveText(["Bad omen1 left"]);
  await tap(phone, /^Bad omen/);
  await expect(region(phone, "Soul")).toContainText("Haunted");
  await expect(button(phone, /^Bad omen/)).toHaveAccessibleDescription(/used up/);
  await expect(region(phone, "Pushing Past").getByRole("radio")).toHaveCount(3);

  await tab(phone, "Cast");
  await tap(phone, "Level 0");
  await expect(casting(phone)).toContainText("WIS +0 vs DC 10");
  // Strain alone takes 12 at most, so the risk is all Backlash's.
  await tap(phone, "Level 2");
  await expect(field(phone, "3d4")).toBeVisible();
  await expect(casting(phone)).toContainText("% Possession");
  await dice(phone, 1, 12);
  await tap(phone, /^Roll/);
  // The typed 12 leaves 16, which 5 of Backlash's 20 faces take.
  await expect(question(phone)).toContainText("25% Possession");
  await tap(question(phone), "Cancel");
  await dice(phone, "", "");

  await tap(phone, "Level 0");
  const action = await new Promise((resolve) =>
    phone.route(/\/play\/[^/]+$/, resolve, { times: 1 }).then(() => tap(phone, "Roll")),
  );
  await expect(latest(phone).getByRole("img", { name: "Dice rolling" })).toBeVisible();
  const die = await latest(phone).locator("[data-sides='20']").elementHandle();
  await action.continue();
  await expect(latest(phone).getByRole("img", { name: /^d20: / })).toBeVisible();
  const { entries } = await table.get("/log");
  expect(await die.getAttribute("data-face")).toBe(
    String(entries.at(-1).events.find(({ type }) => type === "save").kept),
  );

  await table.send({ type: "offerWhisper", characterId });
  await expect(region(phone, "The dark whispers").getByRole("radio")).toHaveCount(2);
  await table.send({ type: "markCorruption", characterId, marks: 4 });
  await table.send({ type: "longRest", nights: 2 });
  await expect(latest(phone).getByText("regain all your HP").first()).toBeVisible();
  await tab(phone, "Corruption");
  await expect(region(phone, "Act of Anchoring")).toContainText(/2 nights.*Hit \+3/s);
  await field(phone, "The work").fill("Ash on the lintel");
  await tap(phone, "Read it to the table");
  await expect.poll(async () => (await table.get("/log")).entries.at(-1).events[0].text).toBe("Ash on the lintel");
});
