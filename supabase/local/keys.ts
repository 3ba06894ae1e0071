import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { z } from "zod";
import type { Database } from "./database/database";
import { publish } from "./database/disk";
import { Problem } from "./problem";

const keysSchema = z.object({ publishableKey: z.string().min(1), secretKey: z.string().min(1) });
export type Keys = z.infer<typeof keysSchema>;

function makeKeys(): Keys {
  return {
    publishableKey: `sb_publishable_${randomBytes(24).toString("base64url")}`,
    secretKey: `sb_secret_${randomBytes(32).toString("base64url")}`,
  };
}

/** Compares in constant time. */
export function keyMatcher(key: string): (offered: string | null) => boolean {
  const digest = (text: string): Buffer => hash("sha256", text, "buffer");
  const expected = digest(key);
  return (offered) => offered !== null && timingSafeEqual(digest(offered), expected);
}

/** Embedded keys live beside the database, where other commands can read them while the server holds it. */
export async function keysInFile(path: string): Promise<Keys> {
  if (!existsSync(path)) {
    await writeFile(`${path}.new`, JSON.stringify(makeKeys(), null, 2), { mode: 0o600 });
    await publish(`${path}.new`, path, "file");
  }
  const text = await readFile(path, "utf8");
  try {
    return keysSchema.parse(JSON.parse(text));
  } catch {
    throw new Problem(`${path} is damaged. Delete it and start Incarnum again to get new keys; no campaign is lost.`);
  }
}

/** On a server they live in the database, so that a page from one instance can open a socket to another. */
export async function keysInDatabase(database: Database): Promise<Keys> {
  await database.script(`
    create schema if not exists incarnum;
    create table if not exists incarnum.keys (only_row boolean primary key default true, keys text not null)`);
  await database.sql("insert into incarnum.keys (keys) values ($1) on conflict do nothing", [
    JSON.stringify(makeKeys()),
  ]);
  const [row] = await database.sql<{ keys: string }>("select keys from incarnum.keys");
  return keysSchema.parse(JSON.parse(row?.keys ?? ""));
}
