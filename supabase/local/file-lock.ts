import { closeSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";

export type Release = () => void;

/**
 * Takes an operating system lock, or gives null if it is still held by another after `patienceMs`.
 * The kernel drops it when its holder dies, however that happens, so there is never a stale lock to judge.
 */
export async function lockFile(path: string, patienceMs: number, shared = false): Promise<Release | null> {
  const descriptor = openSync(path, "a+");
  const deadline = Date.now() + patienceMs;
  while (!tryLock(descriptor, 0, 0, { shared })) {
    if (Date.now() >= deadline) {
      closeSync(descriptor);
      return null;
    }
    await sleep(50);
  }
  return () => closeSync(descriptor);
}
