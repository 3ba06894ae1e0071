import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { api } from "../../../test/support/app";
import { freshDataDir, startBackend } from "../../../test/support/backend";
import { migrate, readMigrations } from "../migrate";
import { pageOf } from "../testing/harm";
import { notePath, readCatalogue, readNote, writeNote } from "./catalogue";
import { describeDamage, inspect } from "./contents";
import { openEmbedded } from "./embedded";
import { dataFolder, listBackups } from "./folder";
import { stamp } from "./stamps";

const name = (week, hour) => `${stamp(new Date(Date.UTC(2020, 0, 1 + 7 * week, hour)))}.tar.gz`;

async function freshFolder() {
  const folder = dataFolder(await freshDataDir());
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  return folder;
}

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

test("a folder of the first release is backed up before its upgrade however damaged it is, and no chore runs on its old tables", async () => {
  const folder = dataFolder(await mkdtemp(join(tmpdir(), "incarnum-test-")));
  onTestFinished(() => rmSync(folder.root, { recursive: true }));
  const old = await openEmbedded(folder);
  await migrate(
    old,
    (await readMigrations()).filter(({ version }) => version <= "20261225000100"),
  );
  // Its one campaign has lost its whole log.
  await old.sql("insert into public.campaigns (id, format, version, whole) values (gen_random_uuid(), 1, 3, true)");
  await old.sql(
    "insert into public.records select id, unnest('{table,links}'::text[]), '', '{}' from public.campaigns",
  );
  await old.close();

  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  // A large database takes minutes to back up.
  const announced = vi.spyOn(console, "error").mockImplementation(() => vi.advanceTimersByTime(60_000));
  onTestFinished(() => void vi.useRealTimers() || announced.mockRestore());
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const backend = await startBackend({ dataDir: folder.root });
  await backend.close();
  expect(announced).toHaveBeenCalledWith(expect.stringContaining("before upgrading"));
  const note = { beforeUpgrade: true, campaigns: [{ damage: "its log has 0 of 3 entries" }] };
  expect([await readCatalogue(folder), backend.backups.health()]).toMatchObject([[{ note }], { failure: null }]);
});

test("a backup that is dated in the future is not taken for the latest, and an idle server leaves it at that", async () => {
  const folder = await freshFolder();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const backend = await startBackend({ dataDir: folder.root });
  onTestFinished(backend.close);
  const dm = await api.create({}, "The Fell");
  await backend.backups.take();
  const [{ path }] = await readCatalogue(folder);
  const misdated = join(folder.backups, "2099-01-01T00-00-00Z.tar.gz");
  renameSync(path, misdated);
  renameSync(notePath(path), notePath(misdated));

  for (let day = 0; day < 5; day++) await dm.play({ type: "newDay" });
  // Forty minutes, of which one round has something to keep.
  vi.advanceTimersByTime(120 * 20_000);
  expect(await backend.backups.take()).toBe(false);
  expect((await readCatalogue(folder)).map(({ note }) => note.campaigns[0].version)).toEqual([5, 0]);
});

test("a damaged campaign is reported to its own DM, and the others are still backed up", async () => {
  const folder = await freshFolder();
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  let backend = await startBackend({ dataDir: folder.root });
  const dm = await api.create({}, "The Fell");
  for (let count = 0; count < 40; count++) await dm.add({ name: `Soul ${count}` });
  const spoilLedger = await pageOf(backend, folder, "public.ledger", 1);
  const spoilCampaigns = await pageOf(backend, folder, "public.campaigns", 0);
  const [{ page }] = await backend.sql(`
    select (ctid::text::point)[0] as page from public.records group by 1 having bool_and(kind = 'characters') limit 1`);
  const spoilCharacters = await pageOf(backend, folder, "public.records", page);
  const neighbour = await api.create({}, "The Moor");
  await backend.close();

  spoilCharacters(Buffer.alloc(8192));
  expect(describeDamage(await inspect(folder.database))).toEqual([
    '"The Fell" is damaged: part of the table "records" has been wiped.',
  ]);

  spoilLedger(Buffer.alloc(512, 7));
  backend = await startBackend({ dataDir: folder.root });
  onTestFinished(() => backend.close());
  await backend.backups.check();
  expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(/"The Fell" is damaged: part of it cannot be read/));
  expect((await dm.get("GET /pulse")).backupWarning).toMatch(/^This campaign is damaged. Bring back an earlier copy/);

  // So much log that the round vacuums first, and meets the damaged page.
  await neighbour.play({ type: "newDay" });
  await backend.sql("select pg_logical_emit_message(true, '', repeat('x', 17000000))");
  vi.advanceTimersByTime(20_000);
  expect(await backend.backups.take()).toBe(false);
  const campaigns = [
    { name: "The Fell", damage: expect.any(String) },
    { name: "The Moor", version: 1 },
  ];
  expect(await readCatalogue(folder)).toMatchObject([{ note: { campaigns, damage: [] } }]);
  expect(await neighbour.get("GET /pulse")).not.toHaveProperty("backupWarning");

  // Its DM can be rid of it, and what cannot be erased trips no later sweep.
  await backend.sql("update public.campaigns set created_at = '2020-01-01', touched_at = '2020-01-01'");
  expect((await dm.ask("DELETE ")).status).toBeLessThan(300);
  await api.create({}, "The Fell again");
  vi.advanceTimersByTime(20_000);
  expect(await backend.backups.take()).toBe(true);
  expect(backend.backups.health()).toMatchObject({
    campaigns: [{ name: "The Moor" }, { name: "The Fell again" }],
    damage: [],
    failure: null,
  });

  await backend.close();
  spoilCampaigns(Buffer.alloc(8192));
  backend = await startBackend({ dataDir: folder.root });
  await backend.backups.check();
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining("missing from the list of campaigns"));
});
