import "server-only";
import { upgradeRecord } from "@/lib/campaign/formats/upgrade";
import { type Row, stateFromRows } from "@/lib/campaign/rows";
import type { BackupFiles } from "@/lib/protocol/host";
import type { Created } from "@/lib/protocol/wire";
import { beginCampaign } from "@/lib/server/campaigns/campaigns";
import type { Knock } from "@/lib/server/seats/devices";
import { headOf } from "@/lib/server/transfer/export";
import { cancelImport, finishImport, receiveLedger, receiveRecords } from "@/lib/server/transfer/import";

interface Stored {
  format: number;
  version: number;
  records: Row[];
}

/**
 * Imports one campaign from a backup, beside whatever is here now. It goes by way of an export's shape, which has no
 * place for seats, links or a webhook, so no device that was removed can return with it.
 */
export function bringBack(backups: BackupFiles, backup: string, campaignId: string, owner: Knock): Promise<Created> {
  return backups.withCampaign(backup, campaignId, async (lines) => {
    const importId = await beginCampaign(owner);
    try {
      let stored: Stored | undefined;
      for await (const line of lines) {
        if (!stored) stored = JSON.parse(line);
        else if (line.startsWith('{"ledger"')) await receiveLedger(importId, new TextEncoder().encode(line));
        else await receiveRecords(importId, JSON.parse(line));
      }
      const { format, version, records } = stored as Stored;
      const state = stateFromRows(records.map((row) => upgradeRecord(row, format)));
      return await finishImport(importId, headOf({ version, state }), owner);
    } catch (error) {
      await cancelImport(importId).catch(() => null);
      throw error;
    }
  });
}
