import { expect, type Page } from "@playwright/test";
import { startDiscord, webhookUrl } from "../test/support/discord";
import { test } from "./support/fixtures";
import { startFoundry } from "./support/foundry";
import { button, choose, dialog, field, holds, tab, tap, visit } from "./support/hands";
import { SIZES } from "./support/table";

const lines = (vtt: Page, list: "chat" | "notices") => vtt.getByRole("list", { name: list }).getByRole("listitem");
const call = (vtt: Page, name: string, ...args: unknown[]) => vtt.evaluate(`${name}(...${JSON.stringify(args)})`);

async function pair(vtt: Page, code: string) {
  await field(vtt, "Pairing code").fill(code);
  await tap(vtt, "Pair");
}

for (const dnd5e of [4, 5]) {
  test(`the Foundry module, with dnd5e ${dnd5e}'s hooks`, async ({ room }) => {
    const table = await room.table({ concentration: true });
    await table.add({ name: "Wren" });
    await table.add({ name: "<i>Brak</i>" });
    const [phone, vtt, gm] = [
      await table.phone("Wren"),
      await room.device(SIZES.laptop),
      await room.device(SIZES.laptop),
    ];
    const foundry = await startFoundry(room, vtt);
    const events = async (type: string) =>
      (await table.get("/log?after=0")).entries.flatMap((entry) => entry.events.filter((event) => event.type === type));
    const use = async (spell: object) => {
      await table.send({ type: "correct", characterId: table.ids.Wren, values: { incarnum: 100 } });
      await call(vtt, "use", spell);
    };

    await vtt.goto(`${foundry.origin}/?dnd5e=${dnd5e}`);
    await tab(phone, "More");
    await tap(phone, "Pair with Foundry");
    await tap(phone, "Get a pairing code");
    await tap(vtt, "Incarnum: pair or unpair");
    await pair(vtt, "WRONG");
    await expect(lines(vtt, "notices").last()).toContainText("is wrong");
    await pair(vtt, (await field(phone, "Pairing code").innerText()).toLowerCase());
    await expect(lines(vtt, "notices").last()).toContainText("Paired");
    await expect(button(phone, "Unpair")).toBeVisible();
    await expect(field(phone, "Pairing code")).toHaveCount(0);

    await test.step("each cast counts once, at its level, and nothing else does", async () => {
      const free = { consume: { spellSlot: false } };
      for (const nothing of [
        { name: "Fire Bolt", level: 0, usage: { scaling: 1 } },
        { name: "Fireball", level: 3, cancel: true },
        { name: "Hunter's Mark", level: 1, activities: [true, false], activity: 1 },
        {
          name: "Flaming Sphere",
          level: 2,
          activities: [true, true],
          types: ["summon", "save"],
          activity: 1,
          concentrating: true,
        },
        { name: "Potion of Healing", type: "consumable" },
        { name: "Fireball", level: 3, actor: "Imp", actorType: "npc" },
      ])
        await use(nothing);
      await use({ name: "Moonbeam", level: 2, concentrating: true, usage: free });
      await tap(vtt, "No");
      await use({ name: "Call Lightning", level: 3, concentrating: true });
      await tap(vtt, "No");
      await use({ name: "Fireball", level: 3, actor: "The Wanderer" });
      await expect(lines(vtt, "notices").last()).toContainText("nobody called The Wanderer");

      const casts = [
        { name: "Fireball", level: 3, usage: { scaling: 2 } },
        { name: "Detect Magic", level: 1, properties: ["ritual"], usage: free },
        { name: "Spell Scroll: Web", type: "consumable", flags: { dnd5e: { spellLevel: { value: 4, base: 2 } } } },
        { name: "Magic Missile", level: 1, usage: { cause: { activity: ".Item.wand.Activity.cast" } } },
        { name: "<b>Starfall</b>", level: 2, damage: ["radiant"] },
        { name: "Silver Tide", level: 1, school: "moo", properties: ["concentration"] },
      ];
      for (const [index, spell] of casts.entries()) {
        await use(spell);
        await expect(lines(vtt, "chat")).toHaveCount(index + 1);
      }
      expect((await events("cast")).map(({ spell, level, holy }) => [spell, level, holy])).toEqual([
        ["Fireball", 5, null],
        ["Detect Magic", 1, null],
        ["Web", 4, null],
        ["Magic Missile", 1, null],
        ["<b>Starfall</b>", 2, "radiant"],
        ["Silver Tide", 1, "moon"],
      ]);
      expect((await table.get()).view.characters[0].concentration).toBe("Silver Tide");
      await expect(lines(vtt, "chat").first()).toContainText(/Wren−\d+.*Fireball.*DC 15/);
      await expect(lines(vtt, "chat").first()).toHaveAttribute("data-whisper", "gm,player");
      await expect(lines(vtt, "chat").nth(4)).toContainText("<b>Starfall</b>");
    });

    await test.step("a cast whose answer is lost is resent after a reload, and counts once", async () => {
      await vtt.route(/\/commands/, async (route) => {
        const url = route.request().url().replace(room.origin, room.serverUrl);
        await route.fetch({ url }).then(
          () => route.abort(),
          () => {},
        );
      });
      await use({ name: "Shield", level: 1 });
      await expect(lines(vtt, "notices").last()).toContainText("cannot be reached");
      await vtt.goto("about:blank");
      await vtt.unrouteAll({ behavior: "ignoreErrors" });
      await vtt.goto(`${foundry.origin}/?dnd5e=${dnd5e}`);
      await expect(lines(vtt, "chat")).toHaveText([/Shield/]);
      expect(await events("cast")).toHaveLength(7);
    });

    await test.step("the GM's rest is one rest, tokens call Vile Foes, and the board opens", async () => {
      await gm.goto(`${foundry.origin}/?dnd5e=${dnd5e}&gm`);
      await tap(gm, "Incarnum: the board");
      await pair(gm, (await room.api(`campaigns/${table.keys.campaignId}/pairings`, table.keys.token, {})).code);
      const board = gm.frameLocator("iframe");
      await expect(board.getByRole("status", { name: "Connection" })).toHaveText("Live");

      await table.send({ type: "narrativeLoss", characterIds: Object.values(table.ids), amount: 40 });
      const names = ["Wren Ashdown", "<i>Brak</i>", "A mule"];
      await call(gm, "rest", "short", names);
      await call(gm, "rest", "long", names, ["Wren Ashdown"]);
      await call(gm, "select", [
        ["Ghoul", "undead", 1],
        ["Ghoul", "undead", 1],
        ["Imp", "fiend", 0.5],
        ["Wolf", "beast", 0.25],
      ]);
      await tap(gm, /Vile Foes$/);
      await expect(lines(gm, "chat")).toHaveText([/short rest/, /Long rest/, /Ghoul.*Imp \(Fiend, CR 1\/2\)/]);
      const rested = (await events("incarnum")).filter(({ cause }) => cause === "longRest").map(({ who }) => who.name);
      expect(rested).toEqual(dnd5e === 4 ? ["Wren", "<i>Brak</i>"] : ["Wren"]);
      expect((await table.get()).view).toMatchObject({ day: 2, prompts: { length: 4 } });
      await expect(board.locator("main")).toContainText("Wren");
    });

    await tap(phone, "Unpair");
    await expect(button(phone, "Unpair")).toHaveCount(0);
    await use({ name: "Fireball", level: 3 });
    await expect(lines(vtt, "notices").last()).toContainText("no longer paired");
    await tap(vtt, "Incarnum: pair or unpair");
    await expect(field(vtt, "Pairing code")).toBeVisible();
    await tap(phone, "Close");
    await tab(phone, "Cast");
    await holds(phone, 100);
    foundry.close();
  });
}

