"use client";

import { createContext, use } from "react";
import type { Command } from "@/lib/campaign/schema/commands";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { SyncState } from "@/lib/live/sync";
import type { Pass } from "@/lib/live/transport";
import { seatPath } from "@/lib/protocol/screens";
import type { Reply } from "@/lib/protocol/wire";
import type { termsOf } from "@/lib/words/terms";
import type { Connection } from "./connect";
import type { Feedback, Question } from "./feedback";

export interface HowToSend {
  /** The control that was pressed already shows this command's odds or its preview, so nothing is asked. */
  shown?: boolean;
  /** A question that is asked even when the command is harmless. Any warnings join it. */
  ask?: Question;
  /** The name under which `useDraft` keeps the form. Unless changed meanwhile, it clears once the tap applies. */
  draft?: string;
  /** Called as a question about Possession opens. What it gives is called if the answer is no. */
  onGamble?(): () => void;
}

export interface Campaign extends SyncState, Feedback {
  pass: Pass;
  connection: Connection;
  live: boolean;
  settings: Settings;
  terms: ReturnType<typeof termsOf>;
  /** One tap, followed to its end however long that takes. Null if it was called off, or refused, having shown why. */
  send(command: Command, how?: HowToSend): Promise<Reply | null>;
}

export const CampaignContext = createContext<Campaign | null>(null);

export function useCampaign(): Campaign {
  return use(CampaignContext) as Campaign;
}

export const SettingsContext = createContext<Settings | null>(null);

/** For what is drawn many times over: unlike the campaign, the settings do not change with every command. */
export function useSettings(): Settings {
  return use(SettingsContext) as Settings;
}

/** The page of the seat that this screen holds. */
export function useSeatPath(): string {
  const { pass } = useCampaign();
  return "seat" in pass ? seatPath(pass.seat, pass.campaignId) : "/";
}
