/**
 * What the launcher hands the app, as `globalThis.incarnumHost`, when it runs the app in its own process.
 * Absent on a host such as Vercel.
 */
export interface Host {
  /** Reaches the database without a socket. */
  fetch?: typeof fetch;
  /** Whether Realtime is the launcher's own relay, which browsers find on the page's own origin. */
  relay: boolean;
  lanOrigin(): string | null;
  /** When another device on the network last asked for anything, in milliseconds since 1970. */
  lastLanVisit?(): number | null;
  /** The end of the address that makes a browser the owner's. */
  ownerSecret?: string;
  /** Counts where the operator has set no passphrase. */
  madePassphrase?: string;
  /** What to type on this computer to print a new recovery link. */
  recoverCommand?: string;
  /** A sentence for this campaign's DM about damage or stopped backups. Absent where the server keeps no backups. */
  backupWarning?(campaignId: string): string | null;
  /** What only the owner's browser may see and do. */
  computer?: Computer;
}

export interface Computer {
  /** Where the campaigns are kept, in words for the owner. */
  data: string;
  localOrigin: string;
  tunnel: Tunnel;
  /** Only the embedded database has them. */
  backups?: BackupFiles;
  /** The doctor's checks. A claim holds if it has no faults. */
  examine(): Promise<{ claim: string; faults: { fault: string; fix: string }[] }[]>;
  /** Backs up and stops, as Ctrl+C does. */
  quit(): void;
}

export type TunnelStatus =
  /** `folder` is where to put cloudflared. */
  | { state: "missing"; folder: string }
  /** `failure` says why the last one ended, unless the owner closed it. */
  | { state: "closed"; failure?: string }
  | { state: "opening" }
  | { state: "open"; origin: string };

export interface Tunnel {
  status(): TunnelStatus;
  /** Resolves once cloudflared has started, which is before it has an address. */
  open(): Promise<void>;
  close(): void;
}

export interface ListedBackup {
  name: string;
  takenAt: string;
  /** Null until it has been opened. */
  campaigns: { id: string; name: string; version: number; damage?: string }[] | null;
}

/** Each of these rejects with a sentence for the owner. */
export interface BackupFiles {
  folder: string;
  /** A sentence for each thing that is wrong with the database or its backups. */
  troubles(): string[];
  /** Last taken first. */
  list(): Promise<ListedBackup[]>;
  /** Takes one, unless the latest is up to date. Says whether it did. */
  take(): Promise<boolean>;
  /** Opens one to learn which campaigns it holds. */
  open(name: string): Promise<void>;
  read(name: string): Promise<ReadableStream>;
  /** Adds one that was saved elsewhere. */
  add(name: string, bytes: ReadableStream): Promise<void>;
  /** Hands over one campaign as lines of JSON: `{format, version, records}`, then any `{portraits}` and `{ledger}`. */
  withCampaign<Result>(
    name: string,
    campaignId: string,
    read: (lines: AsyncIterable<string>) => Promise<Result>,
  ): Promise<Result>;
}
