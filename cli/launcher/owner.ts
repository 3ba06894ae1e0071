import { createHmac } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { dataFolder } from "../../supabase/local/database/folder";
import type { Settings } from "../settings";

export interface OwnerKeys {
  ownerSecret: string;
  madePassphrase: string;
}

/** Easy to read from a screen and type on a tablet: no capitals, and no 0, 1, i, l or o. */
const LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";

/** Both come from the secret key, so they are the same at every start, and on every instance of one database. */
export async function ownerKeys(secretKey: string, source: Settings["source"]): Promise<OwnerKeys> {
  const derive = (purpose: string): Buffer => createHmac("sha256", secretKey).update(purpose).digest();
  const letters = [...derive("passphrase")].map((byte) => LETTERS[byte % LETTERS.length]).join("");
  const made = [0, 4, 8].map((start) => letters.slice(start, start + 4)).join("-");
  return {
    ownerSecret: derive("owner").toString("hex").slice(0, 32),
    madePassphrase:
      source.kind === "embedded" ? await passphraseInFile(dataFolder(source.dataDir).passphrase, made) : made,
  };
}

/** The file wins, since the owner may edit it. A failed write is ignored, so that a full disk does not stop a start. */
async function passphraseInFile(path: string, made: string): Promise<string> {
  const kept = (await readFile(path, "utf8").catch(() => "")).trim();
  if (!kept) await writeFile(path, `${made}\n`, { mode: 0o600 }).catch(() => {});
  return kept || made;
}

/** A browser that opens this address may use the page "This computer", and start campaigns. */
export function ownerAddress(origin: string, { ownerSecret }: OwnerKeys): string {
  return `${origin}/owner/${ownerSecret}`;
}
