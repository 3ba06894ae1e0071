import "server-only";
import { isRefusal } from "@/lib/refusal";
import { host } from "./config";
import { sqlFunction } from "./database";
import { type Fault, readProject } from "./project";

const inspectInstall = sqlFunction<{ p_names: string[] }, { migrations: string[] }>("inspect_install");

const WRONG_KEY: Fault = {
  fault: "The project refuses the secret key.",
  fix: "Set SUPABASE_SECRET_KEY to the secret key of the project in SUPABASE_URL, from Settings > API Keys.",
};

const UNMIGRATED: Fault = {
  fault: "The database lacks this release's migrations.",
  fix: "A production build on Vercel applies them if POSTGRES_URL is set, and a preview never does. From a checkout, set POSTGRES_URL and run “npm run migrate”.",
};

/** Once a set-up is seen to be finished, this instance does not ask again. */
let finished = false;

/** What keeps a hosted server from working. An outage is no fault of the set-up, and has its own messages. */
export async function setupFaults(): Promise<Fault[]> {
  if (finished || host()?.relay) return [];
  const { faults } = readProject(process.env);
  if (faults) return faults;
  try {
    const { migrations } = await inspectInstall({ p_names: [] });
    // Migrations that were pasted into the SQL editor leave no history to compare.
    const needed = migrations.length > 0 ? (process.env.INCARNUM_MIGRATIONS?.split(" ") ?? []) : [];
    finished = needed.every((version) => migrations.includes(version));
    return finished ? [] : [UNMIGRATED];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.code === "database_key") return [WRONG_KEY];
    return error.code === "database_outdated" ? [UNMIGRATED] : [];
  }
}
