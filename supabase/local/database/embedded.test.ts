import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { freshDataDir, startBackend } from "../../../test/support/backend";
import { migrate, readMigrations } from "../migrate";
import { AUDIT, clientFor, commit, listen, openCampaign } from "../testing/calls";
import { openEmbedded } from "./embedded";
import { dataFolder } from "./folder";

function temporary(path = mkdtempSync(join(tmpdir(), "incarnum-test-"))) {
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

test.each([
  ["another major version", "PG_VERSION", "written by Postgres 17"],
  ["no version file", "other", "is damaged"],
])("a database with %s is refused and left as it is", async (_, file, message) => {
  const folder = dataFolder(temporary());
  mkdirSync(folder.database);
  writeFileSync(join(folder.database, file), "17\n");
  await expect(openEmbedded(folder)).rejects.toThrow(message);
  expect(readdirSync(folder.database)).toEqual([file]);
});

test("an upgrade is announced first, a failed one leaves no trace, and an older release is refused", async () => {
  const database = await openEmbedded(dataFolder(temporary(await freshDataDir())));
  onTestFinished(database.close);
  const current = await readMigrations();
  const next = (sql) => [...current, { version: "99990101000000", name: "next", sql }];
  const exists = async () => (await database.sql("select where to_regclass('public.novel') is not null")).length > 0;
  const seen = [];
  const beforeUpgrade = async () => seen.push(await exists());

  await migrate(database, current, beforeUpgrade);
  await expect(migrate(database, next("create table novel (); select 1/0"))).rejects.toThrow("division by zero");
  await migrate(database, next("create table novel (); -- it's $$ done \\"), beforeUpgrade);
  expect([seen, await exists()]).toEqual([[false], true]);
  await expect(migrate(database, current)).rejects.toThrow("newer release");
});

// Needs the right to mount, as root has in a container.
const mount = (path) => spawnSync("mount", ["-t", "tmpfs", "-o", "size=160m", "tmpfs", path]).status === 0;

test("a full disk is named, loses nothing, and works again once there is room", async ({ skip }) => {
  const disk = temporary();
  if (process.platform !== "linux" || !mount(disk)) skip();
  onTestFinished(() => void execFileSync("umount", [disk]));
  cpSync(temporary(await freshDataDir()), disk, { recursive: true });
  const backend = await startBackend({ dataDir: disk });
  onTestFinished(backend.close);
  const server = clientFor(backend.url, backend.secretKey);
  const listener = await listen(backend, "incarnum:full");
  onTestFinished(listener.stop);
  const id = await openCampaign(server);
  await commit(server, id, 1);
  const full = { status: 503, error: { code: "53100", message: expect.stringContaining("disk") } };

  const ballast = join(disk, "ballast");
  expect(() => writeFileSync(ballast, Buffer.alloc(160 * 1024 * 1024))).toThrow("ENOSPC");
  expect(await commit(server, id, 2)).toMatchObject(full);
  expect((await server.rpc("load_campaign", { p_campaign: id, p_known: null })).data.version).toBe(1);

  // The superuser's queries skip the check for room, so this runs the log into the end of the disk and Postgres panics.
  const overflow = "select pg_logical_emit_message(true, '', repeat('x', 1000000)) from generate_series(1, 40)";
  await expect(backend.sql(overflow)).rejects.toMatchObject({ code: "53100" });
  expect(await commit(server, id, 2)).toMatchObject(full);

  rmSync(ballast);
  expect((await commit(server, id, 2)).data).toBe("committed");
  expect(await backend.sql(AUDIT)).toEqual([{ id, version: 2, whole: true }]);
  await vi.waitFor(() => expect(listener.readies()).toBe(2), { timeout: 30_000 });
});
