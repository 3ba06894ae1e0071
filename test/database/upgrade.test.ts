import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { openEmbedded } from "@/supabase/local/database/embedded";
import { dataFolder } from "@/supabase/local/database/folder";
import { openPostgres } from "@/supabase/local/database/postgres";
import { dropImports } from "@/supabase/local/database/reclaim";
import { migrate, readMigrations } from "@/supabase/local/migrate";
import { STORAGES } from "../support/storages";

/** Migrated as far as `version`, and no further. */
async function databaseAt(makeStorage, version) {
  const { place, remove } = await makeStorage();
  const folder = place.dataDir && dataFolder(place.dataDir);
  if (folder) await rm(folder.database, { recursive: true });
  const database = await (folder ? openEmbedded(folder) : openPostgres(place.databaseUrl));
  onTestFinished(() => database.close().then(remove));
  await migrate(
    database,
    (await readMigrations()).filter((migration) => migration.version <= version),
  );
  return database;
}

describe.each(Object.entries(STORAGES))("on %s", (_, makeStorage) => {
  test("an upgrade from 0.2.0 keeps its entries, and sweeps still pass by what could not be erased", async () => {
    const database = await databaseAt(makeStorage, "20261231031000");
    const [live, damaged, abandoned] = [randomUUID(), randomUUID(), randomUUID()];
    await database.script(`
      insert into public.campaigns (id, format, whole, deleted, created_at, touched_at) values
        ('${live}', 3, true, false, now(), now()),
        ('${damaged}', 3, false, true, 'infinity', 'infinity'),
        ('${abandoned}', 3, false, false, now(), now());
      insert into public.ledger (campaign_id, version, entry) values ('${live}', 1, '{"type": "cast"}')`);
    await migrate(database, await readMigrations());

    expect(await database.sql("select entry from public.ledger")).toEqual([{ entry: { type: "cast" } }]);
    await database.sql("update public.campaigns set created_at = '2020-01-01', touched_at = '2020-01-01'");
    await database.sql("select public.begin_campaign($1, 3)", [live]);
    await dropImports(database, "1 day");
    expect(await database.sql("select id, unerasable from public.campaigns order by 2")).toEqual([
      { id: live, unerasable: false },
      { id: damaged, unerasable: true },
    ]);
  });
});
