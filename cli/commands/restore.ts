import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { listCampaigns } from "../../supabase/local/database/campaigns";
import {
  areLevel,
  type Campaign,
  type Contents,
  describeDamage,
  wholeCampaigns,
} from "../../supabase/local/database/contents";
import type { Superuser } from "../../supabase/local/database/database";
import { claimFolder, commandFor, type DataFolder, dataFolder, swapIn } from "../../supabase/local/database/folder";
import { withDatabase } from "../../supabase/local/database/thread";
import { Problem } from "../../supabase/local/problem";
import { type Access, keepAccess, readAccess } from "../restore/access";
import { type Copy, contentsOf, copyAt, findCopy, listOpenedCopies, unpack } from "../restore/copies";
import { askYesOrNo } from "../restore/question";
import { counted, describeChanges, describeCopy, droppedBy, timeOf } from "../restore/wording";
import type { Settings } from "../settings";

const ONE_CAMPAIGN =
  "To bring back one campaign and leave the others, start Incarnum and open “This computer” from its front page.";

/** What must outlast the database that is about to be replaced. */
interface Current {
  campaigns: Campaign[];
  access: Map<string, Access>;
  /** How far each webhook has been posted to. */
  posted: object[];
}

interface Workspace {
  folder: DataFolder;
  draft: string;
  /** Reads the present database through, which takes seconds, the first time that it is called. */
  present(): Promise<Contents>;
}

export async function restore({ source }: Settings, wanted: string | undefined, askFirst: boolean): Promise<void> {
  if (source.kind !== "embedded") {
    throw new Problem("Only the embedded database has these backups. Use your Postgres or Supabase host's own.");
  }
  const folder = dataFolder(source.dataDir);
  if (!wanted) return list(folder);
  const release = await claimFolder(folder);
  try {
    const workspace = workspaceIn(folder);
    const [copy, contents] = await (wanted === "latest" ? unpackLatest(workspace) : unpackNamed(workspace, wanted));
    const current = await withDatabase(folder.database, readCurrent).catch(() => undefined);
    if (wanted === "latest" && current && (await isPresentState(contents, current, workspace))) {
      return await pointToEarlier(folder, copy, contents);
    }
    const reopened = contents.campaigns.filter(({ id }) => !current?.access.has(id));
    preview(copy, contents, current, reopened);
    if (askFirst && !(await askYesOrNo("Restore it?"))) return console.log("Nothing was changed.");

    await withDatabase(workspace.draft, async (restored) => {
      await keepAccess(restored, current?.access ?? new Map());
      const dropped = current && droppedBy(current.campaigns, contents.campaigns);
      const lists = [dropped, reopened].map((campaigns) => JSON.stringify(campaigns?.map(({ id }) => id) ?? null));
      await restored.sql("select public.note_restore($1, $2::text::jsonb, $3::text::jsonb, $4::text::jsonb)", [
        copy.takenAt,
        ...lists,
        JSON.stringify(current?.posted ?? []),
      ]);
    });
    const aside = await swapIn(workspace.draft, folder);
    console.log(`\nRestored ${counted(contents.campaigns.length, "campaign")} from ${copy.path}.`);
    console.log("Once Incarnum is started, every screen says so and catches up by itself.");
    if (aside) console.log(`To take this back: ${commandFor(folder, `restore ${aside}`)}`);
  } finally {
    await rm(folder.scratch, { recursive: true, force: true });
    release();
  }
}

function workspaceIn(folder: DataFolder): Workspace {
  let present: Promise<Contents> | undefined;
  return {
    folder,
    draft: join(folder.scratch, "database"),
    async present() {
      if (!existsSync(folder.database)) return { campaigns: [], damage: [] };
      // A copy, because reading it through would also upgrade it.
      present ??= unpack(copyAt(folder.database), join(folder.scratch, "present"));
      return present;
    },
  };
}

async function list(folder: DataFolder): Promise<void> {
  const { backups, replaced } = await listOpenedCopies(folder);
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
  lines.push("", `To take every campaign back to one, stop Incarnum and run: ${commandFor(folder, "restore <name>")}`);
  console.log([...lines, ONE_CAMPAIGN].join("\n"));
}

function noBackups(folder: DataFolder): Problem {
  const hint = existsSync(folder.database) ? "" : " If the data is kept elsewhere, add --data <folder>.";
  return new Problem(`There are no backups in ${folder.backups}.${hint}`);
}

