import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { QUICK_START } from "../../../test/support/node-flags.js";
import { dataFolder } from "./folder";

const LONG = process.env.LONG === "1";
const STORM = fileURLToPath(new URL("../testing/storm.ts", import.meta.url));

const draft = ({ scratch }) => join(scratch, (existsSync(scratch) && readdirSync(scratch)[0]) || "none");

/** Moments of a first start, by the file that has just appeared. */
const FIRST_START = [
  (folder) => join(draft(folder), "base"),
  (folder) => join(draft(folder), "postmaster.pid"),
  (folder) => folder.database,
  (folder) => join(folder.database, "postmaster.pid"),
];

function start(dataDir, acknowledged) {
  const child = spawn(process.execPath, [...QUICK_START, "--import", "tsx", STORM, dataDir], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const closed = once(child, "close");
  const run = { found: undefined, commits: 0, until, kill: () => child.kill("SIGKILL"), closed };
  createInterface(child.stdout).on("line", (line) => {
    const { found, id, version } = JSON.parse(line);
    if (found) run.found = { campaigns: found, owed: new Map(acknowledged) };
    else {
      acknowledged.set(id, version);
      run.commits++;
    }
  });
  async function until(condition) {
    while (!condition()) {
      expect(child.exitCode, "the server stopped by itself").toBeNull();
      await sleep(2);
    }
  }
  return run;
}

/** Kills one folder's server during its first start and then in storms, restarting without waiting for the corpse. */
async function torment(moment, storms) {
  const folder = dataFolder(mkdtempSync(join(tmpdir(), "incarnum-test-")));
  onTestFinished(() => rmSync(folder.root, { recursive: true, force: true, maxRetries: 5 }));
  const acknowledged = new Map();

  let run = start(folder.root, acknowledged);
  await run.until(() => existsSync(moment(folder)));
  await sleep(randomInt(50));
  for (let round = 0; round <= storms; round++) {
    run.kill();
    run = start(folder.root, acknowledged);
    await run.until(() => run.found);
    const { campaigns, owed } = run.found;
    expect(campaigns.filter(({ whole }) => !whole)).toEqual([]);
    for (const [id, version] of owed) {
      expect(campaigns.find((campaign) => campaign.id === id)?.version).toBeGreaterThanOrEqual(version);
    }
    const commits = round < storms ? randomInt(1, 400) : 1;
    await run.until(() => run.commits >= commits);
  }
  run.kill();
  await run.closed;
  return [...acknowledged.values()].reduce((sum, version) => sum + version);
}

test("kill -9 loses nothing that was acknowledged, and the folder always reopens", { timeout: 3_600_000 }, async () => {
  if (!LONG) return void (await torment(FIRST_START[0], 1));
  let commits = 0;
  for (const moment of [...FIRST_START, ...FIRST_START]) commits += await torment(moment, 1);
  commits += await torment(FIRST_START[0], 83);
  console.log(`100 kills, 9 of them during a first start. All ${commits} commits survived.`);
});
