import { createWriteStream, existsSync } from "node:fs";
import { copyFile, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { create } from "tar";
import { codeOf } from "../problem";
import { type Database, errorFrom } from "./database";
import { DISK_FULL, freeBytes, publish, RESERVE_BYTES } from "./disk";
import type { DataFolder } from "./folder";

const KEEP_LATEST = 8;
const KEEP_DAYS = 14;
const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z\.tar\.gz$/;

/** A time as a file name. Windows allows no colons. */
export function stamp(time: Date): string {
  return `${time.toISOString().slice(0, 19).replaceAll(":", "-")}Z`;
}

export function takenAt(name: string): Date {
  return new Date(name.replace(NAME, "$1T$2:$3:$4Z"));
}

/** Newest first. */
export async function listBackups(folder: DataFolder): Promise<string[]> {
  const names = existsSync(folder.backups) ? await readdir(folder.backups) : [];
  return names
    .filter((name) => NAME.test(name))
    .sort()
    .reverse();
}

/** Days are counted only if they have a backup, so a long break between sessions expires nothing. */
export function expiredBackups(newestFirst: string[]): string[] {
  const lastOfEachDay = newestFirst.filter((name, index) => !newestFirst[index - 1]?.startsWith(name.slice(0, 10)));
  const kept = new Set([...newestFirst.slice(0, KEEP_LATEST), ...lastOfEachDay.slice(0, KEEP_DAYS)]);
  return newestFirst.filter((name) => !kept.has(name));
}

/**
 * Copies the files while play goes on, and then the log, whose replay mends any page that was caught mid-write.
 * That holds only if no other checkpoint or vacuum runs meanwhile, which the caller must see to.
 */
export async function takeBackup(database: Pick<Database, "sql">, folder: DataFolder): Promise<string> {
  const [{ bytes } = { bytes: 0 }] = await database.sql<{ bytes: number }>(
    "select sum(pg_database_size(oid))::float8 as bytes from pg_database",
  );
  if (freeBytes(folder.root) < 2 * (bytes + RESERVE_BYTES)) throw errorFrom(DISK_FULL);

  const draft = join(folder.scratch, "backup");
  const archive = `${draft}.tar.gz`;
  try {
    await database.sql("checkpoint");
    await copyTree(folder.database, draft, (name) => name !== "pg_wal");
    const [log] = await database.sql<{ last: string }>("select pg_walfile_name(pg_current_wal_insert_lsn()) as last");
    // Segments with later names are spares, full of old records.
    await copyTree(join(folder.database, "pg_wal"), join(draft, "pg_wal"), (name) => !log || name <= log.last);
    await mkdir(join(draft, "pg_wal", "archive_status"), { recursive: true });

    const name = `${stamp(new Date())}.tar.gz`;
    // tar's own gzip would compress on the main thread.
    const files = create({ cwd: draft, portable: true, maxReadSize: 256 * 1024 }, ["."]);
    await pipeline(files, createGzip({ level: 1 }), createWriteStream(archive, { mode: 0o600 }));
    await mkdir(folder.backups, { recursive: true });
    await publish(archive, join(folder.backups, name), "file");
    for (const expired of expiredBackups(await listBackups(folder))) await rm(join(folder.backups, expired));
    return name;
  } finally {
    await rm(folder.scratch, { recursive: true, force: true });
  }
}

async function copyTree(from: string, to: string, wanted: (name: string) => boolean = () => true): Promise<void> {
  await mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (!wanted(entry.name)) continue;
    const copy = entry.isDirectory() ? copyTree : copyFile;
    await copy(join(from, entry.name), join(to, entry.name)).catch((error: unknown) => {
      // Postgres removes its temporary files as it goes.
      if (codeOf(error) !== "ENOENT") throw error;
    });
  }
}
