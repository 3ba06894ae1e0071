import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { startBackend } from "../../../test/support/backend";
import { eventually } from "../../../test/support/eventually";
import { freshDatabase, hasPostgres } from "../../../test/support/postgres";
import { clientFor, commit, listen, openCampaign } from "../testing/calls";

async function emptyDatabase() {
  const database = await freshDatabase();
  onTestFinished(database.drop);
  return database.url;
}

describe.skipIf(!hasPostgres)("a shared Postgres server", () => {
  test("instances that start together share keys, hear each other, and listen again after a cut", async () => {
    const databaseUrl = await emptyDatabase();
    const instances = await Promise.all([1, 2, 3].map(() => startBackend({ databaseUrl })));
    for (const instance of instances) onTestFinished(instance.close);
    const [first, second, third] = instances;
    expect(new Set(instances.map(({ secretKey }) => secretKey)).size).toBe(1);

    const listener = await listen({ url: second.url, publishableKey: first.publishableKey }, "incarnum:shared");
    onTestFinished(listener.stop);
    const server = clientFor(first.url, first.secretKey);
    const id = await openCampaign(server);
    const play = async (version) => {
      await commit(server, id, version, [{ topics: ["incarnum:shared"], payload: { version } }]);
      await eventually(() => expect(listener.heard.at(-1)).toMatchObject({ version }));
    };
    await play(1);
    await third.sql(
      "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    );
    await eventually(() => expect(listener.readies()).toBe(2));
    await play(2);
  });

  test("a Supabase project's own database is left alone", async () => {
    const databaseUrl = await emptyDatabase();
    const client = new pg.Client(databaseUrl);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query("create schema realtime; create table realtime.subscription ()");
    await expect(startBackend({ databaseUrl })).rejects.toThrow("belongs to a Supabase project");
    expect((await client.query("select from pg_proc where proname = 'may_listen'")).rowCount).toBe(0);
  });

  test("a database that is not there is named, and the password is not", async () => {
    const url = new URL(`${await emptyDatabase()}_missing`);
    url.password ||= "hunter2";
    const { message } = await startBackend({ databaseUrl: url.href }).catch((error) => error);
    expect(message).toMatch(/INCARNUM_DATABASE_URL.*_missing" does not exist/);
    expect(message).not.toContain(`:${url.password}`);
  });
});
