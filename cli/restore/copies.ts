import { existsSync, statSync } from "node:fs";
import { cp, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { readCatalogue, readLabel, readNote, writeNote } from "../../supabase/local/database/catalogue";
import { type Contents, type Inspection, inspect } from "../../supabase/local/database/contents";
import { DISK_FULL, saysDiskIsFull } from "../../supabase/local/database/disk";
import { checkFormat, type DataFolder, listReplaced } from "../../supabase/local/database/folder";
import { stampedAt } from "../../supabase/local/database/stamps";
import { messageOf, Problem } from "../../supabase/local/problem";

/** An earlier state of the database: a backup's archive, or the folder that a restore set aside. */
export interface Copy {
  path: string;
  name: string;
  isFolder: boolean;
  takenAt: Date;
}

export function copyAt(path: string): Copy {
  const [name, file] = [basename(path), statSync(path)];
  return { path, name, isFolder: file.isDirectory(), takenAt: stampedAt(name) ?? file.mtime };
}

/** Each kind last taken first. */
async function listCopies(folder: DataFolder): Promise<{ backups: Copy[]; replaced: Copy[] }> {
  return {
    backups: (await readCatalogue(folder)).map(({ path }) => copyAt(path)),
    replaced: (await listReplaced(folder)).map((name) => copyAt(join(folder.root, name))),
  };
}

/** By a name from the list, or by its path. */
export async function findCopy(folder: DataFolder, wanted: string): Promise<Copy | undefined> {
  const { backups, replaced } = await listCopies(folder);
  const listed = [...backups, ...replaced].find(({ name }) => name === wanted);
  return listed ?? (existsSync(wanted) ? copyAt(resolve(wanted)) : undefined);
}

/** Makes a copy into a database of this release in `draft`, and reads all of it. */
export async function unpack(copy: Copy, draft: string, copyOut?: Inspection["copyOut"]): Promise<Contents> {
  try {
    await rm(draft, { recursive: true, force: true });
    await mkdir(draft, { recursive: true, mode: 0o700 });
    if (!copy.isFolder) return await inspect(draft, { archive: copy.path, copyOut });
    await checkFormat(copy.path);
    await cp(copy.path, draft, { recursive: true });
    return await inspect(draft, { copyOut });
  } catch (error) {
    if (saysDiskIsFull(messageOf(error))) throw new Problem(DISK_FULL.message);
    return { campaigns: [], damage: [`It cannot be opened: ${messageOf(error)}`] };
  }
}

/** The server may be running, so nothing is unpacked in its folder. */
export async function withTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "incarnum-"));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** From its note, or else by opening it once. */
export async function contentsOf(copy: Copy): Promise<Contents> {
  const noted = await readNote(copy.path);
  if (noted) return noted;
  console.error(`Opening ${copy.name} to see what it holds…`);
  return withTemporaryFolder(async (draft) => {
    const contents = await unpack(copy, draft);
    await writeNote(copy.path, { ...contents, ...(!copy.isFolder && (await readLabel(draft))) });
    return contents;
  });
}

/** The order of backups is in their notes, so this first makes any note that is missing. */
export async function listOpenedCopies(folder: DataFolder): ReturnType<typeof listCopies> {
  for (const copy of (await listCopies(folder)).backups) await contentsOf(copy);
  return listCopies(folder);
}
