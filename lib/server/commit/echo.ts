import "server-only";
import type { Change } from "@/lib/protocol/wire";
import { privateTopics } from "@/lib/server/config";
import { sqlFunction } from "@/lib/server/database";
import { later } from "@/lib/server/later";
import { epochField } from "@/lib/server/restores";
import { type Campaign, remembered } from "@/lib/server/store/store";
import { topicOf, viewersOf } from "@/lib/server/store/viewers";

const ECHO_AFTER_MS = 3000;

const sendEcho = sqlFunction<{ p_topics: string[]; p_payload: Change; p_private: boolean }, boolean>("send_echo");

/** Ends each campaign's wait. */
const waits = new Map<string, (quiet: boolean) => void>();

/** False as soon as another commit comes. A wait keeps its whole request in memory, and a serverless host running. */
function goesQuiet(id: string): Promise<boolean> {
  waits.get(id)?.(false);
  return new Promise((resolve) => {
    const timer = setTimeout(end, ECHO_AFTER_MS, true).unref();
    function end(quiet: boolean): void {
      clearTimeout(timer);
      waits.delete(id);
      resolve(quiet);
    }
    waits.set(id, end);
  });
}

/** A lost last message leaves no gap for a screen to notice, so the version is repeated once the table goes quiet. */
export function echoWhenQuiet({ id }: Campaign): void {
  later(async () => {
    if (!(await goesQuiet(id))) return;
    const campaign = remembered(id);
    if (!campaign) return;
    await sendEcho({
      p_topics: viewersOf(campaign.state).map((viewer) => topicOf(campaign.state, viewer)),
      p_payload: { version: campaign.version, ...epochField(campaign) },
      p_private: privateTopics(),
    });
  });
}
