import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { isGood, writeNote } from "../../supabase/local/database/backups";
import { type Campaign, type Contents, listCampaigns } from "../../supabase/local/database/contents";
import type { Superuser } from "../../supabase/local/database/database";
import { claimFolder, commandFor, type DataFolder, dataFolder, swapIn } from "../../supabase/local/database/folder";
import { withDatabase } from "../../supabase/local/database/thread";
import { Problem } from "../../supabase/local/problem";
import { type Access, keepAccess, readAccess } from "../restore/access";
import { type Copy, contentsOf, findCopy, listCopies, unpack } from "../restore/copies";
import { counted, describeChanges, describeCopy, droppedBy, timeOf } from "../restore/wording";
import type { Settings } from "../settings";

/** What must outlast the database that is about to be replaced. */
interface Current {
  campaigns: Campaign[];
  access: Map<string, Access>;
}

export async function restore({ source }: Settings, wanted: string | undefined, askFirst: boolean): Promise<void> {
  if (source.kind !== "embedded") {
    throw new Problem("Only the embedded database has these backups. Use your Postgres or Supabase host's own.");
  }
  const folder = dataFolder(source.dataDir);
  if (!wanted) return list(folder);
  const release = await claimFolder(folder);
  try {
    const draft = join(folder.scratch, "database");
    const [copy, contents] = await (wanted === "latest"
      ? unpackLatest(folder, draft)
      : unpackNamed(folder, wanted, draft));
    const current = await withDatabase(folder.database, readCurrent).catch(() => undefined);
    const reopened = contents.campaigns.filter(({ id }) => !current?.access.has(id));
    preview(copy, contents, current, reopened);
    if (askFirst && !(await confirmed())) return console.log("Nothing was changed.");

    await withDatabase(draft, async (restored) => {
      await keepAccess(restored, current?.access ?? new Map());
      const dropped = current && droppedBy(current.campaigns, contents.campaigns);
      const lists = [dropped, reopened].map((campaigns) => JSON.stringify(campaigns?.map(({ id }) => id) ?? null));
      await restored.sql("select public.note_restore($1, $2::text::jsonb, $3::text::jsonb)", [copy.takenAt, ...lists]);
    });
    const aside = await swapIn(draft, folder);
    console.log(`\nRestored ${counted(contents.campaigns.length, "campaign")} from ${copy.path}.`);
    console.log("Once Incarnum is started, every screen says so and catches up by itself.");
    if (aside) console.log(`To take this back: ${commandFor(folder, `restore ${aside}`)}`);
  } finally {
    await rm(folder.scratch, { recursive: true, force: true });
    release();
  }
}

async function list(folder: DataFolder): Promise<void> {
  const { backups, replaced } = await listCopies(folder);
  if (backups.length + replaced.length === 0) throw noBackups(folder);
  const headings: [string, Copy[]][] = [
    [`Backups in ${folder.backups}:`, backups],
    ["Databases that a restore replaced:", replaced],
  ];
  const lines: string[] = [];
  for (const [heading, copies] of headings) {
    if (copies.length > 0) lines.push(heading);
    for (const copy of copies) lines.push(describeCopy(copy, await contentsOf(copy)));
  }
  console.log(
    `${lines.join("\n")}\n\nTo go back to one, stop Incarnum and run: ${commandFor(folder, "restore <name>")}`,
  );
}

function noBackups(folder: DataFolder): Problem {
  const hint = existsSync(folder.database) ? "" : " If the data is kept elsewhere, add --data <folder>.";
  return new Problem(`There are no backups in ${folder.backups}.${hint}`);
}

/** The newest that is worth having. */
async function unpackLatest(folder: DataFolder, draft: string): Promise<[Copy, Contents]> {
  const { backups } = await listCopies(folder);
  if (backups.length === 0) throw noBackups(folder);
  for (const copy of backups) {
    const contents = await unpack(copy, draft);
    await writeNote(copy.path, contents);
    if (isGood(contents)) return [copy, contents];
    console.log(`Passing over ${copy.name}. ${contents.damage.join(" ") || "It holds no campaigns."}`);
  }
  throw new Problem("No backup is whole and holds a campaign, so nothing was changed.");
}

async function unpackNamed(folder: DataFolder, wanted: string, draft: string): Promise<[Copy, Contents]> {
  const copy = await findCopy(folder, wanted);
  if (!copy)
    throw new Problem(`There is no backup called ${wanted}. This lists them: ${commandFor(folder, "restore")}`);
  const contents = await unpack(copy, draft);
  // A restore can be taken back even if what it replaced was damaged, to export the campaigns that were not.
  if (contents.damage.length === 0 || (copy.isFolder && contents.campaigns.length > 0)) return [copy, contents];
  throw new Problem(`${copy.path} is not a usable backup, so nothing was changed. ${contents.damage.join(" ")}`);
}

async function readCurrent(database: Superuser): Promise<Current> {
  return { campaigns: await listCampaigns(database), access: await readAccess(database) };
}

function preview(
  copy: Copy,
  { campaigns, damage }: Contents,
  current: Current | undefined,
  reopened: Campaign[],
): void {
  const lines = [`Going back to ${timeOf(copy)}:`, ...describeChanges(current?.campaigns, campaigns), ...damage];
  if (campaigns.length === 0) lines.push("This backup holds no campaigns.");
  if (!current) lines.push("The present database is missing or cannot be read, so what came later is not known.");
  if (reopened.length < campaigns.length) lines.push("Seats and links stay as they are now.");
  if (reopened.length > 0) {
    const names = reopened.map(({ name }) => name).join(", ");
    lines.push(`In ${names}, seats and links go back too. Remove or replace again any that you had since.`);
  }
  console.log(lines.join("\n"));
}

async function confirmed(): Promise<boolean> {
  const terminal = createInterface(process.stdin, process.stdout);
  // Ctrl+C and Ctrl+D abort the question.
  const answer = await terminal.question("\nRestore it? [y/N] ").catch(() => "");
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
