import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  button,
  card,
  cast,
  field,
  fromMenu,
  heading,
  holds,
  question,
  region,
  shows,
  tab,
  tap,
  tick,
  visit,
} from "./support/hands";
import { live, SIZES } from "./support/table";

test("links can be replaced, joins closed, a player removed and the campaign deleted", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Wren" });
  const [dm, board, phone, stranger] = [
    await table.dm(),
    await table.board(),
    await table.phone("Wren"),
    await room.device(),
  ];

  await stranger.goto(`/join/${table.keys.joinCode}`);
  await tap(stranger, "I am Wren");
  await heading(stranger, "Almost in");
  let joinLink = "";
  await visit(dm, "Invite", async (window) => {
    for (const link of ["join", "board", "recovery"]) {
      await tap(window, `Replace the ${link} link`);
      if (link === "join") await expect(question(dm)).toContainText(/signs out .*asking for Wren/);
      await tap(question(dm), "Replace");
    }
    await expect(field(window, "Join link")).not.toHaveValue(new RegExp(table.keys.joinCode));
    joinLink = await field(window, "Join link").inputValue();
  });
  await heading(stranger, "This device is signed out");
  await heading(board, "This board link was replaced");
  await field(board, "TV code").fill((await table.get("/links")).board);
  await tap(board, "Show the board");
  await live(board);
  await expect.poll(async () => (await table.get("/links")).recovery).not.toBe(table.keys.recoveryCode);
  for (const path of [
    `/join/${table.keys.joinCode}`,
    `/board/${table.keys.boardCode}`,
    `/recover/${table.keys.recoveryCode}`,
  ]) {
    await stranger.goto(path);
    await expect(stranger.getByText("This link or code is wrong, or it has been replaced.")).toBeVisible();
  }

  await visit(dm, "Seats", async (window) => {
    await expect(
      window.getByRole("listitem").filter({ hasText: "Wren" }).getByText("Online", { exact: true }),
    ).toBeVisible();
    await tap(window, "Remove Wren");
    await expect(question(dm).getByRole("checkbox")).toBeChecked();
    await tap(question(dm), "Remove");
    await tick(window, "The join link lets new devices in", false);
  });
  await heading(phone, "This device is signed out");
  await expect(card(dm, "Wren")).toContainText("No player");
  await stranger.goto(joinLink);
  await heading(stranger, "This link does not work");
  await expect.poll(async () => (await table.get()).view.dm.joinsOpen).toBe(false);
  await stranger.goto(`/join/${(await table.get("/links")).join}`);
  await heading(stranger, "Joins are closed");

  await visit(dm, "Open Wren", async (window) => {
    await tab(window, "Seat");
    await tap(window, "Make a personal link");
    const link = await field(window, "Personal link").and(window.locator("input")).inputValue();
    for (const page of [stranger, phone]) await page.goto(link);
  });
  await tap(stranger, "Play as Wren");
  await holds(stranger, 100);
  await live(stranger);
  await tap(phone, "Play as Wren");
  await expect(phone.getByText("it works only once")).toBeVisible();
  await phone.reload();
  await heading(phone, "This link has been used");

  await fromMenu(dm, "Settings");
  await tap(dm, "Delete the campaign");
  await tap(question(dm), "Delete it for good");
  await heading(stranger, "This campaign is gone");
  await expect(region(dm, "Start a campaign")).toBeVisible();
  await expect(region(dm, "Your campaigns")).toHaveCount(0);
});

test("when the address changes, everyone taps their name and the DM approves once", async ({ room }) => {
  const table = await room.table();
  for (const name of ["Wren", "Brak"]) await table.add({ name });
  await table.send({ type: "addCharacter", character: { name: "Pip" } }, table.tokens.Wren);
  const dm = await table.dm();
  const [wren, brak] = [await table.phone("Wren"), await table.phone("Brak")];
  const moved = room.origin.replace("//", "//moved.");
  await wren.goto(`${moved}/play/${table.keys.campaignId}`);
  await heading(wren, "This browser has no seat here");
  for (const [phone, name] of [
    [wren, "Wren"],
    [brak, "Brak"],
  ] as const) {
    await phone.goto(`${moved}/join/${table.keys.joinCode}`);
    await tap(phone, `I am ${name}`);
  }
  await tap(dm, "Approve all");
  await cast(brak, 1, 1, 5);
  await shows(dm, "Brak", 95);
  await expect(button(wren.getByRole("navigation"), "Pip")).toBeVisible();
});