/** A backup with damage in it will do only if it has a whole campaign, and would damage nothing that is whole now. */
async function wouldHarm(contents: Contents, { present }: Workspace): Promise<boolean> {
  if (describeDamage(contents).length === 0) return false;
  if (wholeCampaigns(contents).length === 0) return true;
  const now = await present();
  if (contents.damage.length > 0 && now.campaigns.length > 0 && now.damage.length === 0) return true;
  return wholeCampaigns(now).some(({ id }) => contents.campaigns.some((then) => then.id === id && then.damage));
}

/** The newest that is worth having. */
async function unpackLatest(workspace: Workspace): Promise<[Copy, Contents]> {
  const { backups } = await listOpenedCopies(workspace.folder);
  if (backups.length === 0) throw noBackups(workspace.folder);
  for (const copy of backups) {
    const contents = await unpack(copy, workspace.draft);
    if (contents.campaigns.length > 0 && !(await wouldHarm(contents, workspace))) return [copy, contents];
    console.log(`Passing over ${copy.name}. ${describeDamage(contents).join(" ") || "It holds no campaigns."}`);
  }
  throw new Problem("No backup is whole and holds a campaign, so nothing was changed.");
}

async function unpackNamed(workspace: Workspace, wanted: string): Promise<[Copy, Contents]> {
  const { folder, draft } = workspace;
  const copy = await findCopy(folder, wanted);
  if (!copy)
    throw new Problem(`There is no backup called ${wanted}. This lists them: ${commandFor(folder, "restore")}`);
  const contents = await unpack(copy, draft);
  // A restore can always be taken back, even if what it replaced was damaged.
  if ((copy.isFolder && contents.campaigns.length > 0) || !(await wouldHarm(contents, workspace))) {
    return [copy, contents];
  }
  const damage = describeDamage(contents).join(" ");
  const rest = wholeCampaigns(contents).length > 0 ? `\n${ONE_CAMPAIGN}` : "";
  throw new Problem(`${copy.path} is not a usable backup, so nothing was changed. ${damage}${rest}`);
}

async function readCurrent(database: Superuser): Promise<Current> {
  // Damage to this one small table must not cost the seats and links.
  const posted = await database
    .sql<object>("select campaign_id, hook_key, cursor from public.discord_progress")
    .catch(() => []);
  return { campaigns: await listCampaigns(database), access: await readAccess(database), posted };
}

/** Stopping the server takes a backup, so the latest is often of the very mistake that is to be undone. */
async function isPresentState(contents: Contents, current: Current, { present }: Workspace): Promise<boolean> {
  if (!areLevel(contents.campaigns, current.campaigns)) return false;
  return describeDamage(await present()).length <= describeDamage(contents).length;
}

async function pointToEarlier(folder: DataFolder, latest: Copy, present: Contents): Promise<void> {
  console.log(`The latest backup, of ${timeOf(latest)}, is the present state, so nothing was changed.`);
  const { backups } = await listOpenedCopies(folder);
  for (const copy of backups.slice(backups.findIndex(({ name }) => name === latest.name) + 1)) {
    const whole = wholeCampaigns(await contentsOf(copy));
    if (whole.length === 0 || areLevel(whole, wholeCampaigns(present))) continue;
    const changes = describeChanges(present.campaigns, (await contentsOf(copy)).campaigns);
    const command = commandFor(folder, `restore ${copy.name}`);
    const lines = [`\nAn earlier one, of ${timeOf(copy)}, would do this:`, ...changes];
    return console.log([...lines, `\nTo take every campaign back to it: ${command}`, ONE_CAMPAIGN].join("\n"));
  }
  console.log("No earlier backup differs from it.");
}

function preview(copy: Copy, contents: Contents, current: Current | undefined, reopened: Campaign[]): void {
  const { campaigns } = contents;
  const changes = describeChanges(current?.campaigns, campaigns);
  const lines = [`Going back to ${timeOf(copy)}:`, ...changes, ...describeDamage(contents)];
  if (campaigns.length === 0) lines.push("This backup holds no campaigns.");
  if (!current) lines.push("The present database is missing or cannot be read, so what came later is not known.");
  if (reopened.length < campaigns.length) lines.push("Seats and links stay as they are now.");
  if (reopened.length > 0) {
    const names = reopened.map(({ name }) => name).join(", ");
    lines.push(`In ${names}, seats and links go back too. Remove or replace again any that you had since.`);
  }
  console.log(lines.join("\n"));
}
