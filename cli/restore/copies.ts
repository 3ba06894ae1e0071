import { existsSync, statSync } from "node:fs";
import { cp, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { extract } from "tar";
import { readNote, writeNote } from "../../supabase/local/database/backups";
import { type Contents, inspect } from "../../supabase/local/database/contents";
import { DISK_FULL, saysDiskIsFull } from "../../supabase/local/database/disk";
import { checkFormat, type DataFolder, listBackups, listReplaced } from "../../supabase/local/database/folder";
import { stampedAt } from "../../supabase/local/database/stamps";
import { messageOf, Problem } from "../../supabase/local/problem";

/** An earlier state of the database: a backup's archive, or the folder that a restore set aside. */
export interface Copy {
  path: string;
  name: string;
  isFolder: boolean;
  takenAt: Date;
}

function copyAt(path: string): Copy {
  const [name, file] = [basename(path), statSync(path)];
  return { path, name, isFolder: file.isDirectory(), takenAt: stampedAt(name) ?? file.mtime };
}

/** Each kind newest first. */
export async function listCopies(folder: DataFolder): Promise<{ backups: Copy[]; replaced: Copy[] }> {
  return {
    backups: (await listBackups(folder)).map((name) => copyAt(join(folder.backups, name))),
    replaced: (await listReplaced(folder)).map((name) => copyAt(join(folder.root, name))),
  };
}

/** By a name from the list, or by its path. */
export async function findCopy(folder: DataFolder, wanted: string): Promise<Copy | undefined> {
  const { backups, replaced } = await listCopies(folder);
  const listed = [...backups, ...replaced].find(({ name }) => name === wanted);
  return listed ?? (existsSync(wanted) ? copyAt(resolve(wanted)) : undefined);
}

async function layOut(copy: Copy, draft: string): Promise<void> {
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true, mode: 0o700 });
  if (copy.isFolder) {
    await checkFormat(copy.path);
    await cp(copy.path, draft, { recursive: true });
  } else {
    // The asynchronous form goes on writing files after it has failed.
    extract({ sync: true, file: copy.path, cwd: draft, strict: true, preserveOwner: false });
  }
}

/** Makes a copy into a database of this release in `draft`, and reads all of it. */
export async function unpack(copy: Copy, draft: string): Promise<Contents> {
  return layOut(copy, draft)
    .then(() => inspect(draft))
    .catch((error: unknown) => {
      if (saysDiskIsFull(messageOf(error))) throw new Problem(DISK_FULL.message);
      return { campaigns: [], damage: [`It cannot be opened: ${messageOf(error)}`] };
    });
}

/** From its note, or else by opening it once. The server may be running, so nothing is unpacked in its folder. */
export async function contentsOf(copy: Copy): Promise<Contents> {
  const noted = await readNote(copy.path);
  if (noted) return noted;
  console.error(`Opening ${copy.name} to see what it holds…`);
  const draft = await mkdtemp(join(tmpdir(), "incarnum-"));
  const contents = await unpack(copy, draft).finally(() => rm(draft, { recursive: true, force: true }));
  await writeNote(copy.path, contents);
  return contents;
}