test("one browser holds a role in each tab, and one phone runs two characters", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Oda", npc: true, hidden: true });
  const dm = await table.dm();
  const [phone, board] = [await dm.context().newPage(), await dm.context().newPage()];
  await board.goto(`/board/${table.keys.boardCode}`);
  await phone.goto(`/join/${table.keys.joinCode}`);
  await field(phone, "Character name").fill("Wren");
  await tap(phone, "Join");
  await phone.getByRole("dialog", { name: "How to play" }).press("Escape");
  await tab(phone, "More");
  await tap(phone, "Play another character too");
  await field(phone, "Character name").fill("Pip");
  await tap(phone, "Add to the party");
  await tap(phone.getByRole("navigation"), "Pip");
  await cast(phone, 1, 1, 6);
  await shows(board, "Pip", 94);
  await shows(board, "Wren", 100);

  const elsewhere = await room.table();
  await elsewhere.add({ name: "Lio" });
  const guest = await elsewhere.seat(await dm.context().newPage(), "Lio");
  for (const page of [dm, phone, board, guest]) await page.reload();
  await holds(guest, 100);
  await guest.goto(`/dm/${elsewhere.keys.campaignId}`);
  await heading(guest, "This browser has no seat here");
  await shows(dm, "Oda", 100);
  for (const page of [phone, board]) expect(await page.content()).not.toContain("Oda");
  await expect(button(phone, "Narrative loss")).toHaveCount(0);
});

test("the board: a TV code, the join code, freezing, held reveals, bands and the overlay", async ({ room }) => {
  const table = await room.table();
  const wren = await table.add({ name: "Wren" });
  const [dm, tv] = [await table.dm(), await room.device(SIZES.laptop)];
  const lose = (amount: number) => table.send({ type: "narrativeLoss", characterIds: [wren], amount });

  await tap(dm, "TV board");
  await tap(dm, "Get a TV code");
  await tv.goto("/tv");
  await field(tv, "TV code").fill((await field(dm, "TV code").innerText()).toLowerCase());
  await tap(tv, "Show the board");
  await live(tv);
  expect(await tv.content()).not.toContain(table.keys.joinCode);
  await tick(dm, "Show the join QR code");
  await expect(tv.getByRole("complementary", { name: "Join" })).toContainText(table.keys.joinCode);

  /** A change that the frozen board does show, to know that it has heard all before it. */
  async function dawn(day: number) {
    await table.send({ type: "newDay" });
    await expect(tv.locator("header")).toContainText(`Day ${day}`);
  }
  await tick(dm, /^Freeze/);
  await lose(30);
  await dawn(2);
  await shows(tv, "Wren", 100);
  await tick(dm, /^Freeze/, false);
  await shows(tv, "Wren", 70);
  await tick(dm, /^Hide numbers/);
  await shows(tv, "Wren", "Dimming");

  await tick(dm, /^Hold each/);
  const overlayLink = await field(dm, "Overlay link").inputValue();
  await tap(dm, "Close");
  await lose(70);
  await dawn(3);
  await expect(tv.getByRole("main")).not.toContainText("Possessed");
  await tap(dm, "Reveal Wren");
  await expect(card(tv, "Wren")).toContainText("Possessed");

  await tv.goto(overlayLink);
  await shows(tv, "Wren", "Extinguished");
  for (const layer of ["html", "body", "main"])
    await expect(tv.locator(layer)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("a player who has just joined is never shown as not online, and one who stays away is", async ({ room }) => {
  const table = await room.table();
  await table.add({ name: "Brak" });
  const dm = await room.device(SIZES.laptop);
  await dm.clock.install();
  let answerPolls = () => {};
  const held = new Promise<void>((resolve) => {
    answerPolls = resolve;
  });
  await dm.route("**/pulse*", (route) => held.then(() => route.continue()));
  await table.signIn(dm);
  await expect(card(dm, "Brak")).toBeVisible();
  await expect(card(dm, "Brak")).not.toContainText("Not online");
  answerPolls();
  await expect(card(dm, "Brak")).toContainText("Not online");

  // Through the API, so that no device ever polls for her.
  await table.add({ name: "Wren" });
  await expect(card(dm, "Wren")).toContainText("Online");
  await dm.clock.fastForward("01:01");
  await expect(card(dm, "Wren")).toContainText("Not online");
});
