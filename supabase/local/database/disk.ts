import { statfsSync } from "node:fs";
import { open, readdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../problem";
import type { Fault } from "./database";

/** Room for two more log segments and a checkpoint. Postgres cannot go on, even to read, once its log will not fit. */
export const RESERVE_BYTES = 48 * 1024 * 1024;

const LOCKED_CODES: string[] = ["EPERM", "EACCES", "EBUSY"];
const LOCKED_PATIENCE_MS = 60_000;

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
  await move(draft, path);
}

/** A rename that outlasts a power cut, and on Windows a virus scanner that has one of the files open. */
export async function move(from: string, to: string): Promise<void> {
  for (let waited = 0; ; waited += 100) {
    try {
      await rename(from, to);
      return await flushDirectory(dirname(to));
    } catch (error) {
      const locked = process.platform === "win32" && LOCKED_CODES.includes(codeOf(error) ?? "");
      if (!locked || waited >= LOCKED_PATIENCE_MS) throw error;
      await sleep(100);
    }
  }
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
