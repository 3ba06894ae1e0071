// The process that `runChild` starts.
import { writeSync } from "node:fs";
import { pageinspect } from "@electric-sql/pglite/contrib/pageinspect";
import { migrate, readMigrations } from "../migrate";
import { messageOf } from "../problem";
import { type Contents, damageToCampaigns, listCampaigns } from "./contents";
import type { Superuser } from "./database";
import { openEngine } from "./engine";
import { damageToFiles } from "./pages";

function fail(reason: string): never {
  writeSync(2, reason);
  process.exit(1);
}

/** It is migrated first, since the check of a campaign is itself in a migration. */
async function inspect(database: Superuser): Promise<Contents> {
  await migrate(database, await readMigrations());
  const campaigns = await listCampaigns(database);
  const damage = await damageToCampaigns(database, campaigns);
  return { campaigns, damage: damage.length > 0 ? damage : await damageToFiles(database) };
}

const [task, directory = ""] = process.argv.slice(2);
try {
  const engine = await openEngine(directory, { notified() {}, crashed: fail }, { pageinspect });
  const contents = task === "inspect" ? await inspect(engine) : null;
  await engine.close();
  console.log(JSON.stringify(contents));
} catch (error) {
  fail(messageOf(error));
}
