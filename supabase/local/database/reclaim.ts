import { codeOf } from "../problem";
import type { Superuser } from "./database";
import { freeBytes, RESERVE_BYTES } from "./disk";
import type { DataFolder } from "./folder";
import { ledgerBytes } from "./room";

const CORRUPTION_CLASS = "XX";

const OUR_TABLES = `
  select oid::regclass::text as name from pg_class
  where relkind = 'r' and relnamespace not in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)`;

const ABANDONED =
  "select id from public.campaigns where not whole and not unerasable and touched_at < now() - $1::interval";

const DELETE_SOME = `
  delete from public.ledger where (campaign_id, version) in (
    select campaign_id, version from (
      select campaign_id, version, sum(pg_column_size(entry)) over (rows between unbounded preceding and 1 preceding) as before
      from public.ledger where campaign_id in (${ABANDONED})
    ) entries where coalesce(before, 0) < 8000000
  ) returning 1`;

/** Drops the imports that have been idle this long, a little at a time, since one large delete could need more log than the disk has. */
export async function dropImports(database: Superuser, idle: string): Promise<boolean> {
  while ((await database.sql(DELETE_SOME, [idle])).length > 0) await tidy(database);
  return (await database.sql(`delete from public.campaigns where id in (${ABANDONED}) returning 1`, [idle])).length > 0;
}

/** Deleted rows keep their place in a table's file. Rewriting the ledger gives it back, if the new copy will fit. */
export async function shrinkLedger(database: Superuser, folder: DataFolder): Promise<void> {
  await tidy(database);
  if (freeBytes(folder.root) < RESERVE_BYTES + 3 * (await ledgerBytes(database, null))) return;
  await database.sql("vacuum full public.ledger");
  await database.sql("checkpoint");
}

/** Makes deleted rows' room usable again, and lets the log be reused. */
export async function tidy(database: Superuser): Promise<void> {
  for (const { name } of await database.sql<{ name: string }>(OUR_TABLES)) {
    await database.sql(`vacuum ${name}`).catch((error: unknown) => {
      // A damaged page stops its own table's vacuum, and must stop nothing else. The next backup reports it.
      if (!codeOf(error)?.startsWith(CORRUPTION_CLASS)) throw error;
    });
  }
  await database.sql("checkpoint");
}
