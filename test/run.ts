// `npm test`: one production build, then the unit and database tests, then the browser tests.
import { spawnSync } from "node:child_process";
import { findBrowser, NO_BROWSER } from "../e2e/support/browser";

function run(...args: string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

if (!run("bin/incarnum.js", "build")) process.exit(1);
const units = run("node_modules/vitest/vitest.mjs", "run");
if (!findBrowser()) {
  console.error(`\n${NO_BROWSER}`);
  process.exit(1);
}
const browsers = run("node_modules/@playwright/test/cli.js", "test");
process.exit(units && browsers ? 0 : 1);
