import { createReadStream, createWriteStream } from "node:fs";
import { copyFile, mkdir, open } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream as NodeStream } from "node:stream/web";
import type { BackupFiles, ListedBackup } from "../../lib/protocol/host";
import { unusedPath } from "../../supabase/local/database/backups";
import { readCatalogue, writeNote } from "../../supabase/local/database/catalogue";
import { describeDamage, wholeCampaigns } from "../../supabase/local/database/contents";
import { publish } from "../../supabase/local/database/disk";
import type { DataFolder } from "../../supabase/local/database/folder";
import { stampedAt } from "../../supabase/local/database/stamps";
import type { Backups } from "../../supabase/local/database/upkeep";
import { Problem } from "../../supabase/local/problem";
import { type Copy, contentsOf, copyAt, unpack, withTemporaryFolder } from "./copies";

/** The backups of a server that is running. Nothing here touches its database. */
export function backupFiles(folder: DataFolder, backups: Backups): BackupFiles {
  /** A name comes from a browser, so it is only ever looked up and never made into a path. */
  async function listed(wanted: string): Promise<Copy> {
    const backup = (await readCatalogue(folder)).find(({ name }) => name === wanted);
    if (!backup) throw new Problem("That backup is no longer here. Reload this page.");
    return copyAt(backup.path);
  }

  return {
    folder: folder.backups,
    troubles() {
      const { failure, ...contents } = backups.health();
      return [...(failure ? [failure] : []), ...describeDamage(contents)];
    },
    list: async () =>
      (await readCatalogue(folder)).map(
        ({ name, note }): ListedBackup => ({
          name,
          takenAt: (stampedAt(name) as Date).toISOString(),
          campaigns: note?.campaigns ?? null,
        }),
      ),
    take: backups.take,
    open: async (name) => void (await contentsOf(await listed(name))),
    read: async (name) => Readable.toWeb(createReadStream((await listed(name)).path)) as ReadableStream,
    add: (name, bytes) => withTemporaryFolder((scratch) => addBackup(folder, name, bytes, scratch)),
    withCampaign: (name, campaignId, read) =>
      withTemporaryFolder(async (scratch) => {
        const file = join(scratch, "campaign.jsonl");
        const contents = await unpack(await listed(name), join(scratch, "database"), { campaignId, file });
        if (!wholeCampaigns(contents).some(({ id }) => id === campaignId)) {
          throw new Problem(`That backup has no whole copy of this campaign. ${describeDamage(contents).join(" ")}`);
        }
        return read(linesOf(file));
      }),
  };
}

/** Opens the file only when its first line is asked for, since readline drops the lines that nobody is waiting for. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const file = await open(path);
  try {
    yield* file.readLines();
  } finally {
    await file.close();
  }
}

async function addBackup(folder: DataFolder, name: string, bytes: ReadableStream, scratch: string): Promise<void> {
  const received = join(scratch, "received");
  await pipeline(Readable.fromWeb(bytes as NodeStream), createWriteStream(received, { mode: 0o600 }));
  const contents = await unpack(copyAt(received), join(scratch, "database"));
  if (wholeCampaigns(contents).length === 0) {
    const hint = "A backup's name ends in .tar.gz. An exported campaign is imported on the front page.";
    throw new Problem(`No campaign can be read from this file. ${hint}`);
  }
  await mkdir(folder.backups, { recursive: true });
  const path = unusedPath(folder, stampedAt(name) ?? new Date());
  // Its number is left out, because it may be another computer's. It then counts as older than those taken here.
  await writeNote(path, contents);
  // The temporary folder may be on another disk, from which a file cannot be moved in one step.
  await copyFile(received, `${path}.part`);
  await publish(`${path}.part`, path, "file");
}
