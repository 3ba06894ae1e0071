import "server-only";
import type { BackupFiles, Computer } from "@/lib/protocol/host";
import { isRefusal, Refusal } from "@/lib/refusal";
import { host } from "@/lib/server/config";
import type { HeaderSource } from "@/lib/server/http/origins";
import { isOwnersBrowser, requireOwner } from "@/lib/server/http/owner";

/** The computer, if its owner's browser is asking. */
export function ownedComputer(headers: HeaderSource): Computer | undefined {
  return isOwnersBrowser(headers) ? host()?.computer : undefined;
}

/** Does something that only the owner may. They may also know why it failed, which a visitor would not be told. */
export async function asOwner<Value>(
  headers: HeaderSource,
  work: (computer: Computer) => Value | Promise<Value>,
): Promise<Value> {
  requireOwner(headers);
  try {
    return await work(host()?.computer as Computer);
  } catch (error) {
    throw isRefusal(error) || !(error instanceof Error) ? error : new Refusal("not_done", error.message);
  }
}

export function backupsOf({ backups }: Computer): BackupFiles {
  if (backups) return backups;
  throw new Refusal("no_backups", "Incarnum backs up only a database that is in its own data folder.", 404);
}
