import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  cast,
  choose,
  dialog,
  field,
  fromMenu,
  heading,
  holds,
  question,
  region,
  tab,
  tap,
  visit,
} from "./support/hands";
import { live, type Room, type Table } from "./support/table";

const says = (page: Page, text: string | RegExp) => expect(page.locator("main").getByText(text)).toBeVisible();
const seats = async (table: Table) =>
  (await table.get()).view.dm.seats.filter(({ role }) => role === "player").map(({ name }) => name);

async function atTheDoor(table: Table, page?: Page, options = {}) {
  const phone = page ?? (await table.room.device(undefined, options));
  await phone.goto(`/join/${table.keys.joinCode}`);
  return phone;
}

async function join(phone: Page, name: string) {
  await field(phone, "Character name").fill(name);
  await tap(phone, "Join");
}

/** The server acts on the page's next action, and the page hears nothing. Gives the cookies that it would have set. */
async function loseNextReply(page: Page, room: Room) {
  const lost = { cookies: "" };
  await page.route(
    page.url(),
    async (route) => {
      const request = route.request();
      const headers = { ...(await request.allHeaders()), origin: room.serverUrl };
      const reply = await fetch(request.url().replace(room.origin, room.serverUrl), {
        method: "POST",
        headers,
        body: request.postDataBuffer(),
      });
      await reply.text();
      lost.cookies = reply.headers.getSetCookie().join();
      await route.abort();
    },
    { times: 1 },
  );
  return lost;
}

test("a start whose reply was lost makes one campaign, as it was last filled in", async ({ room }) => {
  const laptop = await room.device();
  await laptop.goto("/");
  await field(laptop, "Campaign name").fill("The Lnog Dark");
  const lost = await loseNextReply(laptop, room);
  await tap(laptop, "Light the first flame");
  await says(laptop, "did not answer");
  await field(laptop, "Campaign name").fill("The Long Dark");
  await choose(laptop, "Both");
  await tap(laptop, "Light the first flame");
  await live(laptop);
  const id = laptop.url().split("/").at(-1);
  expect(lost.cookies).toContain(id);
  const { view } = await laptop.evaluate(async (path) => (await fetch(path)).json(), `/api/v1/campaigns/${id}`);
  expect([view.name, view.settings.systems]).toEqual(["The Long Dark", ["incarnum", "corruption"]]);
  await fromMenu(laptop, "Seats");
  await expect(laptop.getByRole("list", { name: "Seats" })).toContainText(/DM’s device · .*Chrome.* · since/);
});

test("a join page left open across a deploy reloads, and keeps what was typed", async ({ room }) => {
  const phone = await atTheDoor(await room.table());
  // A new release gives its actions new ids.
  await phone.route(
    /\/join\//,
    (route) => {
      const headers = route.request().headers();
      return route.continue({ headers: { ...headers, "next-action": headers["next-action"].replace(/[^0]/g, "0") } });
    },
    { times: 1 },
  );
  await join(phone, "Wren");
  await says(phone, "Incarnum was updated while this page was open");
  await expect(field(phone, "Character name")).toHaveValue("Wren");
  await tap(phone, "Join");
  await live(phone);
});

test("one browser has one seat: after a lost reply, in two tabs and by a personal link", async ({ room }) => {
  const table = await room.table();
  const pip = await table.add({ name: "Pip" });
  const phone = await atTheDoor(table);
  const secondTab = await atTheDoor(table, await phone.context().newPage());

  await join(phone, "  ");
  await expect(field(phone, "Character name").and(phone.locator(":invalid"))).toBeFocused();
  await loseNextReply(phone, room);
  await join(phone, "Odd");
  await says(phone, "did not answer");
  expect(await seats(table)).toEqual(["Pip", "Odd"]);
  await join(phone, "Odo");
  await live(phone);

  await join(secondTab, "pip");
  await expect(button(secondTab, "That is me")).toBeVisible();
  await join(secondTab, "Brak");
  await live(secondTab);

  await table.send({ type: "replaceLink", link: "personal", characterId: pip });
  await secondTab.goto(`/join/${(await table.get("/links")).personal[0].code}`);
  await says(secondTab, "keeps Odo and Brak too");
  await tap(secondTab, "Play as Pip");
  await live(secondTab);
  await cast(phone, 1, 1, 5);
  await holds(phone, 95);
  expect(await seats(table)).toEqual(["Odo & Brak & Pip"]);
  expect((await table.get()).view.characters).toHaveLength(3);
});

test("claims: told apart, denied, named rightly, and moved one by one or together", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Brak" });
  for (const name of ["Pip", "Odo"]) await table.send({ type: "addCharacter", character: { name } }, table.tokens.Brak);
  const [dm, old] = [await table.dm(), await table.phone("Brak")];
  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
  const [phone, stranger] = [await atTheDoor(table, undefined, { userAgent }), await atTheDoor(table)];

  await tap(phone, "I am Odo");
  await tap(phone, "That is not me");
  await tap(phone, "Brak");
  await tap(stranger, "I am Brak");
  const markOn = (page: Page) => page.getByText("They see this device as").locator("b").innerText();
  const [mine, theirs] = [await markOn(phone), await markOn(stranger)];
  await expect(region(dm, "Waiting").getByRole("listitem").filter({ hasText: mine })).toContainText("iPhone, Safari");
  await expect(button(dm, "Approve all")).toHaveCount(0);

  await tap(dm, `Deny Brak on ${theirs}`);
  await says(stranger, "The DM said no.");
  await stranger.reload();
  await says(stranger, "The DM said no.");

  await expect(region(dm, "Waiting")).toContainText("also plays Pip and Odo");
  await tap(dm, "Approve Brak");
  await says(old, "Brak is now played on another device. This one still plays Pip and Odo.");
  await says(phone, "Pip and Odo are still on the old device.");
  await cast(phone, 1, 1, 5);
  await holds(phone, 95);
  expect((await table.get("/log?after=0")).entries.at(-1).actor.name).toBe("Brak");

  await tab(phone, "More");
  await tap(phone, "Play another character too");
  await tap(dialog(phone), "Pip");
  await tap(dm, "Move both: Pip");
  await expect(dialog(phone)).toHaveCount(0);
  await says(old, "now played on another device");
  await heading(old, "This device is signed out");
  expect(await seats(table)).toEqual(["Brak & Pip & Odo"]);
});

