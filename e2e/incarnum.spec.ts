// Each rule is played on one screen and seen on another. The game night covers the plainest case of most.
import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  card,
  cast,
  choose,
  dialog,
  dice,
  field,
  holds,
  latest,
  logged,
  move,
  question,
  region,
  save,
  shows,
  tab,
  tap,
  tick,
  visit,
} from "./support/hands";

const WREN = { name: "Wren", abilities: { con: 14, int: 18 }, saves: { con: 2, wis: 4 }, hitDice: { d6: 4, d10: 2 } };

async function seated(room, sheet = {}, settings = {}) {
  const table = await room.table(settings);
  const id = await table.add({ ...WREN, ...sheet });
  return { table, id, dm: await table.dm(), phone: await table.phone("Wren") };
}

async function pickSpell(phone, typed: string, name: RegExp) {
  await tap(phone, "Spells");
  await field(phone, "Spell name").fill(typed);
  await tap(dialog(phone), name);
}

test("Strain: upcasting, advantage, bonus dice, Exhaustion by edition, and amending with the same dice", async ({
  room,
}) => {
  const { dm, phone } = await seated(room);
  await pickSpell(phone, "  FIRE ball", /^Fireball/);
  await tap(phone, "Level 5");
  await tap(phone, "Advantage");
  await tap(phone, "Extras");
  await tap(phone, "+d6");
  await dice(phone, 3, 11, 2, "5 5 5");
  await tap(phone, /^Roll/);
  await expect(logged(dm, "Fireball at level 5")).toContainText(
    "11 (advantage: 3, 11) + 2 + 2 (d6) = 15 vs DC 15, saved",
  );
  await shows(dm, "Wren", 93);
  await tap(phone, "Advantage");

  await move(dm, "Exhaustion", (window) => choose(window, "3").then(() => tap(window, "Set Wren to 3")));
  await expect(region(phone, "Soul")).toContainText("Exhaustion 3");
  await cast(phone, 1, 18, 8, 10);
  await expect(logged(dm, "93 to 83")).toContainText("8 (disadvantage: 18, 8) + 2 = 10 vs DC 11, failed");

  await tap(latest(phone), "Amend result");
  await tap(dialog(phone), "Bless");
  await dice(dialog(phone), 1);
  await tap(dialog(phone), /^Amend/);
  await expect(logged(dm, "93 to 88")).toContainText("+ 1 (Bless) = 11 vs DC 11, saved");
  await expect(logged(dm, "93 to 83")).toContainText("Undone");

  await visit(dm, "Settings", async (window) => {
    await choose(window, "2024");
    await expect(window.getByRole("radio", { name: "2024" })).toBeChecked();
  });
  await tap(phone, "Level 1");
  await expect(region(phone, "Cast")).toContainText("−6 Exhaustion");
  await dice(phone, 21, 4);
  await tap(phone, /^Roll/);
  await expect(phone.getByText("A d20 shows 1 to 20, not 21.")).toBeVisible();
  await cast(phone, 1, 14, 4);
  await expect(logged(dm, "88 to 84")).toContainText("14 + 2 − 6 (Exhaustion) = 10 vs DC 11, failed");
});

test("Holy spells: by name, by choice, by the Moon, and by the DM's ruling", async ({ room }) => {
  const { dm, phone } = await seated(room);
  await pickSpell(phone, "faithful", /^Faithful Hound/);
  await expect(region(phone, "Cast")).toContainText("Holy, since its name says so");
  await tap(phone, "Cast");
  await expect(logged(dm, "Faithful Hound")).toContainText("no Strain");

  await pickSpell(phone, "spiritguardians", /^Spirit Guardians/);
  await tap(phone, "Radiant this time");
  await dice(phone, 1, 6);
  await tap(phone, /^Roll/);
  await shows(dm, "Wren", 94);

  await visit(dm, "Prepare", async (window) => {
    await tab(window, "Spells");
    await field(window, "Spell name").fill("Silver Tide");
    await tick(window, "School of the Moon");
    await tap(window, "Keep the spell");
    await expect(window.getByRole("list", { name: "Prepared spells" })).toContainText("Holy");
  });
  await tap(phone, "Spells");
  await tap(phone, "Favourite Silver Tide");
  await tap(phone, "Close");
  await cast(phone, /^Silver Tide/);
  await expect(logged(dm, "Silver Tide")).toContainText("School of the Moon");

  await pickSpell(phone, "Holy Fireball", /^Holy Fireball/);
  await tap(phone, "Cast");
  await tap(logged(dm, "Holy Fireball"), "Not Holy: roll Strain");
  await tap(question(dm), "Amend");
  await expect(latest(phone)).toContainText(/Holy Fireball.*Strain: .*94 to/s);
});

