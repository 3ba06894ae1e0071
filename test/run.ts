// `npm test`: one production build, then the unit and database tests, then the browser tests.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { findBrowser, NO_BROWSER } from "../e2e/support/browser";
import { listSlowest } from "./slowest";

/** Each has every test's time. Playwright empties test-results as it starts, so they are kept elsewhere. */
const REPORTS = "node_modules/.cache/incarnum/reports";
const [VITEST, PLAYWRIGHT] = [`${REPORTS}/vitest.json`, `${REPORTS}/playwright.json`];

function run(...args: string[]): boolean {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: PLAYWRIGHT };
  return spawnSync(process.execPath, args, { stdio: "inherit", env }).status === 0;
}

rmSync(REPORTS, { recursive: true, force: true });
if (!run("bin/incarnum.js", "build")) process.exit(1);
const units = run(
  "node_modules/vitest/vitest.mjs",
  "run",
  "--reporter=default",
  "--reporter=json",
  `--outputFile=${VITEST}`,
);
if (!findBrowser()) {
  console.error(`\n${NO_BROWSER}`);
  process.exit(1);
}
const browsers = run("node_modules/@playwright/test/cli.js", "test", "--reporter=list,json");
console.log(`\n${listSlowest(VITEST, PLAYWRIGHT)}\nEvery test's time is in ${REPORTS}.`);
process.exit(units && browsers ? 0 : 1);
