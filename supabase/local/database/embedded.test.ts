import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freshDataDir } from "../../../test/support/backend";
import { migrate, readMigrations } from "../migrate";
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
