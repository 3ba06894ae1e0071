import { randomBytes } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { errorFrom, type Statement, type Superuser } from "./database";
import { DISK_FULL, freeBytes, RESERVE_BYTES } from "./disk";
import { BACKUPS_KEPT } from "./expiry";
import type { DataFolder } from "./folder";

const MEGABYTE = 1024 * 1024;
/** Room for one more segment of the log. */
const FLOOR_BYTES = 17 * MEGABYTE;
const REMEASURE_BYTES = 8 * MEGABYTE;
const SPARE_MEGABYTES = 24;

/** What uploads add to one backup. A picture does not compress, and a log's text goes to about an eighth. */
const ARCHIVED_BYTES = `
  select ((select coalesce(sum(octet_length(bytes)), 0) from public.portraits)
    + (pg_total_relation_size('public.ledger') + pg_total_relation_size('public.import_parts')) / 8)::float8 as bytes`;

/** What a call does to the disk. A trifle is a counter or a broadcast. Any write not listed is play. */
export type Use = "read" | "trifle" | "delete" | "upload" | "play";

const USES: Record<string, Use> = {
  spend: "trifle",
  mark_present: "trifle",
  send_echo: "trifle",
  send_gamble: "trifle",
  delete_campaign: "delete",
  cancel_import: "delete",
  erase_entries: "delete",
  import_part: "upload",
  stage_records: "upload",
  keep_portrait: "upload",
};

export function useOf({ name, writes }: Statement): Use {
  return writes ? (USES[name] ?? "play") : "read";
}

/**
 * As a disk fills, portraits and imports are refused first, then backups, and then play. Reads, trifles and deletes go
 * on. Throws if this call must wait for room.
 */
export async function needRoom(database: Superuser, folder: DataFolder, use: Use, argument: string): Promise<void> {
  if (!(await hasRoom(database, folder, use, argument))) throw errorFrom(DISK_FULL);
}

async function hasRoom(database: Superuser, folder: DataFolder, use: Use, argument: string): Promise<boolean> {
  switch (use) {
    case "read":
      makeRoom(folder);
      return true;
    case "trifle":
      return makeRoom(folder);
    case "delete":
      return makeRoom(folder) && hasRoomToDelete(database, folder, JSON.parse(argument).p_campaign);
    case "play":
      return freeBytes(folder.root) >= RESERVE_BYTES;
    case "upload":
      return hasRoomForUploads(database, folder);
  }
}

/** Adding up one campaign's entries holds up every table, so it is done only when the disk is that tight. */
async function hasRoomToDelete(database: Superuser, folder: DataFolder, campaign: string): Promise<boolean> {
  const [all] = await database.sql<{ bytes: number }>("select pg_table_size('public.ledger')::float8 as bytes");
  if (freeBytes(folder.root) >= FLOOR_BYTES + (all?.bytes ?? 0)) return true;
  return makeRoom(folder, FLOOR_BYTES + (await ledgerBytes(database, campaign)));
}

/** Says whether this much is free, after giving up the spare room if it must. Even a read may write to the log. */
export function makeRoom(folder: DataFolder, bytes: number = FLOOR_BYTES): boolean {
  if (freeBytes(folder.root) >= bytes) return true;
  rmSync(folder.spare, { force: true });
  return freeBytes(folder.root) >= bytes;
}

/** Another program can fill the disk to its last byte, so some is set aside while there is plenty. */
export async function keepSpareRoom(folder: DataFolder): Promise<void> {
  if (existsSync(folder.spare) || freeBytes(folder.root) < RESERVE_BYTES + 2 * SPARE_MEGABYTES * MEGABYTE) return;
  // Random, or a file system that compresses would set nothing aside.
  await writeFile(folder.spare, Array(SPARE_MEGABYTES).fill(randomBytes(MEGABYTE)));
}

/** One campaign's, or with null all of them. Deleting or rewriting entries writes about as much to the log. */
export async function ledgerBytes(database: Superuser, campaign: string | null): Promise<number> {
  const [size] = await database.sql<{ bytes: number }>(
    "select coalesce(sum(pg_column_size(entry)), 0)::float8 as bytes from public.ledger where $1::uuid is null or campaign_id = $1",
    [campaign],
  );
  return size?.bytes ?? 0;
}

const measured = new WeakMap<DataFolder, { needed: number; free: number }>();

/**
 * Whether there is room for a copy and its archive, each with its log, beside the reserve for play. Measuring the
 * database holds up every table, so it is done again only once the free space has moved.
 */
export async function hasRoomForBackup(database: Superuser, folder: DataFolder, besides = 0): Promise<boolean> {
  const free = freeBytes(folder.root);
  let last = measured.get(folder);
  if (!last || Math.abs(free - last.free) > REMEASURE_BYTES) {
    const [size] = await database.sql<{ bytes: number }>(
      "select sum(pg_database_size(oid))::float8 as bytes from pg_database",
    );
    last = { needed: 2 * ((size?.bytes ?? 0) + RESERVE_BYTES), free };
    measured.set(folder, last);
  }
  return free >= last.needed + besides;
}

/** An upload ends up in every backup that is kept, so there must be room for it in all of them, and for the log to grow. */
export async function hasRoomForUploads(database: Superuser, folder: DataFolder): Promise<boolean> {
  const [archived] = await database.sql<{ bytes: number }>(ARCHIVED_BYTES);
  return hasRoomForBackup(database, folder, 2 * FLOOR_BYTES + BACKUPS_KEPT * (archived?.bytes ?? 0));
}
