import type { WebSocketLikeConstructor } from "@supabase/realtime-js";
import { createClient, type SupabaseClient } from "@supabase/supabase-js";
import { WebSocket } from "ws";
import type { Fault, Project } from "../../lib/server/project";
import { readMigrations } from "../../supabase/local/migrate";
import { realtimePolicies } from "../hosting/realtime-policy";
import { campaignFaults } from "./campaigns";
import type { Finding } from "./finding";
import { APPLY_MIGRATIONS, createdBy, grantFaults, installSchema, migrationFaults } from "./schema";
import { deliveryFaults, exposureFaults, type TrialOptions } from "./trial";

const REQUEST_TIMEOUT_MS = 20_000;
const PROJECT_PAUSED = 540;

/** Checks a project through its public API alone, so hosted and embedded are checked alike. */
export async function* examine(project: Project, options: TrialOptions): AsyncGenerator<Finding> {
  const server = connect(project.url, project.secretKey);
  const browser = connect(project.url, project.publishableKey);
  const migrations = await readMigrations();
  const tables = createdBy(migrations, "table");

  const names = [...tables, ...createdBy(migrations, "function")];
  const { data, error, status } = await server.rpc("inspect_install", { p_names: names });
  const unmigrated = error?.code === "PGRST202";
  const install = installSchema.safeParse(data).data;
  const refusal = connectionFault(error?.message ?? "That is not Supabase's answer.", status);
  yield { claim: "The project accepts the secret key", faults: install || unmigrated ? [] : [refusal] };
  const applied = "The migrations are applied";
  if (unmigrated) yield { claim: applied, faults: [{ fault: "inspect_install is missing.", fix: APPLY_MIGRATIONS }] };
  if (!install) return;

  const unapplied = migrationFaults(install, migrations);
  yield { claim: applied, faults: unapplied };
  yield { claim: "Only the server holds grants", faults: grantFaults(install) };
  yield { claim: "The publishable key cannot read or commit", faults: await exposureFaults(browser, tables) };
  yield {
    claim: `A commit is heard on a ${options.isPrivate ? "private" : "public"} Realtime channel`,
    faults: await deliveryFaults({ server, browser }, realtimePolicies(migrations), options),
  };
  if (unapplied.length === 0) yield { claim: "Every campaign is whole", faults: await campaignFaults(server) };
}

function connect(url: string, key: string): SupabaseClient {
  return createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    db: { timeout: REQUEST_TIMEOUT_MS },
    realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
  });
}

function connectionFault(message: string, status: number): Fault {
  const fault = `${status === 0 ? "No answer" : `HTTP ${status}`}: ${message.slice(0, 200)}`;
  if (status === PROJECT_PAUSED) return { fault, fix: "The project is paused. Resume it in the Supabase dashboard." };
  if (status === 401 || status === 403) {
    return { fault, fix: "Set SUPABASE_SECRET_KEY to this project's secret key, from Settings > API Keys." };
  }
  return { fault, fix: "Check SUPABASE_URL, that the project is not paused, and that its Data API is enabled." };
}
