import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Cloudflare's downloads are named for their system, such as cloudflared-windows-amd64.exe, and few people rename them. */
const AS_DOWNLOADED = /^cloudflared(-[a-z]+-[a-z\d]+)?( \(\d+\))?(\.exe)?$/;
/** It prints other addresses too, such as its terms of use. Only the tunnel's has a box drawn round it. */
const BOXED_ADDRESS = /\|\s+(https?:\/\/[^\s|/]+)\s+\|/;

export function findCloudflared(beside: string, path: string): string | undefined {
  const name = process.platform === "win32" ? "cloudflared.exe" : "cloudflared";
  const downloaded = readdirSync(beside, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && AS_DOWNLOADED.test(entry.name))
    .map((entry) => join(beside, entry.name));
  const onPath = path.split(delimiter).flatMap((folder) => (folder ? join(folder, name) : []));
  return [...onPath, ...downloaded].find(existsSync);
}

export function addressIn(line: string): string | undefined {
  return BOXED_ADDRESS.exec(line)?.[1];
}

export function saysConnected(line: string): boolean {
  return line.includes("Registered tunnel connection");
}

/** A line's words, unless it is only news of normal running. */
export function complaintIn(line: string): string | undefined {
  const [, level, words = ""] = /^(?:\S+ (INF|DBG|WRN|ERR|FTL) )?(.*)$/.exec(line.trim()) ?? [];
  return level === "INF" || level === "DBG" ? undefined : words.slice(0, 300) || undefined;
}
