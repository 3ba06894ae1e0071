import { messageOf } from "../problem";
import type { Superuser } from "./database";

const TABLES = `
  select indrelid::regclass::text as name, indexrelid::regclass::text as key from pg_index
  join pg_class t on t.oid = indrelid
  where indisprimary and t.relnamespace = 'public'::regnamespace and t.relpersistence = 'p'`;

/** Postgres takes a page of zeroes for an unused one. Only the index, which still points there, tells them apart. */
const WIPED_PAGES = `
  with used as materialized (
    select distinct (item.htid::text::point)[0]::bigint as page
    from generate_series(1, pg_relation_size($2::text) / 8192 - 1) leaf,
      lateral (select from bt_page_stats($2::text, leaf) where type = 'l') is_leaf,
      lateral bt_page_items($2::text, leaf) item
    where item.htid = item.ctid
  )
  select from used
  where case when page < pg_relation_size($1::text) / 8192 then (page_header(get_raw_page($1::text, page))).upper = 0 else true end`;

/** Reads every table through, for damage that the check of each campaign cannot see. Needs `pageinspect`. */
export async function damageToFiles(database: Superuser): Promise<string[]> {
  await database.script("begin; create extension pageinspect");
  try {
    for (const { name, key } of await database.sql<{ name: string; key: string }>(TABLES)) {
      await database.sql(`select sum(pg_column_size(to_jsonb(t))) from ${name} t`);
      const wiped = await database.sql(WIPED_PAGES, [name, key]);
      if (wiped.length > 0) return [`The database is damaged: part of its table "${name}" has been wiped.`];
    }
    return [];
  } catch (error) {
    return [`The database is damaged: ${messageOf(error)}.`];
  } finally {
    await database.script("rollback");
  }
}
