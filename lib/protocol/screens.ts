import type { EntryView } from "@/lib/campaign/schema/view";
import type { SeatKind, Snapshot } from "./wire";

/** What the server hands a screen to start from. */
export interface Opening extends Snapshot {
  entries: EntryView[];
}

export interface HeldSeat {
  kind: SeatKind;
  campaignId: string;
  campaign: string;
  /** Who this browser is there: a role, or its characters. */
  as: string[];
  day: number;
}

export function seatPath(kind: SeatKind, campaignId: string): string {
  return `/${kind === "dm" ? "dm" : "play"}/${campaignId}`;
}
