import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { extract } from "tar";
import { listBackups, stamp, takenAt } from "../../supabase/local/database/backups";
import { DISK_FULL, publish, saysDiskIsFull } from "../../supabase/local/database/disk";
import { checkFormat, claimFolder, type DataFolder, dataFolder } from "../../supabase/local/database/folder";
import { startThread } from "../../supabase/local/database/thread";
import { messageOf, Problem } from "../../supabase/local/problem";
import type { Settings } from "../settings";

export async function restore({ source }: Settings, wanted: string | undefined): Promise<void> {
  if (source.kind !== "embedded") {
    throw new Problem("Only the embedded database has these backups. Use your Postgres or Supabase host's own.");
  }
  const folder = dataFolder(source.dataDir);
  const backups = await listBackups(folder);
  if (!wanted || wanted === "latest") {
    const [latest] = backups;
    if (!latest) throw new Problem(`There are no backups in ${folder.backups}.`);
    if (wanted) return restoreFrom(join(folder.backups, latest), folder);
    const lines = backups.map((name) => `  ${name}  ${takenAt(name).toLocaleString()}`);
    return console.log(`Backups in ${folder.backups}:\n${lines.join("\n")}\nRun "incarnum restore <name>" to use one.`);
  }
  const archive = backups.includes(wanted) ? join(folder.backups, wanted) : resolve(wanted);
  if (!existsSync(archive)) throw new Problem(`There is no backup called ${wanted}. "incarnum restore" lists them.`);
  return restoreFrom(archive, folder);
}

async function restoreFrom(archive: string, folder: DataFolder): Promise<void> {
  const release = await claimFolder(folder);
  try {
    const draft = join(folder.scratch, "database");
    const campaigns = await unpack(archive, draft).catch((error: unknown) => {
      if (saysDiskIsFull(messageOf(error))) throw new Problem(DISK_FULL.message);
      throw new Problem(`${archive} is not a usable backup, so nothing was changed. ${messageOf(error)}`);
    });
    if (existsSync(folder.database)) {
      const aside = join(folder.root, `replaced-${stamp(new Date())}`);
      await rename(folder.database, aside);
      console.log(`The database it replaces is kept in ${aside}.`);
    }
    await publish(draft, folder.database, "folder");
    console.log(`Restored ${campaigns} ${campaigns === 1 ? "campaign" : "campaigns"} from ${archive}.`);
  } finally {
    await rm(folder.scratch, { recursive: true, force: true });
    release();
  }
}

/** Opening the copy replays its log, and proves it sound before anything is replaced. Gives its campaign count. */
async function unpack(archive: string, draft: string): Promise<number> {
  await mkdir(draft, { recursive: true, mode: 0o700 });
  // The asynchronous form goes on writing files after it has failed.
  extract({ sync: true, file: archive, cwd: draft, strict: true, preserveOwner: false });
  await checkFormat(draft);
  const thread = startThread(draft);
  const text = "select from public.campaigns where whole";
  return (await thread.run<unknown[]>({ kind: "sql", text, params: [] }).finally(thread.close)).length;
}
