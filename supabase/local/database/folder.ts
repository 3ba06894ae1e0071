import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import { lockFile, type Release } from "../file-lock";
import { COMMAND, INSTALLED, PACKAGE_ROOT } from "../package-root";
import { messageOf, Problem } from "../problem";
import { runChild } from "./child";
import { move, publish } from "./disk";
import { listStamped, stamp } from "./stamps";

/** The Postgres inside the pinned PGlite. Another major version cannot open its files. */
const POSTGRES_MAJOR = "19";

/** A killed server's lock lasts until the kernel has finished with it, which a quick restart can outrun. */
const LOCK_PATIENCE_MS = 1500;

export const USUAL_DATA_DIR: string = INSTALLED
  ? envPaths("incarnum", { suffix: "" }).data
  : join(PACKAGE_ROOT, ".incarnum");

export interface DataFolder {
  root: string;
  database: string;
  /** A restored database that is complete, and about to take the place of `database`. */
  incoming: string;
  backups: string;
  /** Half-made things. Emptied whenever the folder is claimed. */
  scratch: string;
  /** Takes up room, to be given back when the disk fills. */
  spare: string;
  lock: string;
  /** Locked by the download until it is ready. */
  starting: string;
  keys: string;
  address: string;
  passphrase: string;
}

export function dataFolder(root: string): DataFolder {
  return {
    root,
    database: join(root, "database"),
    incoming: join(root, "database.incoming"),
    spare: join(root, "spare-room"),
    backups: join(root, "backups"),
    scratch: join(root, "incarnum.tmp"),
    lock: join(root, "incarnum.lock"),
    starting: join(root, "starting.lock"),
    keys: join(root, "keys.json"),
    address: join(root, "address.txt"),
    passphrase: join(root, "passphrase.txt"),
  };
}

/** A command as it must be typed to act on this folder. */
export function commandFor({ root }: DataFolder, words: string): string {
  return `${COMMAND} ${words}${root === USUAL_DATA_DIR ? "" : ` --data "${root}"`}`;
}

/** The names of the archives in `backups`, latest date first. `readCatalogue` has the order in which they were taken. */
export function listBackups(folder: DataFolder): Promise<string[]> {
  return listStamped(folder.backups, "", ".tar.gz");
}

/** The names of the databases that restores have set aside, newest first. */
export function listReplaced(folder: DataFolder): Promise<string[]> {
  return listStamped(folder.root, "replaced-", "");
}

/** Two PGlites would open one folder without complaint, and one of them would lose its commits. */
export async function claimFolder(folder: DataFolder): Promise<Release> {
  let release: Release | null;
  try {
    await mkdir(folder.root, { recursive: true, mode: 0o700 });
    release = await lockFile(folder.lock, LOCK_PATIENCE_MS);
  } catch (error) {
    throw new Problem(`Cannot use ${folder.root} as the data folder: ${messageOf(error)}`);
  }
  if (!release) {
    throw new Problem(
      `The data folder ${folder.root} is in use by another Incarnum. Stop that one, or choose another with --data.`,
    );
  }
  // A killed first start can leave its child process still writing a draft. That draft is never used, and goes next time.
  await rm(folder.scratch, { recursive: true, force: true }).catch(() => {});
  // A restore was interrupted after its point of no return.
  if (existsSync(folder.incoming)) await finishSwap(folder);
  return release;
}

/**
 * Puts a finished database in place, and gives the name under which the old one is kept. The first rename decides:
 * cut short before it, nothing has changed, and after it, whoever next claims the folder finishes the job.
 */
export async function swapIn(draft: string, folder: DataFolder): Promise<string | undefined> {
  await publish(draft, folder.incoming, "folder");
  return finishSwap(folder);
}

async function finishSwap(folder: DataFolder): Promise<string | undefined> {
  const aside = existsSync(folder.database) ? `replaced-${stamp(new Date())}` : undefined;
  if (aside) await move(folder.database, join(folder.root, aside));
  await move(folder.incoming, folder.database);
  return aside;
}

/** The database is missing or will not open, which only a backup can mend. */
export class LostDatabase extends Problem {
  constructor(
    readonly reason: string,
    advice: string,
  ) {
    super(`${reason}\n${advice}`);
  }
}

/** An empty database in place of a lost one would look as if every campaign had been deleted. */
export async function refuseIfLost(folder: DataFolder): Promise<void> {
  const kept = [...(await listBackups(folder)), ...(await listReplaced(folder))];
  if (kept.length === 0) return;
  throw new LostDatabase(
    `${folder.database} is missing, but there are earlier copies of it.`,
    `This lists them, to bring one back:\n\n  ${commandFor(folder, "restore")}\n\n` +
      "To start afresh instead, choose another folder with --data.",
  );
}

/** A database killed while being created never opens, so it is created aside and moved in whole. */
export async function createDatabase(folder: DataFolder): Promise<void> {
  await mkdir(folder.scratch, { recursive: true });
  const draft = await mkdtemp(join(folder.scratch, "new-"));
  await runChild("create", draft);
  await publish(draft, folder.database, "folder");
}

/** PGlite would write a new database over a folder that it does not recognise. */
export async function checkFormat(directory: string): Promise<void> {
  const marker = join(directory, "PG_VERSION");
  if (!existsSync(marker)) throw new Error("It is damaged, or is not a database.");
  const major = (await readFile(marker, "utf8")).trim();
  if (major !== POSTGRES_MAJOR) {
    throw new Problem(
      `${directory} was written by Postgres ${major}, and this release embeds Postgres ${POSTGRES_MAJOR}. ` +
        "Open it with the release of Incarnum that made it.",
    );
  }
}
