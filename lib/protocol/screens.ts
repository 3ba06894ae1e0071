import type { EntryView } from "@/lib/campaign/schema/view";
import type { SeatKind, Snapshot } from "./wire";

/** What the server hands a screen to start from. */
export interface Opening extends Snapshot {
  entries: EntryView[];
  /** Where `entries` stop, if they were too large to reach the version. The screen reads the rest. */
  logTo?: number;
}

export interface OpenDemo {
  campaignId: string;
  boardCode: string;
  /** The DM's. */
  opening: Opening;
}

export interface HeldSeat {
  kind: SeatKind;
  campaignId: string;
  campaign: string;
  /** Who this browser is there: a role, or its characters. */
  as: string[];
  day: number;
}

/** What a browser lacks to start a campaign. "setUp" is a hosted server whose operator has not said who may. */
export type StartNeeds = "nothing" | "passphrase" | "setUp";

export function seatPath(kind: SeatKind, campaignId: string): string {
  return `/${kind === "dm" ? "dm" : "play"}/${campaignId}`;
}
