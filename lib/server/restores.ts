import "server-only";
import type { CommandType } from "@/lib/campaign/schema/commands";
import { EPOCH_HEADER } from "@/lib/protocol/events";
import type { Restore } from "@/lib/protocol/wire";
import { Refusal } from "@/lib/refusal";

/** A restore as it bears on one campaign. `dropped` is null where nobody knows whether the backup lacked it. */
export interface StoredRestore {
  epoch: number;
  backupAt: string;
  dropped: boolean | null;
  reopened: boolean;
}

export function restoreFrom({ epoch, backupAt, reopened }: StoredRestore): Restore {
  const [backup, restored] = [new Date(backupAt), new Date(epoch)];
  return { epoch, backupAt: backup.toISOString(), restoredAt: restored.toISOString(), seatsWentBack: reopened };
}

/** To spread into a message. Nothing at all until a first restore. */
export function epochField({ restore }: { restore?: Restore }): { epoch?: number } {
  return restore ? { epoch: restore.epoch } : {};
}

/** In the server's time zone, which on a laptop is the table's. */
function theBackup({ backupAt }: Restore): string {
  return `the backup of ${new Date(backupAt).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "long" })}`;
}

export function noSuchCampaign(stored?: StoredRestore | null): Refusal {
  if (!stored) return new Refusal("no_such_campaign", "There is no such campaign here. It may have been deleted.", 404);
  const restore = restoreFrom(stored);
  const why = stored.dropped ? "which is older than this campaign" : "and this campaign is either newer or deleted";
  return new Refusal("no_such_campaign", `The server went back to ${theBackup(restore)}, ${why}.`, 404, { restore });
}

export function signedOut(restore?: Restore): Refusal {
  if (!restore?.seatsWentBack) {
    return new Refusal("signed_out", "This seat was removed or its link was replaced.", 401);
  }
  const message = `The table went back to ${theBackup(restore)}. This seat is newer, or was removed.`;
  return new Refusal("signed_out", message, 401, { restore });
}

/** After a restore, "undo entry 40" may mean another entry, and a roll may answer a moment that no longer happened. */
export function requireEpoch({ restore }: { restore?: Restore }, epoch: number | undefined, type: CommandType): void {
  if (restore && epoch === undefined && (type === "undo" || type === "amend")) {
    const why = `The table went back to ${theBackup(restore)}, so that number may now be another entry's.`;
    throw new Refusal("restored", `${why} Read the log again, and send its epoch as ${EPOCH_HEADER}.`, 409, {
      restore,
    });
  }
  if (epoch === undefined || epoch === (restore?.epoch ?? 0)) return;
  const message = `The table went back to ${restore ? theBackup(restore) : "a backup"} before this arrived, so it was not applied.`;
  throw new Refusal("restored", message, 409, { restore });
}
