import { expect, type Page } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  card,
  cast,
  choose,
  dice,
  field,
  holds,
  latest,
  logged,
  move,
  question,
  region,
  setScreen,
  shows,
  showsDice,
  tap,
  visit,
} from "./support/hands";
import { live, SIZES } from "./support/table";
import { wifi } from "./support/wifi";

/** From here on the page can read nothing over HTTP, so whatever it shows came down the socket. */
async function forbidPolling(page: Page) {
  await live(page);
  await page.route("**/api/v1/campaigns/**", (route) =>
    route.request().method() === "GET" ? route.abort() : route.continue(),
  );
}

test("a table is made from nothing, and every change reaches every screen over the socket", async ({ room }) => {
  const dm = await room.device(SIZES.laptop);
  await dm.goto("/");
  expect(await dm.evaluate(() => isSecureContext)).toBe(false);
  await field(dm, "Campaign name").fill("Ashfall");
  await choose(dm, "Both");
  await tap(dm, "Light the first flame");
  await expect(dm.getByRole("img", { name: "QR code of the join link" })).toBeVisible();
  const joinLink = await field(dm, "Join link").inputValue();

  const board = await room.device(SIZES.laptop);
  await visit(dm, "Get the TV’s link, and your own", async (window) =>
    board.goto(await field(window, "Board link").inputValue()),
  );
  await expect(board.getByText("No souls have gathered yet")).toBeVisible();
  await forbidPolling(board);
  await forbidPolling(dm);

  const [wren, brak] = [await room.device(), await room.device()];
  for (const [phone, name, className] of [
    [wren, "Wren", "Wizard"],
    [brak, "Brak", "Fighter"],
  ] as const) {
    await phone.goto(joinLink);
    await field(phone, "Character name").fill(name);
    await field(phone, "Class").selectOption(className);
    await field(phone, "Level").fill("6");
    await field(phone, "CON").fill("16");
    await expect(field(phone, "CON save")).toHaveValue(name === "Brak" ? "6" : "3");
    await tap(phone, "Join");
    await holds(phone, 100);
    await forbidPolling(phone);
    await shows(board, name, 100);
    await shows(dm, name, 100);
  }
  await expect(region(dm, "Anyone still to join?")).toBeInViewport();
  await brak.getByRole("tab", { name: "Party" }).click();

  await cast(wren, 3);
  await expect(latest(wren)).toContainText(
    /CON save: \d+ \+ 3 = \d+ vs DC 13, (saved|failed)\.\sStrain: \d\+\d\+\d = \d+/,
  );
  const left = Number(/100 to (\d+)/.exec(await latest(wren).textContent())?.[1]);
  for (const screen of [dm, board, brak]) await shows(screen, "Wren", left);

  await move(dm, "Narrative loss", async (window) => {
    await field(window, "Amount").fill("2d6+1");
    await field(window, "Reason (optional)").fill("The bell tolls");
    await dice(window, "3 4");
    await tap(window, /^Drain 2 souls/);
  });
  await holds(wren, left - 8);
  await shows(board, "Brak", 92);
  await expect(board.getByRole("list", { name: "Last events" })).toContainText("The bell tolls");
  await expect(board.getByRole("log")).toContainText("Brak");

  await move(dm, "Corruption", (window) => tap(window, /^Mark Brak/));
  await showsDice(board, "Brak", 5, 1);

  await dm.getByRole("checkbox", { name: "Target Brak" }).uncheck();
  await move(dm, "Narrative loss", async (window) => {
    await field(window, "Amount").fill("100");
    await tap(window, "Drain Wren");
    await tap(question(dm), "Drain anyway");
  });
  for (const screen of [board, brak]) await expect(card(screen, "Wren")).toContainText("Possessed");
  await expect(wren.getByText("Something else looks out through your eyes")).toBeVisible();

  await move(dm, "Release Wren", async (window) => {
    await field(window, "Incarnum they return with").fill("25");
    await tap(window, "Release");
  });
  await holds(wren, 25);
  await expect(card(board, "Wren")).not.toContainText("Possessed");
  await expect(region(wren, "Cast")).toBeVisible();
});

