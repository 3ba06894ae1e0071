import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "tar";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { type DataFolder, dataFolder, listBackups, listReplaced } from "../../supabase/local/database/folder";
import { pageOf } from "../../supabase/local/testing/harm";
import { api } from "../../test/support/app";
import { freshDataDir, startBackend } from "../../test/support/backend";
import { refused, type Seat } from "../../test/support/client";
import { LAUNCHER, launcherEnv } from "../../test/support/server";
import { restore } from "./restore";

// One folder's story, told in order.
let folder: DataFolder;
let spoilLedger: (bytes: Buffer) => void;
let backup: string, wrenId: string, novaId: string, links: { join: string };
let dm: Seat, wren: Seat, pip: Seat, nova: Seat, deleted: Seat, newer: Seat;

async function run(wanted) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await restore({ port: 0, source: { kind: "embedded", dataDir: folder.root } }, wanted, false);
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

/** The real command, with this piped in. */
function answer(input: string) {
  const args = [LAUNCHER, "restore", "latest", "--data", folder.root];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, env: launcherEnv(), encoding: "utf8" });
  return { status, said: stdout + stderr };
}

async function start() {
  const backend = await startBackend({ dataDir: folder.root });
  onTestFinished(backend.close);
  return backend;
}

beforeAll(async () => {
  folder = dataFolder(await freshDataDir());
  const backend = await startBackend({ dataDir: folder.root });
  dm = await api.create({}, "The Fell");
  deleted = await api.create({}, "Gone");
  [wren, pip] = [await api.join(dm.joinCode, "Wren"), await api.join(dm.joinCode, "Pip")];
  wrenId = await wren.add();
  await pip.add({ name: "Pip" });
  await backend.backups.take();
  [backup] = await listBackups(folder);

  await wren.play({ type: "cast", characterId: wrenId, level: 3, faces: [2, 4, 5, 6] });
  nova = await api.join(dm.joinCode, "Nova");
  novaId = await nova.add({ name: "Nova" });
  await dm.play({ type: "removeSeat", seatId: (await pip.get()).view.seat.id });
  await dm.play({ type: "replaceLink", link: "join" });
  links = await dm.get("GET /links");
  await deleted.get("DELETE ");
  newer = await api.create({}, "Newer");
  spoilLedger = await pageOf(backend, folder, "public.ledger", 0);
  await expect(run("latest")).rejects.toThrow("in use");
  await backend.close();
});
afterAll(() => rmSync(folder.root, { recursive: true }));

test("the list says what each backup holds, opening those of an earlier release to see", async () => {
  const listed = await run();
  expect(listed).toMatch(new RegExp(`${backup}.*\n +The Fell \\(4 entries\\), Gone \\(0 entries\\)`));
  rmSync(join(folder.backups, `${backup}.json`));
  expect(await run()).toBe(listed);
});

test("a file that is no backup, an answer of no, or no answer, changes nothing", async () => {
  await expect(run("yesterday")).rejects.toThrow("no backup called yesterday");
  const bytes = readFileSync(join(folder.backups, backup));
  const damaged = join(folder.root, "damaged.tar.gz");
  const wrongChecksum = bytes.map((byte, index) => (index === bytes.length - 6 ? ~byte : byte));
  for (const content of [bytes.subarray(0, 200_000), wrongChecksum, "not an archive"]) {
    writeFileSync(damaged, content);
    await expect(run(damaged)).rejects.toThrow("not a usable backup");
  }
  await expect(run(folder.backups)).rejects.toThrow("not a database");

  expect(answer("")).toEqual({ status: 1, said: expect.stringContaining("Add --yes") });
  const { said } = answer("n\n");
  expect(said).toContain("The Fell: loses 5 of its 9 entries");
  expect(said).toContain("Gone: comes back");
  expect(said).toContain("Newer: IS DROPPED");
  expect(said).toContain("In Gone, seats and links go back too");
  expect(said).toContain("Nothing was changed");
  expect(await listReplaced(folder)).toEqual([]);
});

test("a restore takes play back, and keeps out the removed seat and the replaced link", async () => {
  expect(answer("Y\n").said).toContain("Restored 2 campaigns");
  await start();
  expect(await wren.character(wrenId)).toMatchObject({ incarnum: 100 });
  expect(await pip.ask("GET ")).toMatchObject(refused(401, "signed_out"));
  expect(await api.ask("POST /join", { json: { code: dm.joinCode, name: "Eve" } })).toMatchObject({ status: 404 });
  await api.join(links.join);
  expect(await nova.get()).toMatchObject({ view: { seat: { characterIds: [] } }, restore: { seatsWentBack: false } });
  expect(await deleted.get()).toMatchObject({ restore: { seatsWentBack: true } });
  expect(await newer.ask("GET ")).toMatchObject(refused(404, "no_such_campaign", "older than this campaign"));
});

test("it can be taken back, and an interrupted one is finished by the next start", async () => {
  const [replaced] = await listReplaced(folder);
  expect(await run(replaced)).toContain("Newer: comes back");

  // As a kill between the two renames leaves it.
  renameSync(folder.database, folder.incoming);
  await start();
  expect(await wren.character(wrenId)).toMatchObject({ incarnum: 85 });
  expect((await nova.get()).view.seat.characterIds).toEqual([novaId]);
  expect(await pip.ask("GET ")).toMatchObject({ status: 401 });
  expect(await newer.ask("GET ")).toMatchObject({ status: 200 });
});

test("the backup that stopping took is called the present state, and the one with the deleted campaign is named", async () => {
  const backend = await start();
  await backend.backups.take();
  await backend.close();
  const replaced = await listReplaced(folder);
  const said = await run("latest");
  expect(said).toMatch(
    new RegExp(`is the present state, so nothing was changed[^]*Gone: comes back[^]*restore ${backup}`),
  );
  expect(await listReplaced(folder)).toEqual(replaced);
});

test("a backup that would damage a whole campaign is refused, and the same state is restored over damage", async () => {
  const damaged = join(folder.root, "damaged.tar.gz");
  spoilLedger(Buffer.alloc(8192));
  create({ sync: true, gzip: { level: 1 }, cwd: folder.database, file: damaged }, ["."]);
  expect(await run("latest")).toContain("Restored 2 campaigns");
  await expect(run(damaged)).rejects.toThrow(/not a usable backup.*"The Fell" is damaged/);
});

test("a lost database stops the start until the latest backup that opens is restored", async () => {
  const [damaged] = await listBackups(folder);
  writeFileSync(join(folder.backups, damaged), "not an archive");
  writeFileSync(join(folder.database, "global", "pg_control"), "ruined");
  await expect(start()).rejects.toThrow(/Cannot open.*\n.* restore --data/);
  rmSync(folder.database, { recursive: true });
  await expect(start()).rejects.toThrow(/is missing, but there are earlier copies[\s\S]* restore --data/);
  expect(existsSync(folder.database)).toBe(false);

  const said = await run("latest");
  expect(said).toContain(`Passing over ${damaged}`);
  expect(said).toContain("In The Fell, Gone, seats and links go back too");
  await start();
  expect(await dm.get()).toMatchObject({ version: 4, restore: { seatsWentBack: true } });
});
