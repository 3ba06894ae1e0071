import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import {
  card,
  cast,
  field,
  fromMenu,
  holds,
  move,
  question,
  region,
  shows,
  tab,
  tap,
  tick,
  visit,
} from "./support/hands";
import { live, SIZES } from "./support/table";
import { wiretap } from "./support/wiretap";

test("no secret reaches another seat's HTML, RSC payloads, socket frames or downloads", async ({ room, server }) => {
  const table = await room.table();
  const [vexId] = [await table.add({ name: "Vex" }), await table.add({ name: "Brak" })];
  const pages = {
    dm: await room.device(SIZES.laptop),
    vex: await room.device(),
    brak: await room.device(),
    board: await room.device(),
  };
  const taps = Object.fromEntries(Object.entries(pages).map(([who, page]) => [who, wiretap(page)]));
  const { dm, vex, brak, board } = pages;
  await board.goto(`/join/${table.keys.joinCode}`);
  await taps.board.heard();
  await board.goto(`/board/${table.keys.boardCode}`);
  await live(board);
  await table.seat(dm);
  await table.seat(vex, "Vex");
  await table.seat(brak, "Brak");

  const hidden = await table.add({ name: "canary-npc", npc: true, hidden: true });
  const foes = [{ name: "canary-foe", type: "fiend", cr: 3 }];
  for (const command of [
    { type: "setNotes", notes: "canary-notes" },
    { type: "saveEncounter", encounter: { name: "canary-encounter", foes } },
    { type: "savePreset", preset: { name: "canary-preset", amount: 3 } },
    { type: "narrativeLoss", characterIds: [hidden], amount: 2, reason: "canary-offstage" },
    { type: "vileFoe", foes },
    { type: "offerWhisper", characterId: vexId, text: "canary-whisper" },
  ]) {
    await table.send(command);
  }
  await dm.getByRole("checkbox", { name: "Target Brak" }).uncheck();
  await move(dm, "Narrative loss", async (window) => {
    await tap(window, "5");
    await field(window, "Reason (optional)").fill("canary-reason");
    await tick(window, /^Private/);
    await tap(window, "Drain Vex");
  });
  await shows(board, "Vex", 95);
  await cast(brak, 1, 1, 3);
  await holds(brak, 97);

  const downloads: Record<string, string> = {};
  for (const [who, page] of Object.entries(pages)) {
    await taps[who].heard();
    await page.reload();
    await live(page);
    if (page === board) continue;
    if (page === dm) await fromMenu(dm, "Chronicle");
    else await tab(page, "More").then(() => page.getByRole("link", { name: "Chronicle" }).click());
    await expect(page.getByRole("list", { name: "Log" })).toBeVisible();
    await expect(field(page, "Recap").and(page.locator("textarea"))).toBeVisible();
    downloads[who] = await page
      .getByRole("link", { name: "CSV" })
      .evaluate((link: HTMLAnchorElement) => fetch(link.href).then((reply) => reply.text()));
  }

  const canaries = async (who: string) =>
    [...new Set(((await taps[who].heard()) + downloads[who]).match(/(?<=canary-)[a-z]+/g))].sort();
  expect(await canaries("dm")).toEqual(["encounter", "foe", "notes", "npc", "offstage", "preset", "reason", "whisper"]);
  expect(await canaries("vex")).toEqual(["reason", "whisper"]);
  expect(await canaries("brak")).toEqual([]);
  expect(await canaries("board")).toEqual([]);

  const tokens = [table.keys.token, table.tokens.Vex, table.tokens.Brak];
  const dmsTopic = (await table.get()).channel.topic;
  for (const who of Object.keys(pages)) {
    const heard = await taps[who].heard();
    const keptFromThem = who === "dm" ? tokens : [...tokens, table.keys.recoveryCode, dmsTopic];
    expect(
      keptFromThem.filter((secret) => heard.includes(secret)),
      who,
    ).toEqual([]);
    expect(
      taps[who].referers.filter((referer) => referer && new URL(referer).pathname !== "/"),
      who,
    ).toEqual([]);
  }
  expect(await dm.evaluate(() => document.cookie)).toBe("");
  expect(
    [...tokens, table.keys.recoveryCode, table.keys.joinCode].filter((secret) => server.output().includes(secret)),
  ).toEqual([]);
});

