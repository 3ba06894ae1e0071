import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { api } from "../../../test/support/app";
import { freshDataDir, startBackend } from "../../../test/support/backend";
import { refused } from "../../../test/support/client";
import { eventually } from "../../../test/support/eventually";
import { PIXEL } from "../../../test/support/pictures";
import { clientFor, listen } from "../testing/calls";
import { freeBytes } from "./disk";
import { dataFolder, listBackups } from "./folder";

const MEGABYTE = 1024 * 1024;

/** Postgres may take longer to start again than a call waits. A screen then sends its tap again, under the same key. */
const tap = (dm, key) =>
  eventually(async () => {
    const answer = await dm.send({ type: "newDay" }, key);
    expect(answer.body.error?.code).not.toBe("database_timeout");
    return answer;
  });

/** A database on a real file system of its own. That needs the right to mount, as root has in a container. */
async function smallDisk(skip) {
  const root = mkdtempSync(join(tmpdir(), "incarnum-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  if (process.platform !== "linux" || spawnSync("mount", ["-t", "tmpfs", "-o", "size=300m", "tmpfs", root]).status)
    skip();
  onTestFinished(() => void execFileSync("umount", [root]));
  const fresh = await freshDataDir();
  cpSync(fresh, root, { recursive: true });
  rmSync(fresh, { recursive: true });
  vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());

  const ballast = join(root, "ballast");
  const backend = await startBackend({ dataDir: root });
  onTestFinished(backend.close);
  return {
    root,
    backend,
    leave: (bytes) => writeFileSync(ballast, Buffer.alloc(freeBytes(root) - bytes), { flag: "a" }),
    empty: () => truncateSync(ballast),
    upkeep: () => vi.advanceTimersByTime(20_000),
  };
}

test("on a full disk only play stops, the DM is told, and all resumes once there is room", async ({ skip }) => {
  const { root, backend, leave, empty, upkeep } = await smallDisk(skip);
  const dm = await api.create();
  await dm.add();
  const doomed = [await api.create(), await api.create()];

  for (const left of [40 * MEGABYTE, 0]) {
    leave(left);
    expect(await dm.send({ type: "newDay" })).toMatchObject(refused(507, "disk_full"));
    await (await listen(backend, `incarnum:${left}`)).stop();
    const spectator = await api.join(dm.boardCode);
    for (const path of ["", "/pulse", "/log", "/export", "/log.csv", "/chronicle", "/recap"])
      await dm.get(`GET ${path}`);
    await spectator.get();
    await doomed.pop().get("DELETE ");
  }
  upkeep();
  await eventually(async () => expect((await dm.get("GET /pulse")).backupWarning).toMatch(/disk is nearly full/));

  // Now even the spare room is gone.
  leave(0);
  const listener = await listen(backend, "incarnum:last");
  onTestFinished(listener.stop);
  for (const path of ["/pulse", "/export"]) await dm.get(`GET ${path}`);

  // The superuser's queries skip the check for room, so this runs the log into the end of the disk and Postgres panics.
  const overflow = "select pg_logical_emit_message(true, '', repeat('x', 1000000)) from generate_series(1, 40)";
  await expect(backend.sql(overflow)).rejects.toMatchObject({ code: "53100" });
  expect(await tap(dm, "while full")).toMatchObject(refused(507, "disk_full"));

  empty();
  expect(await tap(dm, "with room")).toMatchObject({ status: 200, body: { version: 2 } });
  await eventually(() => expect(listener.readies()).toBe(2));
  upkeep();
  await eventually(async () => expect((await dm.get("GET /pulse")).backupWarning).toBeUndefined());
  expect(await listBackups(dataFolder(root))).toHaveLength(1);
});

test("an import is refused before it stops play, and once abandoned gives its room back", async ({ skip }) => {
  const { backend, leave, upkeep } = await smallDisk(skip);
  const dm = await api.create();
  const server = clientFor(backend.url, backend.secretKey);
  const p_campaign = randomUUID();
  await server.rpc("begin_campaign", { p_campaign, p_format: 1 }).throwOnError();
  const part = (version) => [{ version, filler: Array.from({ length: 50_000 }, () => randomUUID()).join("") }];
  let version = 0;
  let error = null;
  const uncounted = { p_campaign, p_bytes: 0, p_most: 0 };
  while (!error) ({ error } = await server.rpc("import_part", { ...uncounted, p_entries: part(++version) }));
  expect([error.code, version > 2]).toEqual(["53100", true]);
  await dm.play({ type: "newDay" });

  leave(60 * MEGABYTE);
  await backend.sql("update public.campaigns set touched_at = now() - interval '2 minutes'");
  upkeep();
  await eventually(async () => {
    const [{ bytes }] = await backend.sql("select pg_total_relation_size('public.ledger')::float8 as bytes");
    expect(bytes).toBeLessThan(MEGABYTE);
    expect(await backend.sql("select id from public.campaigns")).toEqual([{ id: dm.campaignId }]);
  });
  expect(await dm.play({ type: "newDay" })).toMatchObject({ version: 2 });
});

test("portraits are refused while play and backups still have room", async ({ skip }) => {
  const { backend } = await smallDisk(skip);
  const dm = await api.create();
  const server = clientFor(backend.url, backend.secretKey);
  let kept = -1;
  for (let error = null; !error; kept++) {
    const picture = { p_hash: randomUUID(), p_type: "image/png", p_data: randomBytes(250_000).toString("base64") };
    ({ error } = await server.rpc("keep_portrait", { p_campaign: dm.campaignId, ...picture, p_most: 10_000 }));
  }
  expect(kept).toBeGreaterThan(1);
  const onePixel = await dm.ask(`PUT /characters/${await dm.add()}/portrait`, { raw: PIXEL });
  expect(onePixel).toMatchObject(refused(507, "disk_full"));
  // The second must fit beside the first.
  for (const _ of [1, 2]) {
    await dm.play({ type: "newDay" });
    expect(await backend.backups.take()).toBe(true);
  }
});