test("with the socket dead, a screen says that it is not live and keeps up by asking", async ({ room }) => {
  const table = await room.table();
  const wren = await table.add({ name: "Wren" });
  const board = await room.device();
  await board.routeWebSocket(/realtime/, (socket) => socket.close());
  await board.goto(`/board/${table.keys.boardCode}`);
  await table.send({ type: "narrativeLoss", characterIds: [wren], amount: 9 });
  await shows(board, "Wren", 91);
  await expect(board.getByRole("status", { name: "Connection" })).toHaveText("Connecting");
});

test("a phone that was offline or dark catches up with no reload, and is told what it missed", async ({ room }) => {
  const table = await room.table();
  const characterIds = [await table.add({ name: "Wren" })];
  const phone = await room.device();
  const network = await wifi(phone);
  await table.seat(phone, "Wren");
  let loads = 0;
  phone.on("load", () => loads++);

  await network.drop();
  await expect(phone.getByText("Out of date.")).toBeVisible();
  await table.send({ type: "narrativeLoss", characterIds, amount: 7, reason: "A cold wind" });
  await table.send({ type: "vileFoe", foes: [{ type: "fiend", cr: 2 }] });
  await holds(phone, 100);
  await network.restore();
  await holds(phone, 93);
  await live(phone);
  await expect(region(phone, "WIS save")).toBeVisible();
  await expect(region(phone, "While you were away")).toContainText("A cold wind");
  await tap(phone, "Got it");

  await setScreen(phone, "hidden");
  await table.send({ type: "narrativeLoss", characterIds, amount: 3, reason: "A bad dream" });
  await setScreen(phone, "visible");
  await expect(region(phone, "While you were away")).toContainText("A bad dream");
  await expect(region(phone, "While you were away")).not.toContainText("A cold wind");
  expect(loads).toBe(0);
});

test("a stale tab spends from the server's number, and reads all that it missed", async ({ room }) => {
  const table = await room.table();
  const characterIds = [await table.add({ name: "Wren", hitDice: { d6: 1 } })];
  const phone = await room.device();
  await phone.routeWebSocket(/realtime/, () => {});
  await phone.route("**/pulse*", () => {});
  await table.signIn(phone, "Wren");
  for (let loss = 0; loss < 30; loss++) await table.send({ type: "narrativeLoss", characterIds, amount: 1 });
  await holds(phone, 100);
  await cast(phone, 1, 1, 4);
  await holds(phone, 66);
  await phone.getByRole("tab", { name: "Party" }).click();
  await expect(region(phone, "History").getByText("Narrative loss")).toHaveCount(30);
});

test("open screens ride out a killed server, and nothing is lost", async ({ ownServer }) => {
  const { server, room } = await ownServer();
  const table = await room.table();
  await table.add({ name: "Wren" });
  const [dm, phone] = [await table.dm(), await table.phone("Wren")];
  await cast(phone, 2, 5, 12);
  await shows(dm, "Wren", 88);

  await server.kill();
  await expect(dm.getByText("Out of date.")).toBeVisible();
  await ownServer({ dataDir: server.dataDir, port: Number(new URL(server.url).port) });
  await live(phone);
  await cast(phone, 1, 20, 8);
  await shows(dm, "Wren", 84);
  await tap(logged(dm, "88 to 84"), "Undo");
  await tap(question(dm), "Undo");
  await holds(phone, 88);
});

test("each failure shows its own cause, and an upgrade reloads it", async ({ room }) => {
  const table = await room.table();
  const dm = await room.device(SIZES.laptop);
  await dm.clock.install();
  await table.seat(dm);
  for (const [status, message] of [
    [503, "The database refused this server’s key."],
    [507, "The server’s disk is full."],
  ]) {
    await dm.route("**/pulse*", (route) => route.fulfill({ status, json: { error: { code: "any", message } } }));
    await setScreen(dm, "visible");
    await expect(dm.getByText(message)).toHaveText(`Out of date. ${message} This screen catches up by itself.`);
    await dm.unroute("**/pulse*");
    await live(dm);
  }

  const pulse = { ...(await table.get("/pulse")), release: "a newer one" };
  await dm.route("**/pulse*", (route) => route.fulfill({ json: pulse }), { times: 1 });
  const reloaded = dm.waitForEvent("load");
  await dm.clock.fastForward("00:31");
  await reloaded;
  await live(dm);
});