test("a tag that is adopted before its trigger stays secret, also when typed, until it is unticked", async ({
  room,
}) => {
  const table = await room.table();
  await table.add({ name: "Vex" });
  const dm = await table.dm();
  const known = async () =>
    JSON.stringify(await Promise.all(["", "/log"].map((path) => table.get(path, table.tokens.Vex))));
  async function editTag(edit: () => Promise<unknown>, review: string) {
    await dm.goto(`/dm/${table.keys.campaignId}/rules`, { waitUntil: "networkidle" });
    await tab(dm, "Triggers");
    await edit();
    await tap(dm, "Adopt…");
    await expect(question(dm)).toContainText(review);
    await tap(question(dm), "Adopt");
    await expect(region(dm, "Draft")).toContainText("Adopted");
  }

  await editTag(async () => {
    await tap(dm, "Add a tag");
    await field(dm, "Tag name").fill("Wolf");
    await tap(dm, "Remove this change");
  }, "A new secret tag");
  await table.seat(dm);
  await visit(dm, "Open Vex", async (window) => {
    await tab(window, "Rules");
    await field(window, "A tag of your own").fill("wolf");
    await tap(window, "Add the tag");
    await expect(window.getByRole("list", { name: "Tags" })).toContainText("Wolf (secret)");
  });
  expect(await known()).not.toMatch(/wolf/i);

  await editTag(async () => {
    await tap(dm, "Edit");
    await tick(dm, /Keep it secret/, false);
  }, "The table will come to know: the tag");
  expect(await known()).toContain("Wolf");
});

test("the server action obeys the cookie and the origin, and not its arguments", async ({ room }) => {
  const [table, other] = [await room.table(), await room.table()];
  const [wren, brak] = [await table.add({ name: "Wren" }), await table.add({ name: "Brak" })];
  const phone = await table.phone("Wren");
  const sent = phone.waitForRequest((request) => "next-action" in request.headers());
  await cast(phone, 1, 1, 3);
  await holds(phone, 97);
  const headers = await (await sent).allHeaders();
  const { campaignId } = table.keys;
  const act = async (id: string, seat: string, command: object, changed = {}) => {
    const body = JSON.stringify([id, seat, command, crypto.randomUUID()]);
    const { "content-length": _, ...kept } = headers;
    const reply = await fetch(`${room.serverUrl}/play/${campaignId}`, {
      method: "POST",
      headers: { ...kept, origin: room.serverUrl, ...changed },
      body,
    });
    return /"ok":true|"status":\d+/.exec(await reply.text())?.[0] ?? reply.status;
  };

  const own = { type: "setAway", characterId: wren, away: true };
  const before = (await table.get()).version;
  expect(await act(campaignId, "player", { ...own, characterId: brak })).toBe('"status":403');
  expect(await act(campaignId, "player", { type: "newDay" })).toBe('"status":403');
  expect(await act(campaignId, "player", { type: "cast", level: 12 })).toBe('"status":400');
  expect(await act(campaignId, "dm", { type: "newDay" })).toBe('"status":401');
  expect(await act(other.keys.campaignId, "player", own)).toBe('"status":401');
  expect(await act(campaignId, "player", own, { cookie: "" })).toBe('"status":401');
  expect(
    await act(campaignId, "player", own, { cookie: `incarnum_player_${campaignId}=${table.keys.boardCode}` }),
  ).toBe('"status":403');
  expect(await act(campaignId, "player", own, { origin: "http://elsewhere.test" })).not.toBe('"ok":true');
  expect((await table.get()).version).toBe(before);
  expect(await act(campaignId, "player", own)).toBe('"ok":true');
});

test("what people type stays text on every screen", async ({ room }) => {
  const name = "<img src=x onerror=alert(1)></script>{{7*7}}";
  const table = await room.table({}, name);
  await table.send({ type: "narrativeLoss", characterIds: [await table.add({ name })], amount: 1, reason: name });
  const [dm, board, phone] = [await table.dm(), await table.board(), await table.phone(name)];
  await expect(card(board, name)).toContainText(name);
  await expect(region(phone, "Latest")).toContainText(name);
  for (const page of [dm, board, phone]) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page.locator("img")).toHaveCount(0);
  }
  for (const other of ["Zoë", "李雷", "👩‍👩‍👧", "=1+1", "שרה"]) {
    await table.send({
      type: "narrativeLoss",
      characterIds: [await table.add({ name: other })],
      amount: 12,
      reason: other,
    });
    await expect(card(board, other).getByRole("heading")).toHaveText(other);
  }
  const line = board.getByRole("list", { name: "Last events" }).getByRole("listitem").first();
  await expect(line).toContainText(/Lost 12.*שרה/);
  const [from, to] = await line.evaluate(({ lastChild: text }) =>
    ["12", "שרה"].map((number) => {
      const range = new Range();
      range.setStart(text, text.textContent.indexOf(number));
      range.setEnd(text, text.textContent.indexOf(number) + number.length);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(from, "numbers beside Hebrew keep their order").toBeLessThan(to);
  const policy = (await board.reload())?.headers()["content-security-policy"];
  expect(policy).toMatch(/script-src 'self' 'nonce-[^']+';/);
});