test("Foundry keeps a cast for the next address, says when it was unpaired, and frames a live board", async ({
  room,
}) => {
  const table = await room.table();
  const characterId = await table.add({ name: "Wren" });
  const vtt = await room.device(SIZES.laptop);
  const foundry = await startFoundry(room, vtt);
  const { campaignId, boardCode, token } = table.keys;
  const api = `${room.serverUrl}/api/v1/campaigns/${campaignId}`;
  async function pairAt(address: string) {
    await tap(vtt, "Incarnum: pair or unpair");
    await field(vtt, "Incarnum's address").fill(address);
    await pair(vtt, (await room.api(`campaigns/${campaignId}/pairings`, table.tokens.Wren, { characterId })).code);
  }
  await vtt.goto(`${foundry.origin}/?dnd5e=5`);
  const old = room.origin.replace("//", "//old.");
  await pairAt(old);
  await expect(lines(vtt, "notices").last()).toContainText("Paired");

  await vtt.route(`${old}/**`, (route) => route.abort());
  await call(vtt, "use", { name: "Shield", level: 1 });
  await expect(lines(vtt, "notices").last()).toContainText("do not enter it twice");
  await tap(vtt, "Incarnum: pair or unpair");
  await tap(vtt, "Yes");
  await expect(lines(vtt, "chat")).toHaveText([/Not sent yet: Wren’s Shield/]);
  await pairAt(room.origin);
  await expect(lines(vtt, "chat").nth(1)).toContainText(/Wren−\d+.*Shield/);

  const headers = { authorization: `Bearer ${token}` };
  const { id } = (await table.get("", table.tokens.Wren)).view.seat.pairings.at(-1);
  await fetch(`${api}/pairings?pairingId=${id}`, { method: "DELETE", headers });
  await tap(vtt, "Incarnum: pair or unpair");
  await expect(field(vtt, "Pairing code")).toBeVisible();
  await expect(lines(vtt, "notices").last()).toContainText("no longer paired");

  const body = new Uint8Array(await vtt.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } }));
  expect((await fetch(`${api}/characters/${characterId}/portrait`, { method: "PUT", headers, body })).status).toBe(200);
  await call(
    vtt,
    "journal",
    `<iframe width="380" height="500" src="${room.origin}/board/${boardCode}?embed"></iframe>`,
  );
  const board = vtt.frameLocator("iframe[sandbox]");
  await expect(board.getByRole("status", { name: "Connection" })).toHaveText("Live");
  await expect(board.locator('img[src*="/portraits/"]').first()).toHaveJSProperty("naturalWidth", 64);
  await table.add({ name: "Brak" });
  await expect(board.locator('li[aria-label="Brak"]')).toBeVisible();
  foundry.close();
});

