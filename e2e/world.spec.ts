import { expect } from "@playwright/test";
import { seeded } from "../test/support/random";
import { adopt } from "./support/editor";
import { test } from "./support/fixtures";
import { choose, dialog, field, question, region, save, shows, tab, tap, tick, visit } from "./support/hands";
import { live, SIZES } from "./support/table";
import { wifi } from "./support/wifi";
import { wiretap } from "./support/wiretap";

test("a world is written, sent by link and by file to a second server, and its scene is run there", async ({
  ownServer,
  room,
}) => {
  const home = await room.table();
  const dm = await home.dm();

  await visit(dm, "Prepare", async (window) => {
    await tab(window, "Creatures");
    await field(window, "Creature name").fill("Hollow Stag");
    await field(window, "Type").selectOption("Fiend");
    await field(window, "CR").selectOption("4");
    await tap(window, "Add a drain");
    await field(window, "Amount").fill("7");
    await field(window, "Name, for your eyes only").fill("Antlers");
    await tap(window, "Keep the creature");
    await expect(window.getByRole("list", { name: "Prepared creatures" })).toContainText("Fiend, CR 4");
    await tab(window, "Scenes");
    await field(window, "Scene name").fill("Drowned crossing");
    await tap(window, "Add Hollow Stag");
    await tap(window, "Keep the scene");
    await expect(window.getByRole("list", { name: "Prepared scenes" })).toContainText("Hollow Stag, Antlers");
    await tab(window, "Spells");
    await field(window, "Tick spells into the School of the Moon").fill("sleep");
    await tick(window, /^Sleep/);
  });

  await dm.goto(`/dm/${home.keys.campaignId}/rules`);
  await tab(dm, "Packs");
  await field(dm, "Name your rules").fill("The Sunless March");
  await field(dm, "By").fill("A table in the north");
  await field(dm, "Introduction").fill("The moon is <b>all</b> that is left.");
  await tap(dm, "Add a rule in prose");
  await field(dm, "Title").fill("Lanterns");
  await field(dm, "Text").fill("No flame burns past the river.");
  await adopt(dm, /A table in the north.*No flame burns/);
  const linkField = field(dm, "Link to these rules");
  const spoilerFree = await linkField.inputValue();
  await tick(dm, "Include my 1 creature");
  await tick(dm, "Include my 1 scene");
  const link = await linkField.inputValue();
  const [download] = await Promise.all([
    dm.waitForEvent("download"),
    dm.getByRole("link", { name: "Save as a file" }).click(),
  ]);

  await expect(dm.getByText("too long for a chat message")).toHaveCount(0);
  const random = seeded(29);
  const notes = Array.from({ length: 700 }, () => random.int(1e3, 9999)).join(" ");
  await home.send({ type: "saveScene", scene: { name: "Ledger of the dead", cues: [], notes } });
  await expect(dm.getByText(/too long for a chat message.*Send the file/)).toBeVisible();

  const { room: away } = await ownServer();
  const friend = await away.device(SIZES.laptop);
  const open = async (pasted: string) => {
    await friend.goto("/", { waitUntil: "networkidle" });
    await field(friend, "Have a code or a link?").fill(pasted);
    await tap(friend, "Open");
    await expect(friend.getByRole("main")).toContainText(/Sunless March.*north.*<b>all<\/b>.*Lanterns.*Sleep/);
  };

  await test.step("the link reads as a book, prints as the handout, forecasts, and starts a campaign", async () => {
    await open(spoilerFree);
    expect(await friend.content()).not.toMatch(/Stag|Antlers|crossing/);
    await open(link);
    await expect(region(friend, "What it does to a party")).toContainText("chance of Possession");
    await friend.getByText("Show 1 creature and 1 scene").click();
    await expect(friend.getByRole("article", { name: "Hollow Stag" })).toContainText("7 Incarnum");
    await friend.emulateMedia({ media: "print" });
    const printed = await friend.locator("body").innerText();
    expect(printed).toMatch(/No flame burns.*Strain.*Sleep/s);
    expect(printed).not.toMatch(/Stag|Campaign name/);
    await friend.emulateMedia({ media: "screen" });
    await field(friend, "Campaign name").fill("Embers");
    await tap(friend, "Light the first flame");
    await live(friend);
    await tap(friend, "Prepare");
    await expect(dialog(friend)).toContainText("Hollow Stag, Antlers");
  });

  const theirs = await away.table({ longRest: "modifier" }, "Ashfall");
  await theirs.add({ name: "Wren" });
  await theirs.send({ type: "saveCreature", creature: { name: "Hollow Stag", type: "beast", cr: 1 } });
  const phone = await away.device();
  const { heard } = wiretap(phone);
  await theirs.seat(phone, "Wren");

  await test.step("the file's review names the ruling and the namesake that give way", async () => {
    await theirs.seat(friend);
    await friend.goto(`/dm/${theirs.keys.campaignId}/rules`);
    await tab(friend, "Packs");
    await friend.locator("input[type=file]").setInputFiles(await download.path());
    await tap(dialog(friend), "Replace my rules");
    await adopt(friend, /Score in place of Modifier.*Replaces your own: .?Hollow Stag/);
  });

  await test.step("the scene runs, and the player hears of the creature only once it is revealed", async () => {
    await theirs.seat(friend);
    await tap(friend, "Prepare");
    await tap(friend, "Open the scene Drowned crossing");
    const scene = region(friend, "Scene: Drowned crossing");
    await tap(scene, "Hollow Stag");
    await tap(friend, "Everyone present");
    await save(phone, 1);
    await shows(friend, "Wren", 96);
    await tap(scene, "Antlers");
    await tap(friend, "Antlers on Wren");
    await shows(friend, "Wren", 89);
    await heard();
    await phone.goto(`/play/${theirs.keys.campaignId}/rules`);
    await expect(phone.getByRole("main")).toContainText(/north.*No flame burns.*School of the Moon.*Sleep/);
    expect(await heard()).not.toMatch(/Hollow Stag|Antlers|Drowned crossing/);
    await tap(friend, /^Reveal Hollow Stag/);
    await expect.poll(heard).toContain("Hollow Stag");
    expect(await heard()).not.toMatch(/Antlers|Drowned crossing/);
  });
});