test("the odds come before the gamble, and only the DM ends a Possession", async ({ room }) => {
  const { table, dm, phone } = await seated(room, { incarnum: 18 });
  await expect(region(dm, "Near Possession").getByRole("listitem")).toHaveText(
    /^Wren will probably be Possessed within \d more spells of level \d. The next one risks 0.2%.$/,
  );
  await cast(phone, 3);
  await expect(question(phone)).toContainText("exactly 1/432");
  await tap(question(phone), "Cancel");
  expect((await table.get()).view.characters[0].incarnum).toBe(18);

  await cast(phone, 3, 1, 18);
  await expect(card(dm, "Wren")).toContainText("Possessed");
  await tab(phone, "Powers");
  await expect(button(phone, /^Push to 1/)).toHaveAccessibleDescription(
    "Wren is Possessed until the DM releases them.",
  );
  await tap(phone, "Ask to undo");
  await expect(region(dm, "Waiting")).toContainText("Possessed, lost 18 (a level 3 spell)");
  await expect(logged(dm, "Asks for an undo")).toBeVisible();
  await expect(logged(dm, "Asks for an undo").getByRole("button")).toHaveCount(0);
  await tap(region(dm, "Waiting"), "Allow");
  await tap(question(dm), "Undo");
  await holds(phone, 18);
});

test("Vile Foe: one save for each type each day, hidden until revealed, and rolled for all at once", async ({
  room,
}) => {
  const { table, dm, phone } = await seated(room);
  await visit(dm, "Prepare", async (window) => {
    await field(window, "Scene name").fill("The pit");
    await tap(window, "Add Foes");
    await field(window, "Foe").fill("aboleth");
    await tap(window, /^Aboleth/);
    await field(window, "Foe").fill("Gloam Hound");
    await field(window, "Type").selectOption("Fiend");
    await field(window, "CR").selectOption("1/2");
    await tap(window, "Add foe");
    await tap(window, "Keep the scene");
    await expect(window.getByRole("list", { name: "Prepared scenes" })).toContainText("Gloam Hound (Fiend, CR 1/2)");
  });
  const meet = () => move(dm, "Vile Foe", (window) => tap(window, /^The pit/));

  await meet();
  await expect(region(phone, "WIS save")).toHaveCount(2);
  await expect(phone.getByRole("main")).not.toContainText("Aboleth");
  await phone.reload();
  await tap(dm, "Reveal all");
  await expect(region(phone, "WIS save").first()).toContainText(/Aboleth \(Aberration, CR 10\).*vs DC 15/);
  await save(phone, 1);
  await shows(dm, "Wren", 90);
  await expect(region(phone, "WIS save")).toHaveCount(1);
  await save(phone, 1);
  await shows(dm, "Wren", 89);
  await expect(card(dm, "Wren")).toContainText("Met Aberration, Fiend");

  await meet();
  await expect(logged(dm, "Already met")).toBeVisible();
  await holds(phone, 89);

  await tap(dm, "New day");
  await tap(question(dm), "New day");
  await expect(phone.getByRole("main")).toContainText("Day 2");
  await meet();
  await tap(dm, "Roll both saves");
  await expect(latest(phone)).toContainText(/WIS save.*WIS save/s);
  expect((await table.get()).view.prompts).toEqual([]);
});

