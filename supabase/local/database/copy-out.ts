import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Superuser } from "./database";

const HEAD = `
  select json_build_object('format', format, 'version', version, 'records', (
    select json_agg(json_build_object('kind', kind, 'id', id, 'data', data) order by kind, id)
    from public.records where campaign_id = $1))::text as line
  from public.campaigns where id = $1`;

const NEXT_PORTRAIT = `
  select hash as last, json_build_object('portraits', json_build_array(
    json_build_object('data', replace(encode(bytes, 'base64'), chr(10), ''))))::text as line
  from public.portraits where campaign_id = $1 and hash > $2 order by hash limit 1`;

const NEXT_ENTRIES = `
  select max(version) as last, '{"ledger":[' || string_agg(entry::text, ',' order by version) || ']}' as line
  from (select version, entry from public.ledger where campaign_id = $1 and version > $2 order by version limit 100) page
  having count(*) > 0`;

async function* lines(database: Superuser, campaignId: string): AsyncGenerator<string> {
  for (const { line } of await database.sql<{ line: string }>(HEAD, [campaignId]))
    yield `${line.replaceAll("\n", "")}\n`;
  for (const [next, start] of [
    [NEXT_PORTRAIT, ""],
    [NEXT_ENTRIES, 0],
  ] as const) {
    for (let after: string | number = start; ; ) {
      const [page]: { last: string | number; line: string }[] = await database.sql(next, [campaignId, after]);
      if (!page) break;
      yield `${page.line}\n`;
      after = page.last;
    }
  }
}

/**
 * Writes one campaign as lines of JSON: first `{format, version, records}`, and then any number of `{portraits}` and
 * `{ledger}`, each shaped as a part of an import.
 */
export function copyOut(database: Superuser, campaignId: string, file: string): Promise<void> {
  return pipeline(lines(database, campaignId), createWriteStream(file, { mode: 0o600 }));
}
