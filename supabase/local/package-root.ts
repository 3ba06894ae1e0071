import { sep } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE_ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** An installed package ships its build, and its folder is replaced by every upgrade. */
export const INSTALLED: boolean = isInNodeModules(PACKAGE_ROOT);

/** How to run a command of this copy. PowerShell drops the "--" of `npm start --`, and the options after it. */
export const COMMAND: string = INSTALLED
  ? "npx incarnum"
  : process.platform === "win32"
    ? "node bin/incarnum.js"
    : "npm start --";

export function isInNodeModules(path: string): boolean {
  return path.split(sep).includes("node_modules");
}
