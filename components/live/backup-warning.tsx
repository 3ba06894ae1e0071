"use client";

import type { ReactNode } from "react";
import { Banner } from "./banner";
import { useCampaign } from "./campaign";

/** The server tells only the DM that backups have stopped. */
export function BackupWarning(): ReactNode {
  const { backupWarning } = useCampaign();
  return (
    <div role="status" className="text-sm empty:hidden">
      {backupWarning && <Banner>{backupWarning}</Banner>}
    </div>
  );
}
