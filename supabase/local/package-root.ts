import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE_ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** The npm package or the download: compiled, already built, and in a folder that every upgrade replaces. */
export const INSTALLED: boolean = !existsSync(join(PACKAGE_ROOT, "cli", "main.ts"));

/** The download is the copy that brings its own Node. Its user may never have typed a command. */
export const DOWNLOAD: boolean = INSTALLED && existsSync(join(PACKAGE_ROOT, basename(process.execPath)));

/** What is double-clicked, on each system that has a download. */
export const LAUNCHERS: Partial<Record<string, string>> = {
  win32: "Incarnum.cmd",
  darwin: "Incarnum.command",
  linux: "Incarnum.sh",
};

/** Where a user puts files for this copy to find: beside the launcher, in the checkout, or where `npx` was run. */
export const LAUNCHER_DIR: string = DOWNLOAD ? dirname(PACKAGE_ROOT) : INSTALLED ? process.cwd() : PACKAGE_ROOT;

/** How to run a command of this copy. */
export const COMMAND: string = commandOfThisCopy();

function commandOfThisCopy(): string {
  if (DOWNLOAD) return `.${sep}${LAUNCHERS[process.platform]}`;
  if (INSTALLED) return "npx incarnum";
  // PowerShell drops the "--" of `npm start --`, and the options after it.
  return process.platform === "win32" ? "node bin/incarnum.js" : "npm start --";
}

export function isInNodeModules(path: string): boolean {
  return path.split(sep).includes("node_modules");
}
