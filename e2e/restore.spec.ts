import { expect } from "@playwright/test";
import { freshDataDir } from "../test/support/backend";
import { incarnum } from "../test/support/server";
import { test } from "./support/fixtures";
import { card, cast, field, holds, region, setScreen, shows, tap } from "./support/hands";
import { live } from "./support/table";
import { wifi } from "./support/wifi";

test("after a restore every screen says so and matches the server, open or asleep", async ({ ownServer }) => {
  const dataDir = await freshDataDir();
  let { server, room } = await ownServer({ dataDir });
  const again = { dataDir, port: Number(new URL(server.url).port) };
  const table = await room.table();
  for (const name of ["Wren", "Brak", "Pip"]) await table.add({ name });
  const revived = await room.table({}, "Deleted later");
  await server.stop();
  expect(server.output()).toContain("Backed up");
  ({ server } = await ownServer(again));

  const [dm, wren, pip, board] = [
    await table.dm(),
    await table.phone("Wren"),
    await table.phone("Pip"),
    await table.board(),
  ];
  const brak = await room.device();
  const braksWifi = await wifi(brak);
  await table.seat(brak, "Brak");
  const newer = await (await room.table({}, "Made later")).dm();
  const deleted = await revived.board();
  const tablet = await room.device();
  await tablet.goto(`/recover/${revived.keys.recoveryCode}`);
  await tap(tablet, "Take the DM’s seat");
  await live(tablet);

  await table.add({ name: "Nova" });
  const nova = await table.phone("Nova");
  await table.send({ type: "replaceLink", link: "personal", characterId: table.ids.Nova });
  const [novasLink] = (await table.get("/links")).personal;
  await table.send({ type: "removeSeat", seatId: (await table.get("", table.tokens.Pip)).view.seat.id });
  const headers = { authorization: `Bearer ${revived.keys.token}` };
  await fetch(`${server.url}/api/v1/campaigns/${revived.keys.campaignId}`, { method: "DELETE", headers });
  await expect(deleted.getByText("has deleted it")).toBeVisible();
  const castFor = (name) => table.send({ type: "cast", characterId: table.ids[name], level: 3, faces: [2, 4, 5, 6] });
  await castFor("Wren");
  const { version: slept } = await castFor("Brak");
  await Promise.all([holds(wren, 85), holds(brak, 85), shows(board, "Wren", 85)]);
  await setScreen(brak, "hidden");
  await braksWifi.drop();

  await server.kill();
  const { status, text } = await incarnum("restore", "latest", "--yes", "--data", dataDir);
  expect([status, text]).toEqual([0, expect.stringContaining("Made later: IS DROPPED")]);
  ({ server } = await ownServer(again));

  // A screen whose campaign was gone has no socket, and asks rarely. Looking at it makes it ask now.
  await setScreen(deleted, "visible");
  const notice = /went back to the backup of/;
  for (const page of [dm, wren, board, nova, deleted]) await expect(page.getByText(notice)).toBeVisible();
  // A trial click fails if anything covers its target.
  for (const bar of [dm.getByRole("navigation", { name: "Campaign" }), region(dm, "Moves")]) {
    for (const control of await bar.locator("a, button").all()) await control.click({ trial: true });
  }
  await holds(wren, 100);
  await shows(board, "Wren", 100);
  await expect(card(dm, "Nova")).toHaveCount(0);
  for (const page of [wren, board]) await expect(page.getByText("+15")).toHaveCount(0);
  await expect(newer.getByText("went back to a backup")).toBeVisible();
  await newer.reload();
  await expect(newer.getByText("older than this campaign")).toBeVisible();
  await pip.reload();
  await expect(pip.getByRole("status", { name: "Connection" })).toHaveCount(0);
  await pip.goto(`/join/${novasLink.code}`);
  await expect(pip.getByText("no longer in the party")).toBeVisible();

  // A campaign that had been deleted comes back with the seats of the backup, and this one is newer.
  await setScreen(tablet, "visible");
  await expect(tablet.getByText("This device’s seat is not there now")).toBeVisible();
  await expect(tablet.getByRole("link", { name: "This computer" })).toBeVisible();
  await field(tablet, "Your recovery link").fill(revived.keys.recoveryCode);
  await tap(tablet, "Open");
  await tap(tablet, "Take the DM’s seat");
  await live(tablet);

  // Play reaches the very version that the sleeping phone holds, so only the epoch tells the two apart.
  while ((await table.get()).version < slept) await table.send({ type: "newDay" });
  await braksWifi.restore();
  await setScreen(brak, "visible");
  await expect(brak.getByText(notice)).toBeVisible();
  await holds(brak, 100);
  await expect(brak.getByText("100 to 85")).toHaveCount(0);
  await live(brak);
  await cast(brak, 3, 2, "456");
  await shows(board, "Brak", 85);
});
