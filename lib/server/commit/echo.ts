import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import type { Change } from "@/lib/protocol/wire";
import { privateTopics } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { later } from "@/lib/server/later";
import { epochField } from "@/lib/server/restores";
import { topicOf, viewersOf } from "@/lib/server/seats/access";
import { type Campaign, remembered } from "./store";

export const ECHO_AFTER_MS = 3000;

const sendEcho = sqlFunction<{ p_topics: string[]; p_payload: Change; p_private: boolean }, boolean>("send_echo");

/** The version at which each campaign's latest wait began. */
const waiting = new Map<string, number>();

/** A lost last message leaves no gap for a screen to notice, so the version is repeated once the table goes quiet. */
export function echoWhenQuiet({ id, version }: Campaign): void {
  waiting.set(id, version);
  later(async () => {
    await sleep(ECHO_AFTER_MS, undefined, { ref: false });
    if (waiting.get(id) !== version) return;
    waiting.delete(id);
    const campaign = remembered(id);
    if (!campaign) return;
    await sendEcho({
      p_topics: viewersOf(campaign.state).map((viewer) => topicOf(campaign.state, viewer)),
      p_payload: { version: campaign.version, ...epochField(campaign) },
      p_private: privateTopics(),
    });
  });
}
