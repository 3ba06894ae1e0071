import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { holdFreshBuild } from "./build";

test("one build serves every start until the code changes, and is not rebuilt while in use", async () => {
  const root = mkdtempSync(join(tmpdir(), "incarnum-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "app"));
  const write = (name, text) => writeFileSync(join(root, "app", name), text);
  const build = vi.fn(() => setImmediate());

  write("page.tsx", "one");
  const holds = await Promise.all([1, 2, 3].map(() => holdFreshBuild(root, build)));
  write("page.test.tsx", "no part of the build");
  holds.push(await holdFreshBuild(root, build));
  expect(build).toHaveBeenCalledTimes(1);

  write("page.tsx", "two");
  await expect(holdFreshBuild(root, build)).rejects.toThrow("serving the old build");
  for (const release of holds) release();

  // A failed build has already emptied the folder, so going back to the old code needs a build too.
  await expect(holdFreshBuild(root, () => Promise.reject(new Error("broken")))).rejects.toThrow("broken");
  write("page.tsx", "one");
  (await holdFreshBuild(root, build))();
  expect(build).toHaveBeenCalledTimes(2);
});
