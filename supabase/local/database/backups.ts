import { createWriteStream } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { create } from "tar";
import { codeOf } from "../problem";
import { type Contents, contentsSchema, inspect } from "./contents";
import { errorFrom, type Superuser } from "./database";
import { DISK_FULL, publish } from "./disk";
import { type DataFolder, listBackups } from "./folder";
import { hasRoomForBackup } from "./room";
import { stamp } from "./stamps";

const KEEP_LATEST = 8;
const KEEP_DAYS = 14;

/** The database failed its check, so it was not backed up. */
export class Damaged extends Error {}

const notePath = (backup: string): string => `${backup}.json`;

/** What a backup held when it was last opened, so that a list need not open them all. Older backups have no note. */
export async function readNote(backup: string): Promise<Contents | undefined> {
  return readFile(notePath(backup), "utf8")
    .then((text) => contentsSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

/** A note can always be made again, so failing to write one stops nothing. */
export async function writeNote(backup: string, contents: Contents): Promise<void> {
  await writeFile(notePath(backup), JSON.stringify(contents), { mode: 0o600 }).catch(() => {});
}

export function isGood({ campaigns, damage }: Contents): boolean {
  return campaigns.length > 0 && damage.length === 0;
}

/** Days are counted only if they have a backup, so a long break between sessions expires nothing. */
export function expiredBackups(newestFirst: string[]): string[] {
  const lastOfEachDay = newestFirst.filter((name, index) => !newestFirst[index - 1]?.startsWith(name.slice(0, 10)));
  const kept = new Set([...newestFirst.slice(0, KEEP_LATEST), ...lastOfEachDay.slice(0, KEEP_DAYS)]);
  return newestFirst.filter((name) => !kept.has(name));
}

/** Keeps the backup only if the copy opens and every campaign in it is whole. */
export async function takeBackup(database: Superuser, folder: DataFolder): Promise<void> {
  if (!(await hasRoomForBackup(database, folder))) throw errorFrom(DISK_FULL);
  const draft = join(folder.scratch, "backup");
  const archive = `${draft}.tar.gz`;
  try {
    await copyWhileRunning(database, folder.database, draft);
    const backup = join(folder.backups, `${stamp(new Date())}.tar.gz`);
    // tar's own gzip would compress on the main thread.
    const files = create({ cwd: draft, portable: true, maxReadSize: 256 * 1024 }, ["."]);
    await pipeline(files, createGzip({ level: 1 }), createWriteStream(archive, { mode: 0o600 }));

    const contents = await inspect(draft);
    if (contents.damage.length > 0) throw new Damaged(contents.damage.join(" "));
    if (contents.campaigns.length === 0) return;
    await mkdir(folder.backups, { recursive: true });
    await publish(archive, backup, "file");
    await writeNote(backup, contents);
    await removeExpired(folder);
  } finally {
    await rm(folder.scratch, { recursive: true, force: true });
  }
}

/** A backup known to be empty or damaged takes no good one's place. */
async function removeExpired(folder: DataFolder): Promise<void> {
  const counted: string[] = [];
  for (const name of await listBackups(folder)) {
    const note = await readNote(join(folder.backups, name));
    if (!note || isGood(note)) counted.push(name);
  }
  for (const name of expiredBackups(counted)) {
    const backup = join(folder.backups, name);
    for (const path of [backup, notePath(backup)]) await rm(path, { force: true });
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
