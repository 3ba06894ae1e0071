// Uses a download as a DM would: `npx tsx e2e/download/main.ts dist/incarnum-VERSION-OS-ARCH.zip`.
// Away from Windows, the Windows one runs under Wine, where it is played by API and not in a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { api } from "../../cli/testing/api";
import { readCatalogue } from "../../supabase/local/database/catalogue";
import { dataFolder } from "../../supabase/local/database/folder";
import { until } from "../engines/engine";
import { launchOptions } from "../support/browser";
import { cast, field, holds, shows, tap } from "../support/hands";
import { live, Room } from "../support/table";
import { Computer } from "./computer";

const [zip = ""] = process.argv.slice(2);
const os = /-(win32|darwin|linux)-/.exec(zip)?.[1];
assert.ok(os, "Give the path of a zip that `npm run package` wrote.");
const FACES = [2, 4, 5, 6];

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const firstSoul = async (url: string, { campaignId, token }) =>
  (await api(url, `campaigns/${campaignId}`, token)).view.characters[0];

async function castInBrowser(url: string, ownerUrl: string) {
  const browser = await chromium.launch(launchOptions());
  try {
    const room = new Room(browser, url);
    const dm = await room.device({ width: 1280, height: 720 });
    await dm.goto(new URL(ownerUrl).pathname, { waitUntil: "networkidle" });
    await field(dm, "Campaign name").fill("The Fell");
    await tap(dm, "Light the first flame");
    await dm.waitForURL(/\/dm\//);
    const campaignId = new URL(dm.url()).pathname.split("/").at(-1);
    const { value: token } = (await dm.context().cookies()).find(({ name }) => name === `incarnum_dm_${campaignId}`);

    const phone = await room.device();
    const { join: joinCode } = await api(url, `campaigns/${campaignId}/links`, token);
    await phone.goto(`/join/${joinCode}`, { waitUntil: "networkidle" });
    await field(phone, "Character name").fill("Adalind");
    await tap(phone, "Join");
    await phone.waitForURL(/\/play\//);
    await live(phone);
    await cast(phone, 3, FACES[0], FACES.slice(1).join(" "));
    await holds(phone, 85);
    await shows(dm, "Adalind", 85);
    expect(room.faults).toEqual([]);
    return { campaignId, token };
  } finally {
    await browser.close();
  }
}

async function castByApi(url: string) {
  const seat = await api(url, "campaigns", undefined, { name: "The Fell" });
  const send = (command: object) => api(url, `campaigns/${seat.campaignId}/commands`, seat.token, command);
  const { view } = await send({ type: "addCharacter", character: { name: "Adalind" } });
  await send({ type: "cast", characterId: view.characters[0].id, level: 3, faces: FACES });
  return seat;
}

/** The download holds only the files that tracing found, and a route that lacks one answers 500. */
async function loadEveryRoute(url: string, folder: string) {
  const routes = JSON.parse(readFileSync(join(folder, "app/.next/app-path-routes-manifest.json"), "utf8"));
  for (const route of Object.values<string>(routes).filter((path) => path !== "/_global-error")) {
    const response = await fetch(url + route.replace(/\[+.*?\]+/g, "x"), { redirect: "manual" });
    assert.ok(response.status < 500, `${route}: ${response.status} ${await response.text()}`);
  }
}

async function firstEvenings(computer: Computer, folder: string) {
  const clicks = [computer.launch(folder), computer.launch(folder)];
  const [{ url, ownerUrl }, second] = await Promise.all(clicks.map((window) => window.ready()));
  assert.equal(second.ownerUrl, ownerUrl);
  assert.equal(await Promise.race(clicks.map(({ exited }) => exited)), 0);
  const first = clicks.find((window) => !window.output().includes("already running"));
  if (os === "linux") {
    await until("the browser to open twice", async () => computer.opened().length === 2);
    assert.deepEqual(computer.opened(), [ownerUrl, ownerUrl]);
  }
  console.log("Two double-clicks opened one table.");

  const seat = computer.wine ? await castByApi(url) : await castInBrowser(url, ownerUrl);
  await loadEveryRoute(url, folder);
  const copy = await api(
    url,
    "campaigns/import",
    undefined,
    await api(url, `campaigns/${seat.campaignId}/export`, seat.token),
  );
  await first.close();
  if (os !== "win32") {
    // Stopping takes a backup, unless a regular one has just been taken.
    const [latest] = await readCatalogue(dataFolder(/Data +(.+)/.exec(first.output())[1]));
    assert.equal(latest.note.campaigns.length, 2);
  }
  console.log(
    `It ran a cast ${computer.wine ? "by API" : "in a browser"}, loaded every route and imported its export.`,
  );

  rmSync(folder, { recursive: true, maxRetries: 10 });
  const newer = computer.unzip(zip, "Mise à jour");
  const otherProgram = createServer().unref();
  await once(otherProgram.listen(Number(new URL(url).port), "127.0.0.1"), "listening");
  const upgraded = computer.launch(newer);
  const moved = (await upgraded.ready()).url;
  otherProgram.close();
  assert.notEqual(moved, url);
  for (const each of [seat, copy]) assert.equal((await firstSoul(moved, each)).incarnum, 85);
  // With something to back up, it is still stopping when the next double-click comes. Windows' is simply killed.
  await api(moved, `campaigns/${seat.campaignId}/commands`, seat.token, { type: "newDay" });
  const closing = upgraded.close();
  await (os === "win32" ? closing : until("it to begin stopping", async () => upgraded.output().includes("Stopping")));
  const next = computer.launch(newer);
  assert.equal((await next.ready()).url, moved);
  await closing;
  await next.close();
  console.log("Unzipped afresh, it had both campaigns, gave way on a busy port and remembered the new one.");
  return newer;
}

/** The fixture is the folder that the release a35f4b9 left after two casts, without its backups and spare room. */
async function releasedData(computer: Computer, folder: string) {
  const data = join(computer.home, "Données");
  mkdirSync(data);
  execFileSync("tar", ["-xJf", "-"], { cwd: data, input: fixture("released-data.tar.xz") });
  const { campaignId, dmToken, playerToken } = JSON.parse(String(fixture("released-seats.json")));
  const dm = { campaignId, token: dmToken };
  const flags = ["--data", "../../Données"];
  const window = computer.launch(folder, ...flags);
  const { url } = await window.ready();
  const { id, incarnum } = await firstSoul(url, dm);
  assert.equal(incarnum, 76);
  await api(url, `campaigns/${campaignId}/commands`, playerToken, {
    type: "cast",
    characterId: id,
    level: 3,
    faces: FACES,
  });
  assert.equal((await firstSoul(url, dm)).incarnum, 61);
  await window.close();
  console.log("The earlier release's data folder opened, and its player cast again.");

  const [beforeUpgrade] = readdirSync(join(data, "backups"))
    .filter((name) => name.endsWith(".tar.gz"))
    .sort();
  renameSync(join(data, "database"), join(computer.home, "lost"));
  const failed = computer.launch(folder, ...flags);
  await failed.exited;
  assert.match(failed.output(), /is missing, but there are earlier copies/);
  const restore = computer.launch(folder, "restore", beforeUpgrade, "--yes", ...flags);
  assert.equal(await restore.exited, 0);
  assert.match(restore.output(), /Restored 1 campaign/);
  assert.ok(existsSync(join(data, "database")));
  console.log("With its database lost it said so, and restored the backup that it took before the upgrade.");
}

const computer = new Computer(os);
try {
  await releasedData(computer, await firstEvenings(computer, computer.unzip(zip, "Mes téléchargements")));
} catch (error) {
  console.error(computer.transcript());
  throw error;
} finally {
  await computer.discard();
}
