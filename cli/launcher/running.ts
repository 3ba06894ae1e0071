import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { DataFolder } from "../../supabase/local/database/folder";
import { lockFile } from "../../supabase/local/file-lock";

/** Where the last server on this folder answered. It may have stopped, and another program may have that port now. */
export function lastAddress(folder: DataFolder): Promise<string | undefined> {
  return readFile(folder.address, "utf8").then(
    (address) => (URL.canParse(address) ? address : undefined),
    () => undefined,
  );
}

/** The address of the server that holds this folder, if one does. */
export async function runningAddress(folder: DataFolder): Promise<string | undefined> {
  if (!existsSync(folder.lock)) return undefined;
  const release = await lockFile(folder.lock, 0);
  release?.();
  return release ? undefined : lastAddress(folder);
}
