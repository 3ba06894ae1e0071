import { statfsSync } from "node:fs";
import { open, readdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Fault } from "./database";

/** Room for two more log segments and a checkpoint. Postgres cannot go on, even to read, once its log will not fit. */
export const RESERVE_BYTES = 48 * 1024 * 1024;

export const DISK_FULL: Fault = {
  code: "53100",
  message: "The disk that holds Incarnum's data is full. Free some space and try again; nothing saved so far is lost.",
};

/** Node and Postgres each have their own words for it. */
export function saysDiskIsFull(message: string): boolean {
  return message === DISK_FULL.message || /ENOSPC|EDQUOT|No space left|quota exceeded/i.test(message);
}

export function freeBytes(path: string): number {
  const { bavail, bsize } = statfsSync(path);
  return bavail * bsize;
}

/** Moves a finished file or folder into place, so that a crash or a power cut leaves either all of it or none. */
export async function publish(draft: string, path: string, kind: "file" | "folder"): Promise<void> {
  await (kind === "file" ? flush(draft, "r+") : flushTree(draft));
  await rename(draft, path);
  await flushDirectory(dirname(path));
}

async function flushTree(directory: string): Promise<void> {
  const entries = await readdir(directory, { withFileTypes: true });
  for (const entry of entries) {
    const path = join(directory, entry.name);
    await (entry.isDirectory() ? flushTree(path) : flush(path, "r+"));
  }
  await flushDirectory(directory);
}

async function flushDirectory(directory: string): Promise<void> {
  if (process.platform !== "win32") await flush(directory, "r");
}

async function flush(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}
