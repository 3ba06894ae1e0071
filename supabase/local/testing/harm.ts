import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { Superuser } from "../database/database";
import type { DataFolder } from "../database/folder";

/** Finds one page of a table, and gives a way to overwrite the start of it once the database is closed. */
export async function pageOf(
  { sql }: Pick<Superuser, "sql">,
  folder: DataFolder,
  table: string,
  page: number,
): Promise<(bytes: Buffer) => void> {
  const [file] = await sql<{ path: string }>("select pg_relation_filepath($1) as path", [table]);
  return (bytes) => {
    const descriptor = openSync(join(folder.database, file?.path ?? ""), "r+");
    writeSync(descriptor, bytes, 0, bytes.length, page * 8192);
    closeSync(descriptor);
  };
}
