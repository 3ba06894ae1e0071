import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { restore } from "../../../cli/commands/restore";
import { freshDataDir } from "../../../test/support/backend";
import { openBackend } from "../backend";
import { AUDIT, clientFor, commit, openCampaign } from "../testing/calls";
import { expiredBackups, listBackups, stamp } from "./backups";
import { dataFolder } from "./folder";

test("the latest 8 backups are kept, and the last of each of 14 days of play", () => {
  const name = (week, hour) => `${stamp(new Date(Date.UTC(2026, 0, 1 + 7 * week, hour)))}.tar.gz`;
  const all = Array.from({ length: 200 }, (_, index) => name(Math.floor(index / 10), index % 10)).reverse();
  const expired = expiredBackups(all);
  expect(all.filter((backup) => !expired.includes(backup))).toEqual([
    ...[9, 8, 7, 6, 5, 4, 3, 2].map((hour) => name(19, hour)),
    ...Array.from({ length: 13 }, (_, index) => name(18 - index, 9)),
  ]);
});

test("a backup happens by itself during play, and restores a ruined folder", async () => {
  const dataDir = await freshDataDir();
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const folder = dataFolder(dataDir);
  const settings = { port: 0, source: { kind: "embedded", dataDir } } as const;
  const log = vi.spyOn(console, "log").mockImplementation(() => {});

  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const backend = await openBackend(settings.source);
  const server = clientFor("http://127.0.0.1", backend.secretKey, backend.fetch);
  const id = await openCampaign(server);
  let version = 0;
  const play = async () => expect((await commit(server, id, ++version)).data).toBe("committed");
  while (version < 20) await play();
  await backend.database.sql("select pg_logical_emit_message(true, '', repeat('x', 17000000))");

  vi.advanceTimersByTime(20_000);
  while ((await listBackups(folder)).length === 0) await play();
  const [{ unchecked }] = await backend.database.sql(
    "select (pg_current_wal_insert_lsn() - redo_lsn)::float8 as unchecked from pg_control_checkpoint()",
  );
  expect(unchecked).toBeLessThan(17_000_000);
  await expect(restore(settings, "latest")).rejects.toThrow("in use");
  await backend.close();
  vi.useRealTimers();

  const [backup] = await listBackups(folder);
  await restore(settings, undefined);
  expect(log).toHaveBeenLastCalledWith(expect.stringContaining(backup));
  await expect(restore(settings, "yesterday")).rejects.toThrow("no backup called yesterday");

  const control = join(folder.database, "global", "pg_control");
  writeFileSync(control, "ruined");
  await expect(openBackend(settings.source)).rejects.toThrow("incarnum restore");

  const bytes = readFileSync(join(folder.backups, backup));
  const damaged = join(dataDir, "damaged.tar.gz");
  const wrongChecksum = bytes.map((byte, index) => (index === bytes.length - 6 ? ~byte : byte));
  for (const content of [bytes.subarray(0, 200_000), wrongChecksum, "not an archive"]) {
    writeFileSync(damaged, content);
    await expect(restore(settings, damaged)).rejects.toThrow("not a usable backup");
  }
  expect(readFileSync(control, "utf8")).toBe("ruined");

  await restore(settings, "latest");
  const aside = readdirSync(dataDir).find((name) => name.startsWith("replaced-"));
  expect(existsSync(join(dataDir, aside, "PG_VERSION"))).toBe(true);
  const restored = await openBackend(settings.source);
  onTestFinished(restored.close);
  const [campaign] = await restored.database.sql(AUDIT);
  expect(campaign).toMatchObject({ id, whole: true });
  // Above 20, so it holds commits that were made while it was being taken.
  expect(campaign.version).toBeGreaterThan(20);
});
