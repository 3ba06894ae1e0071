import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { startBackend } from "../test/support/backend";
import { test } from "./support/fixtures";
import { dialog, field, fromMenu, question, region, shows, tap, tick, visit } from "./support/hands";
import { live, SIZES } from "./support/table";

test("the owner gets into a campaign, deletes it, and brings it back while another plays on", async ({ ownServer }) => {
  const { server, room } = await ownServer({ env: { INCARNUM_OPEN: "" } });
  const [fell, moor] = [await room.table({}, "The Fell"), await room.table({}, "The Moor")];
  const characterId = await fell.add({ name: "Wren" });
  await fell.send({ type: "cast", characterId, level: 3, faces: [2, 4, 5, 6] });
  const owner = await room.device(SIZES.laptop);
  await owner.goto(server.ownerPath);
  await owner.getByRole("link", { name: /This computer/ }).click();
  await owner.waitForURL("/computer", { waitUntil: "networkidle" });
  await tap(owner, "Show the passphrase");
  await expect(field(owner, "Passphrase")).toHaveValue(server.passphrase);
  await tap(owner, "Run the checks");
  await expect(owner.getByText("All is well.")).toBeVisible();
  await tap(owner, "Back up now");
  await expect(owner.getByText("Backed up.")).toBeVisible({ timeout: 120_000 });
  await expect(field(owner, "As it was on").locator("option:checked")).toContainText("as it is now");
  const saving = owner.waitForEvent("download");
  await owner.getByRole("link", { name: "Save the latest elsewhere" }).click();
  const saved = await saving;
  const name = saved.suggestedFilename();
  const buffer = await readFile(await saved.path());
  expect(buffer.equals(await readFile(`${server.dataDir}/backups/${name}`))).toBe(true);
  await owner.getByText("Every backup").click();
  await owner.locator("input[type=file]").setInputFiles({ name, buffer, mimeType: "application/gzip" });
  await expect(owner.getByRole("list", { name: "Backups" }).getByText(/The Fell/)).toHaveCount(2, {
    timeout: 120_000,
  });

  await tap(owner, "Open as DM: The Fell");
  await live(owner);
  await expect(region(owner, "Copies")).toHaveCount(0);
  await fromMenu(owner, "Settings");
  await tap(owner, "Delete the campaign");
  await tap(question(owner), "Delete it for good");
  await owner.waitForURL("/");
  await moor.send({ type: "newDay" });

  await owner.goto("/computer", { waitUntil: "networkidle" });
  await expect(field(owner, "Campaign").locator("option:checked")).toHaveText("The Fell (deleted)");
  await tap(owner, "Bring back…");
  await tap(question(owner), "Bring it back");
  await expect(owner.getByText("Reading the backup.")).toBeVisible();
  await owner.waitForURL(/\/dm\//, { timeout: 120_000 });
  await shows(owner, "Wren", 85);
  expect((await moor.get()).view.day).toBe(2);
});

test("where the server keeps no backups, End the night saves a copy, and the panel says how old it is", async ({
  ownServer,
}) => {
  const project = await startBackend();
  const keys = { SUPABASE_SECRET_KEY: project.secretKey, SUPABASE_PUBLISHABLE_KEY: project.publishableKey };
  const { room } = await ownServer({ env: { ...keys, SUPABASE_URL: project.url } });
  try {
    const table = await room.table();
    await table.add({ name: "Wren" });
    await table.send({ type: "startNight" });
    const dm = await table.dm();
    const files = [];
    dm.on("download", (file) => files.push(file));
    const copies = region(dm, "Copies");
    await expect(copies).toContainText("This device has no copy");
    await tap(dm, "End the night");
    await tap(dialog(dm), "Close");
    await expect(copies).toContainText("from today, and is up to date");
    await expect.poll(() => files.length).toBe(1);
    expect(JSON.parse(await readFile(await files[0].path(), "utf8"))).toEqual(await table.get("/export"));

    await dm.clock.setFixedTime(Date.now() + 9 * 86_400_000);
    await table.send({ type: "startNight" });
    await expect(copies).toContainText("from 9 days ago.");
    await visit(dm, "Settings", (window) => tick(window, /End the night saves/, false));
    await tap(dm, "End the night");
    await tap(dialog(dm), "Close");
    await dm.route("**/export?*", (route) => route.abort());
    await tap(copies, "Save a copy");
    await expect(dm.getByText("No copy of the campaign was saved")).toBeVisible();
    await expect(copies).toContainText("from 9 days ago.");
    expect(files).toHaveLength(1);
  } finally {
    await room.close();
    await project.close();
  }
});
