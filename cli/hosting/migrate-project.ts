import pg from "pg";
import { SETUP_LOCK } from "../../supabase/local/database/postgres";
import { HISTORY, type Migration, record } from "../../supabase/local/migrate";
import { messageOf, Problem } from "../../supabase/local/problem";
import { connectionAdvice } from "./connection";
import { type Policy, realtimePolicies, withoutRealtimePolicies } from "./realtime-policy";

export interface Migrated {
  applied: Migration[];
  refused: (Policy & { reason: string })[];
}

/**
 * Applies what is pending to a Supabase project's own database, in one transaction. Its lock ends with that
 * transaction, so two builds take turns even through a pooler. Migrations that this release lacks are left alone.
 */
export async function migrateProject(connection: pg.ClientConfig, migrations: Migration[]): Promise<Migrated> {
  const client = new pg.Client({ ...connection, connectionTimeoutMillis: 30_000, query_timeout: 600_000 });
  // A lost connection also fails the query in flight, which reports it.
  client.on("error", () => {});
  await client.connect().catch((error: unknown) => {
    const failure = messageOf(error);
    throw new Problem(`Cannot reach the project's database (${failure}). ${connectionAdvice(failure)}`);
  });
  let step = "Reading the history of migrations";
  try {
    await client.query(`begin isolation level read committed; select pg_advisory_xact_lock(${SETUP_LOCK})`);
    await client.query(HISTORY);
    const { rows } = await client.query<{ version: string }>(
      "select version from supabase_migrations.schema_migrations",
    );
    const applied = migrations.filter(({ version }) => !rows.some((row) => row.version === version));
    for (const migration of applied) {
      step = `Migration ${migration.version}_${migration.name}`;
      await client.query(`${withoutRealtimePolicies(migration.sql)}\n;${record(migration)}`);
    }
    const refused = await createPolicies(client, realtimePolicies(migrations));
    // The Data API serves a new function only once it has been told to look.
    await client.query("notify pgrst, 'reload schema'; commit");
    return { applied, refused };
  } catch (error) {
    throw new Problem(`${step} failed, and nothing was changed: ${messageOf(error)}`);
  } finally {
    await client.end();
  }
}

/** Each run tries whichever are missing. Without them screens poll, so a refusal need not stop anything. */
async function createPolicies(client: pg.Client, policies: Policy[]): Promise<Migrated["refused"]> {
  const { rows } = await client.query<{ policyname: string }>(
    "select policyname from pg_policies where schemaname = 'realtime' and tablename = 'messages'",
  );
  const refused: Migrated["refused"] = [];
  for (const policy of policies.filter(({ name }) => !rows.some((row) => row.policyname === name))) {
    await client.query("savepoint policy");
    await client.query(policy.sql).catch(async (error: unknown) => {
      refused.push({ ...policy, reason: messageOf(error) });
      await client.query("rollback to savepoint policy");
    });
  }
  return refused;
}
