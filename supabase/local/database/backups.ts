import { createWriteStream, existsSync } from "node:fs";
import { copyFile, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { create } from "tar";
import { codeOf } from "../problem";
import { type Label, notePath, readCatalogue, writeLabel, writeNote } from "./catalogue";
import { type Contents, describeDamage, inspect, wholeCampaigns } from "./contents";
import { errorFrom, type Superuser } from "./database";
import { DISK_FULL, publish } from "./disk";
import { expiredBackups } from "./expiry";
import type { DataFolder } from "./folder";
import { hasRoomForBackup } from "./room";
import { stamp } from "./stamps";

/**
 * Copies the database, reads the copy through, and gives what it holds. The copy is kept if a campaign in it is whole.
 * Before an upgrade it is kept however damaged it is, since nothing else could give that state back.
 */
export async function takeBackup(database: Superuser, folder: DataFolder, beforeUpgrade?: true): Promise<Contents> {
  if (!(await hasRoomForBackup(database, folder))) throw errorFrom(DISK_FULL);
  const draft = join(folder.scratch, "backup");
  const archive = `${draft}.tar.gz`;
  try {
    const [latest] = await readCatalogue(folder);
    const label: Label = { number: (latest?.note?.number ?? 0) + 1, beforeUpgrade };
    await copyWhileRunning(database, folder.database, draft);
    const backup = unusedPath(folder, new Date());
    await writeLabel(draft, label);
    // tar's own gzip would compress on the main thread.
    const files = create({ cwd: draft, portable: true, maxReadSize: 256 * 1024 }, ["."]);
    await pipeline(files, createGzip({ level: 1 }), createWriteStream(archive, { mode: 0o600 }));

    const contents = await inspect(draft);
    if (wholeCampaigns(contents).length > 0 || (beforeUpgrade && describeDamage(contents).length > 0)) {
      await mkdir(folder.backups, { recursive: true });
      // The note comes first: without it, a backup would count as older than the others.
      await writeNote(backup, { ...contents, ...label });
      await publish(archive, backup, "file");
      await removeExpired(folder);
    }
    return contents;
  } finally {
    await rm(folder.scratch, { recursive: true, force: true });
  }
}

/** A clock that was set back can come to the same second twice. */
export function unusedPath(folder: DataFolder, time: Date): string {
  const path = join(folder.backups, `${stamp(time)}.tar.gz`);
  return existsSync(path) ? unusedPath(folder, new Date(time.getTime() + 1000)) : path;
}

async function removeExpired(folder: DataFolder): Promise<void> {
  for (const { path } of expiredBackups(await readCatalogue(folder))) {
    for (const file of [path, notePath(path)]) await rm(file, { force: true });
  }
}

/**
 * Copies the files while play goes on, and then the log, whose replay mends any page that was caught mid-write.
 * That holds only if no other checkpoint or vacuum runs meanwhile, which the caller must see to.
 */
async function copyWhileRunning(database: Superuser, from: string, to: string): Promise<void> {
  await database.sql("checkpoint");
  await copyTree(from, to, (name) => name !== "pg_wal");
  const [log] = await database.sql<{ last: string }>("select pg_walfile_name(pg_current_wal_insert_lsn()) as last");
  // Segments with later names are spares, full of old records.
  await copyTree(join(from, "pg_wal"), join(to, "pg_wal"), (name) => !log || name <= log.last);
  await mkdir(join(to, "pg_wal", "archive_status"), { recursive: true });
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
