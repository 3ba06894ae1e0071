import { randomBytes } from "node:crypto";
import pg from "pg";

const SERVER_URL = process.env.TEST_DATABASE_URL;

/** Suites that need a Postgres server are skipped without one: `describe.skipIf(!hasPostgres)`. */
export const hasPostgres: boolean = Boolean(SERVER_URL);

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

/** An empty database on the server named by TEST_DATABASE_URL. */
export async function freshDatabase(): Promise<TestDatabase> {
  if (!SERVER_URL) throw new Error("TEST_DATABASE_URL is not set.");
  const name = `incarnum_test_${randomBytes(6).toString("hex")}`;
  await onServer(`create database ${name}`);
  const url = new URL(SERVER_URL);
  url.pathname = name;
  return { url: url.href, drop: () => onServer(`drop database ${name} with (force)`) };
}

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
