import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { lockFile, type Release } from "../file-lock";
import { PACKAGE_ROOT } from "../package-root";
import { messageOf, Problem } from "../problem";
import { publish } from "./disk";

/** The Postgres inside the pinned PGlite. Another major version cannot open its files. */
const POSTGRES_MAJOR = "19";

/** A killed server's lock lasts until the kernel has finished with it, which a quick restart can outrun. */
const LOCK_PATIENCE_MS = 1500;

export interface DataFolder {
  root: string;
  database: string;
  backups: string;
  /** Half-made things. Emptied whenever the folder is claimed. */
  scratch: string;
  lock: string;
  keys: string;
  address: string;
}

export function dataFolder(root: string): DataFolder {
  return {
    root,
    database: join(root, "database"),
    backups: join(root, "backups"),
    scratch: join(root, "incarnum.tmp"),
    lock: join(root, "incarnum.lock"),
    keys: join(root, "keys.json"),
    address: join(root, "address.txt"),
  };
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
  return release;
}

/** A database killed while being created never opens, so it is created aside and moved in whole. */
export async function createDatabase(folder: DataFolder): Promise<void> {
  await mkdir(folder.scratch, { recursive: true });
  const draft = await mkdtemp(join(folder.scratch, "new-"));
  const loader = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const script = fileURLToPath(new URL("./create.ts", import.meta.url));
  await promisify(execFile)(process.execPath, ["--import", loader, script, draft], { cwd: PACKAGE_ROOT });
  await publish(draft, folder.database, "folder");
}

/** PGlite would write a new database over a folder that it does not recognise. */
export async function checkFormat(directory: string): Promise<void> {
  const marker = join(directory, "PG_VERSION");
  if (!existsSync(marker)) {
    throw new Problem(`${directory} is damaged, or is not a database. "incarnum restore" lists the backups.`);
  }
  const major = (await readFile(marker, "utf8")).trim();
  if (major !== POSTGRES_MAJOR) {
    throw new Problem(
      `${directory} was written by Postgres ${major}, and this release embeds Postgres ${POSTGRES_MAJOR}. ` +
        "Open it with the release of Incarnum that made it.",
    );
  }
}
