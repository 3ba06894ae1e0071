import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  bounce,
  button,
  card,
  cast,
  choose,
  dialog,
  dice,
  field,
  holds,
  latest,
  region,
  tab,
  tap,
} from "./support/hands";
import { live, type Room } from "./support/table";
import { wifi } from "./support/wifi";

async function phoneOnBadWifi(room: Room, settings = {}) {
  const table = await room.table(settings);
  await table.add({ name: "Wren", hitDice: { d6: 3 }, incarnum: 100 });
  const phone = await room.device();
  const network = await wifi(phone);
  await phone.clock.install();
  await table.seat(phone, "Wren");
  const logged = async () => (await table.get("/log")).entries.slice(2);
  return { table, phone, network, logged };
}

const unarmed = (phone: Page) => expect(phone.getByText("Choose a level or a spell.")).toBeVisible();
const asking = (phone: Page) => phone.getByText("got no answer");

/** Pages still load, and no command arrives until the returned function is called. */
async function cutCommands(phone: Page) {
  const commands = (url: URL) => url.pathname.endsWith("/commands") || /^\/(play|dm)\//.test(url.pathname);
  await phone.route(commands, (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
  return () => phone.unroute(commands);
}

async function stall(phone: Page) {
  await expect(phone.getByText("Still sending")).toBeVisible();
  await phone.clock.fastForward("00:25");
  await expect(asking(phone)).toBeVisible();
}

test("a tap applies once and in its turn, wherever the network is cut", async ({ room }) => {
  const { table, phone, network, logged } = await phoneOnBadWifi(room);

  await test.step("after the server has it: the entry ends the tap, and the same cast later is a new one", async () => {
    await network.dropAfterSending(room, () => cast(phone, 2, 2, "1 2 3"));
    await stall(phone);
    await network.restore();
    await holds(phone, 94);
    await unarmed(phone);
    await expect(asking(phone)).toHaveCount(0);
    await expect(region(phone, "While you were away")).toHaveCount(0);
    await cast(phone, 2, 2, "1 2 3");
    await holds(phone, 88);
  });

  await test.step("before the server has it: an old roll waits to be asked for, and then its form clears", async () => {
    await live(phone);
    await network.drop();
    await cast(phone, 3, 4, "654");
    await stall(phone);
    await network.restore();
    await live(phone);
    await tap(region(phone, "Cast"), /^Roll/);
    await expect(phone.getByText("Your earlier tap is still waiting")).toBeVisible();
    expect(await logged()).toHaveLength(2);
    await tap(phone, "Send again");
    await holds(phone, 73);
    await unarmed(phone);
  });

  await test.step("toggles answer at once, and a cast never overtakes them", async () => {
    await network.drop();
    await tap(phone, "Bless");
    await expect(button(phone, "Bless")).toHaveAttribute("aria-pressed", "true");
    for (let taps = 0; taps < 4; taps++) await tap(phone, "Raise the flat bonus");
    await expect(region(phone, "Cast")).toContainText("Flat bonus +4");
    await cast(phone, 1, 3, 4, "1 1 2");
    await network.restore();
    await holds(phone, 71);
    await expect(latest(phone)).toContainText(/4 \(Bless\).* 4 .*= 11 vs DC 11, saved/);
  });

  await test.step("a waiting tap outlasts a reload, and a discarded one is never sent", async () => {
    const mend = await cutCommands(phone);
    await cast(phone, 1, 1, 1, "1 1 1");
    await stall(phone);
    await phone.reload();
    await expect(asking(phone)).toBeVisible();
    await mend();
    await cast(phone, 1, 1, 1, "2 2 2");
    await expect(asking(phone)).toContainText("1 more waits behind it");
    await tap(phone, "Discard");
    await holds(phone, 65);
  });

  expect((await table.get()).view.characters[0]).toMatchObject({ incarnum: 65, toggles: { bless: true, flat: 4 } });
});

test("Discard says when a roll had counted, and a second roll waits in line", async ({ room }) => {
  const { phone, network, logged } = await phoneOnBadWifi(room);

  await test.step("until the server has answered a Discard, the form stays spent", async () => {
    await network.dropAfterSending(room, () => cast(phone, 2, 2, "1 2 3"));
    await stall(phone);
    const [again, discard] = await Promise.all(
      ["Send again", "Discard"].map((name) => button(phone, name).boundingBox()),
    );
    expect(discard.y).toBe(again.y);
    await tap(phone, "Discard");
    await expect(phone.getByText("It may have counted")).toBeVisible();
    await tab(phone, "Powers");
    await tab(phone, "Cast");
    await tap(region(phone, "Cast"), /^Roll/);
    await expect(phone.getByText("already on its way")).toBeVisible();
    await network.restore();
    await expect(phone.getByText("Your level 2 cast had counted")).toBeVisible();
    await holds(phone, 94);
    await unarmed(phone);
    await tap(phone, "Got it");
  });

  await test.step("a second roll goes in line, and the dice for a third stay in their boxes", async () => {
    await live(phone);
    await network.drop();
    await cast(phone, 1, 1, "1 1 1");
    await cast(phone, 1, 2, "2 2 2");
    await expect(phone.getByText("1 more waits behind it")).toBeVisible();
    await dice(region(phone, "Cast"), 3, "3 3 3");
    await network.restore();
    await holds(phone, 85);
    await tap(region(phone, "Cast"), "Roll with my dice");
    await holds(phone, 76);
    await unarmed(phone);
  });
  expect(await logged()).toHaveLength(4);

  await test.step("a window shows the tap that it is waiting for, and can discard it", async () => {
    await tap(latest(phone), "Amend result");
    await tap(dialog(phone), "Level 2");
    const mend = await cutCommands(phone);
    await tap(dialog(phone), "Amend");
    await expect(dialog(phone)).toContainText("Still sending your amendment");
    await phone.clock.fastForward("00:25");
    await tap(dialog(phone), "Discard");
    await mend();
    await expect(dialog(phone)).not.toContainText("your amendment");
    await tap(dialog(phone), "Close");
  });

  await test.step("a button that is pressed again after a change of tab still costs once", async () => {
    const mend = await cutCommands(phone);
    for (const heard of ["Still sending", "already on its way"]) {
      await tab(phone, "Powers");
      await tap(phone, /^Roll d6 for temporary HP/);
      await expect(phone.getByText(heard)).toBeVisible();
      await tab(phone, "Cast");
    }
    await mend();
    await expect(phone.getByText("Still sending")).toHaveCount(0);
    expect((await logged()).slice(4).map(({ type }) => type)).toEqual(["mightOfTheSoul"]);
  });
});

test("what is chosen or typed is kept, but only while it is still meant", async ({ room }) => {
  const { table, phone } = await phoneOnBadWifi(room, { systems: ["incarnum", "corruption"] });
  const characterIds = [table.ids.Wren];

  await test.step("a Measure outlasts a change of tab, and a push goes with its Exhaustion", async () => {
    await table.send({ type: "markCorruption", characterId: table.ids.Wren, marks: 1 });
    await table.send({ type: "longRest" });
    await tab(phone, "Corruption");
    const measure = region(phone, "Act of Anchoring").getByRole("radio").first();
    await measure.click();
    await tab(phone, "Powers");
    await table.send({ type: "narrativeLoss", characterIds, amount: 50 });
    await choose(phone, "2");
    await tap(phone, /^Push to 2/);
    await expect(button(phone, /^Push to 3/)).toBeVisible();
    await table.send({ type: "correct", characterId: table.ids.Wren, values: { exhaustion: 0, incarnum: 100 } });
    await expect(button(phone, /^Push to 1/)).toBeVisible();
    await tab(phone, "Corruption");
    await expect(measure).toBeChecked();
  });

  const dm = await table.dm();
  await test.step("a letter opens its move while the scene's menu has the focus", async () => {
    for (const name of ["Crypt", "Abbey"]) await table.send({ type: "saveScene", scene: { name, cues: [] } });
    await table.send({ type: "savePreset", preset: { name: "Claw", amount: "4" } });
    await table.send({ type: "openScene", name: "Crypt" });
    await field(dm, "Scene").press("a");
    await tap(dialog(dm), "Claw");
    expect((await table.get()).view.dm.openScene).toBe("Crypt");
  });

  await test.step("a prepared Assault that was tapped follows a later edit", async () => {
    await dm.keyboard.press("Escape");
    await table.send({ type: "savePreset", preset: { name: "Claw", amount: "9" }, replaces: "Claw" });
    await tap(dm, "Assault");
    await expect(field(dialog(dm), "Amount")).toHaveValue("9");
    await expect(button(dialog(dm), "Claw")).toHaveAttribute("aria-pressed", "true");
    await dm.keyboard.press("Escape");
  });

  await test.step("Roll all uses the dice typed under Waiting, and rolls the rest", async () => {
    await table.add({ name: "Oda" });
    await table.add({ name: "Pip" });
    await table.send({ type: "vileFoe", foes: [{ type: "undead", cr: 2 }] });
    const boxes = field(region(dm, "Waiting"), "d20");
    await expect(boxes).toHaveCount(3);
    await boxes.nth(0).fill("17");
    await boxes.nth(2).fill("3");
    await tap(dm, "Roll all 3 saves");
    await expect(region(dm, "Waiting")).toHaveCount(0);
    const saves = async () => (await table.get("/log")).entries.at(-1).events.filter(({ type }) => type === "save");
    expect(await saves()).toMatchObject([
      { who: { name: "Wren" }, d20s: [{ total: 17, typed: true }] },
      { who: { name: "Oda" }, d20s: [{ typed: false }] },
      { who: { name: "Pip" }, d20s: [{ total: 3, typed: true }] },
    ]);

    await tap(dm.getByRole("list", { name: "Log" }).getByRole("listitem").first(), "Amend");
    await choose(dialog(dm), "Pip: 3");
    await dialog(dm)
      .getByRole("checkbox", { name: /^Reroll/ })
      .click();
    await dice(dialog(dm), 13);
    await expect(region(dm, "What changes")).toContainText("Pip");
    await tap(dialog(dm), /^Amend/);
    await expect.poll(saves).toMatchObject([{ kept: 17 }, {}, { kept: 13, succeeded: true }]);
  });

  await test.step("a long rest leaves out someone at 0 HP, and says why", async () => {
    const characterId = await table.add({ name: "Down", maxHp: 9, hp: 0 });
    await expect(card(dm, "Down")).toBeVisible();
    await tap(dm, "Long rest");
    await expect(dialog(dm).getByRole("checkbox", { name: /^Down/ })).not.toBeChecked();
    await expect(dialog(dm)).toContainText("needs at least 1 HP");
    const { day } = (await table.get()).view;
    await tap(dialog(dm), "Rest");
    await expect(dialog(dm)).toHaveCount(0);
    const { view } = await table.get();
    expect([view.day, view.characters.find(({ id }) => id === characterId).hp]).toEqual([day + 1, 0]);
  });
});

test("a second touch after the first answer does nothing, and written text is kept", async ({ room }) => {
  const { table, phone, logged } = await phoneOnBadWifi(room, { systems: ["incarnum", "corruption"] });
  const soul = region(phone, "Soul");

  await tab(phone, "Powers");
  await bounce(phone, /^Roll d6 for temporary HP/, () => expect(soul).toContainText("temp HP"));
  await bounce(phone, /^Push to 1/, () => expect(soul).toContainText("Exhaustion 1"));
  await tab(phone, "Corruption");
  await bounce(phone, "Fumble: mark 1", () => expect(soul.locator("[aria-label='Integrity 5']")).toBeVisible());
  // Taps keep their order, so whatever the second touches had sent would be in the log before this.
  await tab(phone, "More");
  await phone.getByRole("checkbox", { name: /I am away/ }).click();
  await expect
    .poll(async () => (await logged()).map(({ type }) => type))
    .toEqual(["mightOfTheSoul", "pushPast", "markCorruption", "setAway"]);

  await table.send({ type: "markCorruption", characterId: table.ids.Wren, marks: 5 });
  await table.send({ type: "longRest" });
  await tab(phone, "Corruption");
  await field(phone, "The work").fill("Ash on the lintel");
  await field(phone, "Mutation 1").fill("Glass teeth");
  await tab(phone, "Party");
  await phone.reload();
  await live(phone);
  await tab(phone, "Corruption");
  await expect(field(phone, "The work")).toHaveValue("Ash on the lintel");
  await expect(field(phone, "Mutation 1")).toHaveValue("Glass teeth");

  await test.step("a draft clears when its tap arrives after a reload", async () => {
    const mend = await cutCommands(phone);
    await tap(phone, "Keep");
    await stall(phone);
    await phone.reload();
    await expect(asking(phone)).toBeVisible();
    await mend();
    await tap(phone, "Send again");
    await tab(phone, "Corruption");
    await expect(button(phone, "Edit Mutation 1")).toBeVisible();
  });

  await test.step("so does one of the DM's", async () => {
    const dm = await table.dm();
    const mend = await cutCommands(dm);
    await tap(dm, "Narrate");
    await field(dm, "A line for the table").fill("The bell stops");
    await tap(dm, "Show it on the board");
    await dm.reload();
    await mend();
    await expect(dm.getByRole("list", { name: "Log" })).toContainText("The bell stops");
    await tap(dm, "Narrate");
    await expect(field(dm, "A line for the table")).toHaveValue("");
  });
});
