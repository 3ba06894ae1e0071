import { readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { backupFiles } from "@/cli/restore/backup-files";
import { dataFolder } from "@/supabase/local/database/folder";
import { storeRows } from "@/test/export/frozen-rows";
import { api } from "@/test/support/app";
import { freshDataDir, startBackend } from "@/test/support/backend";
import { refused, Seat } from "@/test/support/client";
import { startDiscord, webhookUrl } from "@/test/support/discord";
import { bringBack } from "./bring-back";

const FIXTURE = new URL("../../../test/export/fixtures/format-2.database.json", import.meta.url);
const OWNER = { address: "127.0.0.1" };

test("a deleted campaign of the last release comes back whole from a backup saved elsewhere, with no way in but the owner's", async () => {
  const folder = dataFolder(await freshDataDir());
  const backend = await startBackend({ dataDir: folder.root });
  onTestFinished(() => backend.close().then(() => rmSync(folder.root, { recursive: true })));
  const backups = backupFiles(folder, backend.backups);
  const seats = await storeRows(backend, JSON.parse(readFileSync(FIXTURE, "utf8")));
  const { dm } = seats;
  const discord = await startDiscord();
  onTestFinished(discord.close);
  vi.stubEnv("INCARNUM_DISCORD_API", discord.api);
  await dm.get("PUT /discord", { json: { url: webhookUrl(), posts: "all" } });
  const [exported, links] = [await dm.get("GET /export"), await dm.get("GET /links")];
  const neighbour = await api.create({}, "The Moor");
  await backups.take();
  await dm.get("DELETE ");
  await neighbour.play({ type: "newDay" });

  const [{ name }] = await backups.list();
  const saved = await new Response(await backups.read(name)).blob();
  rmSync(folder.backups, { recursive: true });
  await expect(backups.add(name, new Blob([JSON.stringify(exported)]).stream())).rejects.toThrow("on the front page");
  await backups.add(name, saved.stream());
  await expect(backups.read("../keys.json")).rejects.toThrow("no longer here");

  const copy = new Seat(api, await bringBack(backups, name, dm.campaignId, OWNER));
  expect(exported.portraits.length).toBeGreaterThan(0);
  expect(await copy.get("GET /export")).toEqual(exported);
  expect((await copy.get()).view.dm.seats).toHaveLength(1);
  expect(await copy.get("GET /discord")).toMatchObject({ posts: null });
  for (const { token } of Object.values(seats)) expect((await copy.ask("GET ", { token })).status).toBe(401);
  for (const code of [links.join, links.board, links.recovery]) {
    expect(await api.ask("POST /join", { json: { code, name: "Pip" } })).toMatchObject(refused(404, "wrong_link"));
  }
  expect(await neighbour.get()).toMatchObject({ version: 1 });
});