test("a creature’s Assault allows its save, and a late undo plays the rest again", async ({ room }) => {
  const { dm, phone } = await seated(room);
  await visit(dm, "Prepare", async (window) => {
    await tab(window, "Creatures");
    await field(window, "Creature name").fill("Hollow Stag");
    await tap(window, "Add a drain");
    await field(window, "Amount").fill("4d6");
    await tick(window, "It allows a save");
    await field(window, "Ability").selectOption("CON");
    await tap(window, "Keep the creature");
    await expect(window).toContainText("4d6 Incarnum, DC 13 CON for half");
  });
  await move(dm, "Assault", async (window) => {
    await field(window, "Amount").fill("lots");
    await expect(button(window, "Drain Wren")).toHaveAccessibleDescription(/"lots" is not an amount/);
    await tap(window, "Hollow Stag");
    await dice(window, 15);
    await tap(window, /^Drain Wren/);
  });
  await tab(phone, "Powers");
  await expect(button(phone, /^Stay at 1 HP/)).toHaveAccessibleDescription(/make the waiting save first/);
  await save(phone, 11);
  await shows(dm, "Wren", 93);

  await move(dm, "Restore", (window) => tap(window, "Give 5 to Wren"));
  await holds(phone, 98);
  await tap(logged(dm, "100 to 93"), "Undo");
  await tap(question(dm), "Undo");
  await holds(phone, 100);
});

test("Might, hit points and A Taste of Darkness", async ({ room }) => {
  const { dm, phone } = await seated(room, { maxHp: 20, incarnum: 81 }, { mightSpendsDie: true });
  async function cardSays(...facts: string[]) {
    for (const fact of facts) await expect(card(dm, "Wren")).toContainText(fact);
  }
  await tab(phone, "Powers");
  await choose(region(phone, "Might of the Soul"), "d6");
  await dice(region(phone, "Might of the Soul"), 6);
  await tap(phone, /^Roll d6/);
  await cardSays("6 temp HP", "3/4 d6");
  await expect(region(phone, "Might of the Soul")).toContainText("you keep the higher and pay in full");

  await field(phone, "Amount").fill("30");
  await tap(phone, "Damage");
  await cardSays("HP 0/20");
  await tap(region(phone, "0 HP: A Taste of Darkness?"), "Stay at 1 HP: lose 37, down to 38");
  await cardSays("HP 1/20", "Taste used");
  await expect(button(phone, /^Stay at 1 HP/)).toHaveAccessibleDescription(/used until the next long rest/);
  await field(phone, "Amount").fill("4");
  await tap(phone, "Heal");
  await cardSays("HP 5/20");

  await tap(dm, "Short rest");
  await dice(region(phone, "Short rest"), 7);
  await tap(phone, /^Spend a d10/);
  await expect(region(phone, "Hit Die: 9 to share")).toBeVisible();
  await visit(dm, "Answer for Wren", (window) => tap(window, "All to HP"));
  await expect(region(phone, "Soul")).toContainText("HP 14/20");

  await move(dm, "Long rest", async (window) => {
    await window.getByText("Several nights, or a poor one").click();
    await field(window, "Nights").fill("2");
    await tap(window, "Hit points");
    await tap(window, "Rest");
  });
  await holds(phone, 74);
  await cardSays("HP 14/20", "2/2 d10, 4/4 d6");
  await expect(card(dm, "Wren")).not.toContainText("Taste used");
  await visit(dm, "Long rest", (window) =>
    expect(window).toContainText("Nothing has happened since the last long rest"),
  );
});

