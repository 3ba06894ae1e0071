import { messageOf } from "../problem";
import type { Contents } from "./contents";
import type { Superuser } from "./database";

const TABLES = `
  select indrelid::regclass::text as name, indexrelid::regclass::text as key from pg_index
  join pg_class t on t.oid = indrelid
  where indisprimary and t.relnamespace = 'public'::regnamespace and t.relpersistence = 'p'`;

/**
 * Postgres takes a page of zeroes for an unused one. Only the index, which still points there, tells them apart.
 * Gives the first 16 bytes of each lost row's key, which in most tables are its campaign's id.
 */
const WIPED_ROWS = `
  with used as materialized (
    select (item.htid::text::point)[0]::bigint as page, array_agg(distinct replace(left(item.data, 47), ' ', '')) as keys
    from generate_series(1, pg_relation_size($2::text) / 8192 - 1) leaf,
      lateral (select from bt_page_stats($2::text, leaf) where type = 'l') is_leaf,
      lateral bt_page_items($2::text, leaf) item
    where item.htid = item.ctid group by 1
  )
  select distinct unnest(keys) as owner from used
  where case when page < pg_relation_size($1::text) / 8192 then (page_header(get_raw_page($1::text, page))).upper = 0 else true end`;

async function wipedRows(database: Superuser, table: string, key: string): Promise<string[]> {
  await database.script("begin; create extension pageinspect");
  try {
    await database.sql(`select sum(pg_column_size(to_jsonb(t))) from ${table} t`);
    return (await database.sql<{ owner: string }>(WIPED_ROWS, [table, key])).map(({ owner }) => owner);
  } finally {
    await database.script("rollback");
  }
}

/** Reads every table through, and adds the damage that the check of each campaign cannot see. Needs `pageinspect`. */
export async function checkPages(database: Superuser, checked: Contents): Promise<Contents> {
  const { campaigns, damage } = structuredClone(checked);
  // A damaged campaign cannot be wholly erased, and its damage is then nobody's worry.
  const remains = await database.sql<{ key: string }>(
    "select replace(id::text, '-', '') as key from public.campaigns where unerasable",
  );
  const hasUnreadableCampaign =
    remains.length > 0 || campaigns.some(({ damage }) => damage?.includes("cannot be read"));
  for (const { name, key } of await database.sql<{ name: string; key: string }>(TABLES)) {
    const owners = await wipedRows(database, name, key).catch((error: unknown): string[] => {
      if (!hasUnreadableCampaign) damage.push(`The database is damaged: ${messageOf(error)}.`);
      return [];
    });
    const harmed = campaigns.filter(({ id }) => owners.includes(id.replaceAll("-", "")));
    const fault = `part of the table "${name}" has been wiped`;
    for (const campaign of harmed) campaign.damage ??= fault;
    const matters = owners.some((owner) => !remains.some(({ key }) => key === owner));
    if (matters && harmed.length === 0) damage.push(`The database is damaged: ${fault}.`);
  }
  return { campaigns, damage };
}
