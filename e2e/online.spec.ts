import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { expect } from "@playwright/test";
import { actionId } from "../test/support/server";
import { isRunning, standInTunnel } from "../test/support/tunnel/stand-in";
import { test } from "./support/fixtures";
import { button, cast, choose, dialog, field, fromMenu, holds, shows, tap } from "./support/hands";
import { live, SIZES } from "./support/table";

const OWNERS_ACTIONS = [
  "openAsDm",
  "bringCampaignBack",
  "backUpNow",
  "lookInBackup",
  "runDoctor",
  "openTunnel",
  "closeTunnel",
  "quit",
];

/** Passes bytes on and adds no header, as `ssh -R` does. */
async function plainProxy(url: string) {
  const proxy = createServer((socket) =>
    pipeline(socket, connect(Number(new URL(url).port), "127.0.0.1"), socket, () => {}),
  );
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

async function expectNoWayToThisComputer(page, origin: string) {
  await page.goto(`${origin}/owner/${"0".repeat(32)}`);
  await page.goto(origin);
  await expect(page.getByRole("link", { name: /This computer/ })).toHaveCount(0);
  expect((await page.goto(`${origin}/computer`)).status()).toBe(404);
  await expect(page.getByRole("heading")).toHaveText("This page is for the server’s owner");
  const answer = (path, init) =>
    page.evaluate(([to, how]) => fetch(to, how).then((reply) => reply.text()), [path, init]);
  for (const name of OWNERS_ACTIONS) {
    const call = { method: "POST", headers: { "next-action": actionId(name) }, body: '["a","b"]' };
    expect(await answer(name === "openTunnel" ? "/dm/a" : "/computer", call), name).toContain("not_owner");
  }
  for (const method of ["GET", "PUT"])
    expect(await answer("/api/computer/backups/a", { method })).toContain("not_owner");
}

test("a table opens to the internet, and everyone gets back when the tunnel returns at a new address", async ({
  browser,
  ownServer,
}) => {
  const standIn = standInTunnel();
  const { server, room } = await ownServer({ env: standIn.env });
  const remote = () => room.device(SIZES.phone, { ignoreHTTPSErrors: true });
  try {
    const table = await room.table();
    const dm = await room.device(SIZES.laptop);
    await dm.goto(server.ownerPath);
    await table.seat(dm);
    await fromMenu(dm, "Invite");
    const invite = dialog(dm);
    await choose(invite, "Online");
    await expect(invite.getByRole("link", { name: "Download cloudflared" })).toBeVisible();
    standIn.install();
    await expect(invite).toContainText("could read it");
    expect(standIn.lastRun()).toBe(null);
    await tap(invite, "Open this table to the internet");
    await expect(invite).toContainText("The public address leads to this campaign");
    const first = standIn.lastRun();
    const firstLink = await field(invite, "Join link").inputValue();
    expect(firstLink).toBe(`${first.origin}/join/${table.keys.joinCode}`);
    await tap(invite, "Close");

    const phones = { Wren: await remote(), Brak: await remote() };
    for (const [name, phone] of Object.entries(phones)) {
      await phone.goto(firstLink);
      await field(phone, "Character name").fill(name);
      await tap(phone, "Join");
      await live(phone);
    }
    await cast(phones.Wren, 3, 2, "456");
    await shows(dm, "Wren", 85);
    const braksSeat = (await phones.Brak.context().cookies()).find(({ name }) => name.startsWith("incarnum_player"));
    expect(braksSeat.secure).toBe(true);
    await table.send({ type: "addCharacter", character: { name: "Owl" } }, braksSeat.value);
    await table.send({ type: "setJoins", open: false });

    await expectNoWayToThisComputer(await remote(), first.origin);
    // Not one of the room's devices, since this one must come by loopback's own name.
    const local = await browser.newPage();
    await expectNoWayToThisComputer(local, await plainProxy(server.url));
    await local.close();

    process.kill(first.pid, "SIGKILL");
    await expect(dm.getByText("not open to the internet")).toBeVisible({ timeout: 40_000 });
    expect(standIn.lastRun().pid).toBe(first.pid);
    await tap(dm, "Open it again");
    await expect(invite).toContainText("The public address leads to this campaign");
    const second = standIn.lastRun();
    expect(new URL(second.origin).hostname).not.toBe(new URL(first.origin).hostname);
    const secondLink = await field(invite, "Join link").inputValue();
    for (const [name, phone] of Object.entries(phones)) {
      await phone.goto(secondLink);
      await tap(phone, `I am ${name}`);
    }
    await expect(button(invite, /^Let .*Wren.* and .*Brak.* back in$/)).toBeVisible();
    await tap(invite, /^Let .*Wren.* and .*Brak.* back in$/);
    await holds(phones.Wren, 85);
    await cast(phones.Wren, 3, 2, "456");
    await holds(phones.Wren, 70);
    const players = (await table.get()).view.dm.seats.filter(({ role }) => role === "player");
    expect(players.map(({ characterIds }) => characterIds.length).sort()).toEqual([1, 2]);

    await dm.goto(`/dm/${table.keys.campaignId}/hosting`);
    const saving = dm.waitForEvent("download");
    await tap(dm.getByRole("listitem").filter({ hasText: "Move The Long Dark" }), "Export the campaign");
    expect((await saving).suggestedFilename()).toBe("the-long-dark.incarnum.json");

    await dm.goto("/computer");
    await expect(field(dm, "From anywhere")).toHaveValue(second.origin);
    await tap(dm, "Quit Incarnum");
    await tap(dm.getByRole("alertdialog"), "Quit");
    await expect(dm.getByText("everything is saved")).toBeVisible();
    expect([await server.exited, isRunning(second.pid)]).toEqual([0, false]);
    expect(server.output()).toContain("Backed up");
  } finally {
    const { pid } = standIn.lastRun() ?? {};
    if (pid && isRunning(pid)) process.kill(pid);
    standIn.remove();
  }
});
