/**
 * What the launcher hands the app, as `globalThis.incarnumHost`, when it runs the app in its own process.
 * Absent on a host such as Vercel.
 */
export interface Host {
  /** Reaches the database without a socket. */
  fetch?: typeof fetch;
  /** Whether browsers find Realtime on the page's own origin. */
  relay: boolean;
  lanOrigin(): string | null;
  /** When another device on the network last asked for anything, in milliseconds since 1970. */
  lastLanVisit?(): number | null;
  /** What to type on this computer to print a new recovery link. */
  recoverCommand?: string;
  /** A sentence for the DM while backups are not being taken. */
  backupWarning?(): string | null;
}
