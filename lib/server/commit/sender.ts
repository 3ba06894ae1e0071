import "server-only";
import type { EntryView } from "@/lib/campaign/schema/view";
import type { Viewer } from "@/lib/campaign/state";

export interface Sender {
  /** The seat whose rate limit this counts against. A change that makes a seat has none. */
  seatId?: string;
  /** An idempotency key, and a hash of what was asked under it. Each seat has its own keys. */
  request?: { key: string; hash: string };
}

/** A seat's key as the ledger keeps it. */
export function ledgerKey(seatId: string, key: string): string {
  return `${seatId} ${key}`;
}

export function storedKey({ seatId = "", request }: Sender): string | null {
  return request ? ledgerKey(seatId, request.key) : null;
}

/** Lets a seat, and no other, tell its own entry by the key that it was sent under. */
export function withOwnKey(entry: EntryView, viewer: Viewer, stored: string | null): EntryView {
  if (viewer.role === "spectator" || !stored?.startsWith(`${viewer.id} `)) return entry;
  return Object.assign({ ...entry }, { key: stored.slice(viewer.id.length + 1) });
}
