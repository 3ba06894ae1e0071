// The process that `runChild` starts.
import { writeSync } from "node:fs";
import { pageinspect } from "@electric-sql/pglite/contrib/pageinspect";
import { extract } from "tar";
import { migrate, readMigrations } from "../migrate";
import { messageOf } from "../problem";
import { checkCampaigns } from "./campaigns";
import { type Contents, type Inspection, wholeCampaigns } from "./contents";
import { copyOut } from "./copy-out";
import { type Engine, openEngine } from "./engine";
import { checkFormat } from "./folder";
import { checkPages } from "./pages";

function fail(reason: string): never {
  writeSync(2, reason);
  process.exit(1);
}

function open(directory: string): Promise<Engine> {
  return openEngine(directory, { notified() {}, crashed: fail }, { pageinspect });
}

async function inspect(directory: string, { archive, copyOut: wanted }: Inspection): Promise<Contents> {
  // The asynchronous form goes on writing files after it has failed.
  if (archive) extract({ sync: true, file: archive, cwd: directory, strict: true, preserveOwner: false });
  await checkFormat(directory);
  const database = await open(directory);
  // The check of a campaign is itself in a migration.
  await migrate(database, await readMigrations());
  const contents = await checkPages(database, await checkCampaigns(database));
  if (wanted && wholeCampaigns(contents).some(({ id }) => id === wanted.campaignId)) {
    await copyOut(database, wanted.campaignId, wanted.file);
  }
  await database.close();
  return contents;
}

const [task, directory = "", details = "{}"] = process.argv.slice(2);
try {
  if (task === "inspect") console.log(JSON.stringify(await inspect(directory, JSON.parse(details))));
  else await (await open(directory)).close();
} catch (error) {
  fail(messageOf(error));
}
