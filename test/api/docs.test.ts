import { execFile, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { PERMISSIONS } from "@/lib/campaign/seats/permissions";
import { OPERATIONS } from "@/lib/protocol/operations";
import { Api } from "../support/client";
import { startServer, type TestServer } from "../support/server";

const PAGE = readFileSync("docs/api.md", "utf8");
const blocks = (language) =>
  [...PAGE.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
const hasTools = spawnSync("bash", ["-c", "command -v curl && command -v jq"]).status === 0;

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
  return server.stop;
}, 600_000);

test("the page names every route and command", () => {
  const names = [...Object.keys(OPERATIONS), ...Object.keys(PERMISSIONS)];
  expect(names.filter((name) => !PAGE.includes(`\`${name}\``))).toEqual([]);
});

test.skipIf(!hasTools)("its shell examples print what their comments say", async () => {
  const script = blocks("sh").join("");
  const cwd = mkdtempSync(join(tmpdir(), "incarnum-docs-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const env = { PATH: process.env.PATH, URL: server.url };
  const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], { cwd, env });
  expect(stdout.trimEnd().split("\n")).toEqual(script.match(/(?<=^# ).*/gm));
});

test("its listener prints a change as it happens", async () => {
  const dm = await Api.at(server.url).create();
  const id = await dm.add();
  const env = { CAMPAIGN: `${server.url}/api/v1/campaigns/${dm.campaignId}`, TOKEN: dm.boardCode };
  const stdio = ["ignore", "pipe", "inherit"];
  const listener = spawn(process.execPath, ["--input-type=module", "--eval", blocks("js")[0]], { env, stdio });
  onTestFinished(() => listener.kill());

  const printed = [];
  for await (const line of createInterface(listener.stdout)) {
    if (printed.push(line) === 4) break;
    if (printed.length > 1) await dm.play({ type: "narrativeLoss", characterIds: [id], amount: 7 });
  }
  expect(printed).toEqual(["Wren 100", "Listening", "Wren 93", "Wren 86"]);
  // Shorter than the listener's poll, which would hide a dead socket.
}, 50_000);
