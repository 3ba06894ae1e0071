import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { api } from "../../../test/support/app";
import { freshDataDir, startBackend } from "../../../test/support/backend";
import { migrate, readMigrations } from "../migrate";
import { pageOf } from "../testing/harm";
import { expiredBackups, readNote, writeNote } from "./backups";
import { inspect } from "./contents";
import { openEmbedded } from "./embedded";
import { dataFolder, listBackups } from "./folder";
import { stamp } from "./stamps";

const name = (week, hour) => `${stamp(new Date(Date.UTC(2020, 0, 1 + 7 * week, hour)))}.tar.gz`;

async function freshFolder() {
  const folder = dataFolder(await freshDataDir());
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  return folder;
}

test("the latest 8 backups are kept, and the last of each of 14 days of play", () => {
  const all = Array.from({ length: 200 }, (_, index) => name(Math.floor(index / 10), index % 10)).reverse();
  const expired = expiredBackups(all);
  expect(all.filter((backup) => !expired.includes(backup))).toEqual([
    ...[9, 8, 7, 6, 5, 4, 3, 2].map((hour) => name(19, hour)),
    ...Array.from({ length: 13 }, (_, index) => name(18 - index, 9)),
  ]);
});

test("a backup happens by itself during play, is never empty or a repeat, and bad ones push out no good one", async () => {
  const folder = await freshFolder();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const backend = await startBackend({ dataDir: folder.root });
  onTestFinished(backend.close);
  expect(await backend.backups.take()).toBe(false);

  mkdirSync(folder.backups);
  for (let hour = 0; hour < 18; hour++) {
    const old = join(folder.backups, name(0, hour));
    writeFileSync(old, "");
    if (hour >= 9) await writeNote(old, { campaigns: [], damage: hour % 2 ? ["Damaged."] : [] });
  }
  const dm = await api.create({}, "The Fell");
  await backend.sql("select pg_logical_emit_message(true, '', repeat('x', 17000000))");
  vi.advanceTimersByTime(20_000);
  const good = async () => (await listBackups(folder)).filter((backup) => backup < name(0, 9));
  while ((await good()).length === 9)
    await dm.play({ type: "newDay" }).then(() => new Promise((go) => setTimeout(go, 100)));

  const [{ unchecked }] = await backend.sql(
    "select (pg_current_wal_insert_lsn() - redo_lsn)::float8 as unchecked from pg_control_checkpoint()",
  );
  expect(unchecked).toBeLessThan(17_000_000);
  const [latest] = await listBackups(folder);
  const { campaigns, damage } = await readNote(join(folder.backups, latest));
  expect([campaigns[0].name, damage]).toEqual(["The Fell", []]);
  // It holds commits that were made while it was being taken.
  expect(campaigns[0].version).toBeGreaterThan(0);

  expect(await backend.backups.take()).toBe(true);
  expect(await good()).toEqual([8, 7, 6, 5, 4, 3].map((hour) => name(0, hour)));
  await dm.get("GET /pulse");
  expect(await backend.backups.take()).toBe(false);
});

test("a folder of the first release is backed up before its upgrade, and no chore runs on its old tables", async () => {
  const folder = dataFolder(await mkdtemp(join(tmpdir(), "incarnum-test-")));
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  const old = await openEmbedded(folder);
  await migrate(
    old,
    (await readMigrations()).filter(({ version }) => version <= "20261225000100"),
  );
  await old.sql("insert into public.campaigns (id, format, whole) values (gen_random_uuid(), 1, true)");
  await old.sql(
    "insert into public.records select id, unnest('{table,links}'::text[]), '', '{}' from public.campaigns",
  );
  await old.close();

  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  // A large database takes minutes to back up.
  const announced = vi.spyOn(console, "error").mockImplementation(() => vi.advanceTimersByTime(60_000));
  onTestFinished(() => void vi.useRealTimers() || announced.mockRestore());
  const backend = await startBackend({ dataDir: folder.root });
  await backend.close();
  expect(announced).toHaveBeenCalledWith(expect.stringContaining("before upgrading"));
  expect([(await listBackups(folder)).length, backend.backups.warning()]).toEqual([1, null]);
});

test("damage is reported at the start and to the DM, and is never backed up", async () => {
  const folder = await freshFolder();
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  let backend = await startBackend({ dataDir: folder.root });
  const dm = await api.create({}, "The Fell");
  for (let count = 0; count < 40; count++) await dm.add({ name: `Soul ${count}` });
  const spoilLedger = await pageOf(backend, folder, "public.ledger", 1);
  const spoilCampaigns = await pageOf(backend, folder, "public.campaigns", 0);
  const [{ page }] = await backend.sql(`
    select (ctid::text::point)[0] as page from public.records group by 1 having bool_and(kind = 'characters') limit 1`);
  const spoilCharacters = await pageOf(backend, folder, "public.records", page);
  await backend.close();

  spoilCharacters(Buffer.alloc(8192));
  expect((await inspect(folder.database)).damage).toEqual([expect.stringContaining('"records" has been wiped')]);

  for (const [bytes, seen] of [
    [Buffer.alloc(512, 7), /"The Fell" is damaged: part of it cannot be read \(invalid page/],
    [Buffer.alloc(8192), /"The Fell" is damaged: its log has \d+ of 40 entries/],
  ]) {
    await backend.close();
    spoilLedger(bytes);
    backend = await startBackend({ dataDir: folder.root });
    await backend.backups.check();
    expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(seen));
  }
  onTestFinished(() => backend.close());
  const { backupWarning } = await dm.get("GET /pulse");
  expect(backupWarning).toMatch(/^Backups have stopped, because the database is damaged/);
  expect(backupWarning).not.toContain("The Fell");
  await expect(backend.backups.take()).rejects.toThrow("is damaged");
  expect(readdirSync(folder.root)).not.toContain("backups");

  await backend.close();
  spoilCampaigns(Buffer.alloc(8192));
  backend = await startBackend({ dataDir: folder.root });
  await backend.backups.check();
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining("missing from the list of campaigns"));
});