test("only the embedded board may be framed, and Owlbear's manifest leads to it", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Wren" });
  const page = await room.device(SIZES.laptop);
  const site = await startFoundry(room, page);
  const { boardCode, joinCode, campaignId } = table.keys;
  const manifestUrl = `${room.origin}/bridges/owlbear/${boardCode}/manifest.json`;
  const { action } = await page.evaluate(async (url) => (await fetch(url)).json(), manifestUrl);
  await page.setContent(
    `<img src="${room.origin}${action.icon}"><iframe width="280" height="500" src="${room.origin}${action.popover}"></iframe>`,
  );
  await expect(page.frameLocator("iframe").locator('li[aria-label="Wren"]')).toBeVisible();
  expect(await page.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  expect(await page.frames()[1].evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(280);

  const framing = async (path: string) => {
    const { headers } = await fetch(room.serverUrl + path);
    return [headers.get("x-frame-options"), headers.get("content-security-policy").includes("frame-ancestors 'none'")];
  };
  expect(await framing(action.popover)).toEqual([null, false]);
  for (const path of [`/board/${boardCode}`, "/?embed", `/join/${joinCode}?embed`, `/dm/${campaignId}?embed`]) {
    expect(await framing(path), path).toEqual(["DENY", true]);
  }
  expect((await fetch(`${room.serverUrl}/bridges/owlbear/${joinCode}/manifest.json`)).status).toBe(404);
  site.close();
});

test("a DM connects Discord, posts the recap, and is told when the webhook is deleted", async ({ ownServer }) => {
  const discord = await startDiscord();
  const { room } = await ownServer({ env: { INCARNUM_DISCORD_API: discord.api } });
  try {
    const table = await room.table();
    const wren = await table.add({ name: "Wren" });
    const dm = await table.dm();
    await visit(dm, "Bridges", async (window) => {
      await field(window, "Webhook URL").fill("https://discord.com/channels/1/2");
      await tap(window, /^Connect/);
      await expect(window.getByRole("alert")).toContainText("not the URL of a Discord webhook");
      await field(window, "Webhook URL").fill(webhookUrl());
      await choose(window, "Every roll");
      await tap(window, /^Connect/);
      await expect(window).toContainText("A test post was sent");
    });
    await table.send({ type: "startNight" });
    await table.send({ type: "narrativeLoss", characterIds: [wren], amount: 9 });
    await tap(dm, /^End the night/);
    await tap(dialog(dm), "Post to Discord");
    await tap(dialog(dm), "Sent to Discord");
    await tap(dm, "Close");
    await expect.poll(() => discord.embeds().at(-1).title).toContain("recap");

    Object.assign(discord, { mood: () => 429, retryAfter: 6 });
    await table.send({ type: "newDay" });
    await expect(dm.getByRole("status").filter({ hasText: "The posts wait" })).toBeVisible({
      timeout: 20_000,
    });

    discord.mood = () => 404;
    await table.send({ type: "newDay" });
    await expect(dm.getByRole("status").filter({ hasText: "posting has stopped" }).getByRole("button")).toHaveText(
      "Got it",
      { timeout: 20_000 },
    );
    expect([discord.embeds().filter(({ title }) => title.includes("recap")).length, discord.broken]).toEqual([1, []]);
  } finally {
    await discord.close();
  }
});
