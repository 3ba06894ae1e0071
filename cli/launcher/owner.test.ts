import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ownerKeys } from "./owner";

test("each install has keys of its own, the same at every start", async () => {
  const [first, again, other] = await Promise.all(["a", "a", "b"].map((key) => ownerKeys(key, { kind: "postgres" })));
  expect(again).toEqual(first);
  expect(other.ownerSecret).not.toBe(first.ownerSecret);
  expect(other.madePassphrase).not.toBe(first.madePassphrase);
});

test("the passphrase is kept in the data folder, where the owner may write another", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "incarnum-test-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const file = join(dataDir, "passphrase.txt");
  const passphrase = async () => (await ownerKeys("a", { kind: "embedded", dataDir })).madePassphrase;

  const made = await passphrase();
  expect(made).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(readFileSync(file, "utf8")).toBe(`${made}\n`);
  writeFileSync(file, "\ufeffmoon rise\r\n");
  expect(await passphrase()).toBe("moon rise");
  writeFileSync(file, "\n");
  expect(await passphrase()).toBe(made);
});