test("a Whisper that is asked for, refused, taken and added to a save", async ({ room }) => {
  const { dm, phone } = await seated(room);
  await tab(phone, "Powers");
  async function ask() {
    await tap(phone, "Ask for a Whisper");
    await tap(region(dm, "Waiting"), "Allow");
  }
  await ask();
  await tap(phone, "Turn away");
  await expect(logged(dm, "Turned away from the Whisper")).toBeVisible();
  await ask();
  await choose(region(phone, "The dark whispers"), "d10");
  await expect(region(phone, "The dark whispers")).toContainText("Expected loss 5.5");
  await dice(region(phone, "The dark whispers"), 9);
  await tap(phone, /^Give in/);
  await expect(card(dm, "Wren")).toContainText("Whisper +9");

  await tab(phone, "Cast");
  await tap(phone, "Level 4");
  await tap(phone, "Add Whisper +9");
  await dice(phone, 3, 10);
  await tap(phone, /^Roll/);
  await expect(logged(dm, "91 to 86")).toContainText("3 + 2 + 9 (Whisper) = 14 vs DC 14, saved");
  await expect(card(dm, "Wren")).not.toContainText("Whisper +9");
});

test("Pushing Past to death needs the player and the DM, and the DM can revive", async ({ room }) => {
  const { dm, phone } = await seated(room, { incarnum: 30, exhaustion: 2 }, { pushDice: "multiply" });
  await tab(phone, "Powers");
  await dice(region(phone, "Pushing Past"), 4);
  await tap(phone, /^Push to 3: regain 1d10 × 3/);
  await shows(dm, "Wren", 42);

  await choose(region(phone, "Pushing Past"), "5");
  await tap(phone, "Push to 5, and die");
  await tap(question(phone), "Push to death");
  await expect(phone.getByText(/Waiting for the DM/)).toBeVisible();
  await expect(card(dm, "Wren")).not.toContainText("Dead");
  await tap(region(dm, "Waiting"), "Allow");
  await expect(question(dm)).toContainText("This could end in death");
  await tap(question(dm), "Go on anyway");
  await expect(region(phone, "Soul")).toContainText("Dead");

  await visit(dm, "Open Wren", async (window) => {
    await tab(window, "Correct");
    await tick(window, /^Dead/, false);
    await field(window, "Incarnum").fill("12");
    await tap(window, "Correct");
    await holds(phone, 12);
  });
  await expect(region(phone, "Soul")).toContainText("Exhaustion 4");
  await expect(region(phone, "Soul")).not.toContainText("Dead");
});

test("levelling, an NPC, retiring, app-only dice and the rules page", async ({ room }) => {
  const { dm, phone } = await seated(room, { classes: [{ name: "Wizard", level: 4 }], hitDice: { d6: 4 } });
  await tab(phone, "More");
  await tap(phone, "Edit the sheet");
  await tap(phone, "Level up Wizard");
  await expect(field(phone, "WIS save")).toHaveValue("5");
  await tap(phone, "Keep changes");
  await expect(card(dm, "Wren")).toContainText("5/5 d6");
  await tap(phone, "Close");

  await tab(phone, "Party");
  await move(dm, "Add character", async (window) => {
    await field(window, "Character name").fill("Oda");
    await tick(window, "An NPC");
    await tap(window, "Add to the party");
  });
  await visit(dm, "Open Oda", async (window) => {
    await cast(window, 2, 3, 11);
    await shows(phone, "Oda", 89);
    await tap(window, "Level 1");
    await tap(window, "Waive Strain");
    await tap(region(window, "Cast"), "Cast");
    await expect(region(phone, "History")).toContainText("Strain waived");
    await tab(window, "Seat");
    await tick(window, /^Retired/);
  });
  await expect(card(phone, "Oda")).toHaveCount(0);

  await visit(dm, "Settings", (window) => choose(window, "App only"));
  await tab(phone, "Cast");
  await tap(phone, "Level 1");
  await expect(region(phone, "Cast")).toContainText("vs DC 11");
  await expect(phone.getByRole("group", { name: "Physical dice" })).toHaveCount(0);

  await tab(phone, "More");
  await phone.getByRole("link", { name: "Rules" }).click();
  await expect(region(phone, "This campaign’s settings")).toContainText("App only");
  await expect(phone.locator("#strain")).toContainText(/Fail and you lose 3d6.*Our ruling/);
});
