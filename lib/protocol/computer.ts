import type { ListedBackup, TunnelStatus } from "./host";

export interface KeptCampaign {
  id: string;
  name: string;
  /** Its day, log and party, or why it does not open. */
  about: string;
  /** Missing if it may be damaged, since a backup of the same version is then not the same. */
  version?: number;
}

export interface BackupsOverview {
  folder: string;
  troubles: string[];
  /** `time` is worded by the server, whose clock named the file. */
  files: (ListedBackup & { time: string })[];
}

/** All that this computer's page shows. */
export interface ComputerOverview {
  /** Null if the database cannot list them. */
  campaigns: KeptCampaign[] | null;
  addresses: { local: string; lan: string | null; online: string | null };
  /** Null where anyone may start a campaign. */
  passphrase: string | null;
  tunnel: TunnelStatus;
  data: string;
  backups: BackupsOverview | null;
}

export function backupUrl(name: string): string {
  return `/api/computer/backups/${encodeURIComponent(name)}`;
}
