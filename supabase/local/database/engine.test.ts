import fs from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { freshDataDir } from "../../../test/support/backend";
import { type Engine, openEngine } from "./engine";
import { dataFolder } from "./folder";

let dataDir: string;
let engine: Engine;
beforeAll(async () => {
  dataDir = await freshDataDir();
  engine = await openEngine(dataFolder(dataDir).database, { notified() {}, crashed: expect.unreachable });
});
afterAll(async () => {
  await engine.close();
  fs.rmSync(dataDir, { recursive: true });
});

const begin = { name: "begin", text: "select public.begin_campaign($1, 1)", writes: true };

test("whatever a commit writes is flushed before it returns", async () => {
  await engine.call(begin, crypto.randomUUID());
  const { writeSync, fdatasyncSync } = fs;
  const unflushed = new Set();
  let written = "";
  vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes, offset, length, position) => {
    unflushed.add(descriptor);
    written += Buffer.from(bytes.buffer, bytes.byteOffset + offset, length).toString("hex");
    return writeSync(descriptor, bytes, offset, length, position);
  });
  vi.spyOn(fs, "fdatasyncSync").mockImplementation((descriptor) => {
    fdatasyncSync(descriptor);
    unflushed.delete(descriptor);
  });
  for (let round = 0; round < 5; round++) {
    const id = crypto.randomUUID();
    await engine.call(begin, id);
    expect(written.includes(id.replaceAll("-", ""))).toBe(true);
    expect(unflushed.size).toBe(0);
  }
  vi.restoreAllMocks();
});

test("it still works after more SQL errors than broke PGlite 0.4.5", async () => {
  const codes = new Set();
  for (let round = 0; round < 14_000; round++) await engine.call(begin, "x").catch(({ code }) => codes.add(code));
  expect([...codes]).toEqual(["22P02"]);
  expect(await engine.call(begin, crypto.randomUUID())).toBe("t");
});