test("no edit to a draft is wiped, and no choice is flipped unsaid", async ({ room }) => {
  const table = await room.table({ longRest: "modifier" });
  const dm = await room.device(SIZES.laptop);
  const network = await wifi(dm);
  await table.seat(dm);
  await dm.goto(`/dm/${table.keys.campaignId}/rules`);
  const [loss, dc] = [field(dm, "Strain's loss"), field(dm, "Strain's DC")];

  await test.step("the author's rules bring back the author's rulings", async () => {
    await tab(dm, "Packs");
    await tap(dm, /^The author’s rules/);
    await tap(dialog(dm), "Replace my rules");
    await adopt(dm, /Score in place of Modifier/);
    await tab(dm, "Numbers");
  });

  await test.step("the solver's answer joins a draft that has a red box", async () => {
    await dc.fill("10 +");
    await loss.fill("2d6");
    await tap(dm, "Solve");
    await field(dm, "Everyone under, %").fill("1");
    await tap(dm, "Put it in the draft");
    await expect(dc).toHaveValue("10 +");
    await expect(loss).toHaveValue("2d6");
    await dc.fill("12");
  });

  await test.step("what is typed while Adopt waits for the network is kept", async () => {
    await tap(dm, "Adopt…");
    await expect(question(dm)).toContainText(/long rest/i);
    await network.drop();
    await tap(question(dm), "Adopt");
    await loss.fill("1d8");
    await network.restore();
    await expect.poll(async () => (await table.get("/rules")).numbers.strainLoss).toBe("2d6");
    await tap(dm, "Adopt…");
    await expect(question(dm).getByRole("listitem")).toHaveText([/1d8 in place of 2d6/]);
    await expect(question(dm)).not.toContainText("have changed since");
  });

  await test.step("a pack leaves the front page's choice alone, and says when it would do nothing", async () => {
    await dm.goto("/", { waitUntil: "networkidle" });
    await choose(dm, "Both");
    await tap(dm, "Start from a pack…");
    await tap(dialog(dm), /^Scars of the Void/);
    await tap(dialog(dm), "Use these rules");
    await expect(dm.getByRole("radio", { name: "Both" })).toBeChecked();
    await choose(dm, "Incarnum");
    await expect(region(dm, "Start a campaign")).toContainText("This pack is for Corruption, and does nothing");
  });
});
