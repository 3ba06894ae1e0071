import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";

const STAMP = /(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z/;

/** A time as part of a file's name. Windows allows no colons. */
export function stamp(time: Date): string {
  return `${time.toISOString().slice(0, 19).replaceAll(":", "-")}Z`;
}

export function stampedAt(name: string): Date | undefined {
  const [, day, hour, minute, second] = STAMP.exec(name) ?? [];
  const time = new Date(`${day}T${hour}:${minute}:${second}Z`);
  return Number.isNaN(time.getTime()) ? undefined : time;
}

/** The names in a folder that are a stamp between this prefix and suffix, newest first. */
export async function listStamped(directory: string, prefix: string, suffix: string): Promise<string[]> {
  const names = existsSync(directory) ? await readdir(directory) : [];
  return names
    .filter((name) => name === prefix + STAMP.exec(name)?.[0] + suffix && stampedAt(name))
    .sort()
    .reverse();
}