test("ways back in: a frozen board, closed joins, a new address and a mangled link", async ({ room }) => {
  const table = await room.table();
  const { campaignId, joinCode, recoveryCode } = table.keys;
  await table.send({ type: "newDay" });
  await table.add({ name: "Newcomer" });
  await table.send({ type: "setStage", frozen: true });
  await table.send({ type: "addCharacter", character: { name: "Unannounced" } });
  await table.send({ type: "addCharacter", character: { name: "Spy", hidden: true } });
  await table.send({ type: "setJoins", open: false });

  const moved = room.origin.replace("//", "//moved.");
  const [dm, phone] = [await room.device({ width: 1280, height: 720 }), await room.device()];
  await dm.goto(moved);
  await field(dm, "Campaign name").fill("  ");
  await tap(dm, "Light the first flame");
  await says(dm, "Give the campaign a name.");
  await dm.goto(`${moved}/dm/${campaignId}`);
  await says(dm, /recover.* prints a new one/);
  await field(dm, "Your recovery link").fill(`my link ${room.origin}/recover/${recoveryCode} keep it safe`);
  await tap(dm, "Open");
  await tap(dm, "Take the DM’s seat");

  await fromMenu(dm, "Seats");
  await tap(dm, "Get everyone back in");
  await expect(dialog(dm)).toContainText("the party can ask for their characters");
  await choose(dialog(dm), "Online");
  await expect(dialog(dm)).toContainText("no public address");
  await choose(dialog(dm), "Same room");
  await expect(field(dialog(dm), "Join link")).toHaveValue(`${moved}/join/${joinCode}`);
  await tap(dm, "Close");

  await phone.goto(`${moved}/join/${joinCode}%`);
  await expect(phone.getByRole("button")).toHaveText(["I am Newcomer"]);
  await tap(phone, "I am Newcomer");
  await tap(phone, "That is not me");
  await says(phone, "nobody new can be added");
  await tap(phone, "Newcomer");
  await says(phone, "confirm that you are Newcomer");
  await tap(dm, "Approve Newcomer");
  await holds(phone, 100);
  await expect(dm.getByRole("img", { name: "QR code of the join link" })).toBeVisible();
  expect((await table.get()).view.dm.joinsOpen).toBe(false);

  await visit(dm, "Seats", async (window) => {
    await tap(window, "Remove Newcomer");
    await tap(question(dm), "Remove");
    await expect(button(window, "Remove Newcomer")).toHaveCount(0);
    await tap(window, /^Remove DM \w{3}$/);
    await tap(question(dm), "Remove");
    await expect(button(window, "Show the recovery link")).toBeVisible();
  });
  await phone.reload();
  await says(phone, "The DM removed this device");
  await phone.goto(`/recover/${recoveryCode}`);
  await heading(phone, "This link does not work");
});

test("a TV code leaves the panel when it runs out", async ({ room }) => {
  const table = await room.table();
  const dm = await room.device({ width: 1280, height: 720 });
  await dm.clock.install();
  await table.seat(dm);
  await tap(dm, "TV board");
  await tap(dm, "Get a TV code");
  await expect(field(dm, "TV code")).toBeVisible();
  await dm.clock.fastForward("10:30");
  await expect(field(dm, "TV code")).toHaveCount(0);
});

test("a tablet types the passphrase once, for an import, the demo or a new campaign, and the owner never", async ({
  ownServer,
  room: open,
}) => {
  const exported = Buffer.from(JSON.stringify(await (await open.table()).get("/export")));
  const { server, room } = await ownServer({ env: { INCARNUM_OPEN: "" } });
  const dm = await room.device({ width: 1280, height: 720 });
  await dm.goto("/");
  await tap(dm, "Open a demo party");
  await expect(dm.locator("main").getByRole("alert")).toContainText("passphrase, under Start a campaign");
  expect(await dm.content()).not.toContain(server.passphrase);
  for (const start of [
    () => tap(dm, "Open a demo party"),
    () =>
      field(dm, "Campaign name")
        .fill("The Fell")
        .then(() => tap(dm, "Light the first flame")),
    () =>
      dm
        .locator("details input[type=file]")
        .last()
        .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: exported }),
  ]) {
    await dm.context().clearCookies();
    await dm.goto("/");
    await field(dm, "Passphrase").fill(server.passphrase);
    await start();
    await expect(dm).toHaveURL(/\/(demo|dm\/.*)$/);
  }
  const owner = await room.device();
  for (const [page, path] of [
    [dm, "/"],
    [owner, server.ownerPath],
  ] as const) {
    await page.goto(path);
    await expect(page).toHaveURL("/");
    await expect(field(page, "Passphrase")).toHaveCount(0);
    await tap(page, "Open a demo party");
    await expect(page).toHaveURL("/demo");
  }
});
