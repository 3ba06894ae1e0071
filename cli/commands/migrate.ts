import type { Environment } from "../../lib/server/project";
import { readMigrations } from "../../supabase/local/migrate";
import { Problem } from "../../supabase/local/problem";
import { projectConnection } from "../hosting/connection";
import { migrateProject } from "../hosting/migrate-project";
import { pasteAdvice } from "../hosting/realtime-policy";

export async function migrate(env: Environment): Promise<void> {
  const connection = projectConnection(env);
  if (!connection) {
    throw new Problem(
      "Set POSTGRES_URL to the Supabase project's connection string, from Connect in its dashboard. " +
        "The embedded database and INCARNUM_DATABASE_URL migrate themselves at each start.",
    );
  }
  const { applied, refused } = await migrateProject(connection, await readMigrations());
  for (const { version, name } of applied) console.log(`Applied ${version}_${name}.`);
  console.log("The database is up to date.");
  if (refused.length > 0) {
    console.log(`\nThe project refused the Realtime policy (${refused[0]?.reason}), so screens will update slowly.`);
    console.log(pasteAdvice(refused));
  }
}

/** A preview usually shares the production database, which must not run ahead of the code that serves it. */
export async function migrateAfterBuild(env: Environment): Promise<void> {
  if (!env.VERCEL_ENV) return;
  if (env.VERCEL_ENV !== "production") console.log("This is no production build, so the database is left as it is.");
  else if (projectConnection(env)) await migrate(env);
  else
    console.log("POSTGRES_URL is not set, so no migrations were applied. Attach Supabase's integration and redeploy.");
}
