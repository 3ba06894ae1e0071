import "server-only";
import { dequal } from "dequal";
import type { Decision } from "@/lib/campaign/decide";
import { entryFor } from "@/lib/campaign/views/entry-view";
import type { Change } from "@/lib/protocol/wire";
import { host, privateTopics } from "@/lib/server/config";
import { epochField } from "@/lib/server/restores";
import type { Campaign } from "@/lib/server/store/store";
import { topicOf, viewersOf } from "@/lib/server/store/viewers";
import { type Sender, storedKey, withOwnKey } from "./sender";
import { patchBetween } from "./views";

export interface Send {
  topics: string[];
  payload: Change;
}

/** In UTF-16 units, so at most 240 KB: Supabase's Free plan drops a message over 256 KB. */
const MAX_PAYLOAD = 80_000;
/** More than this would not fit, and working out each seat's reading of them would keep other tables waiting. */
const MAX_EVENTS = 1000;

/** What each open screen is told. Viewers who saw the same thing happen share one payload. */
export function sendsFor(campaign: Campaign, { state, entry }: Decision, sender: Sender): Send[] {
  const before = campaign.state;
  const bare: Change = { version: entry.version, ...epochField(campaign) };
  const remaining = new Map(viewersOf(state).map((viewer) => [topicOf(state, viewer), viewer]));
  const inFull = privateTopics() && entry.events.length <= MAX_EVENTS;
  const key = storedKey(sender);
  const sends: Send[] = [];

  for (const was of viewersOf(before)) {
    const topic = topicOf(before, was);
    const viewer = remaining.get(topic);
    // A removed seat gets one last bare version, so that it asks and learns why.
    let payload = bare;
    if (viewer && inFull) {
      const seen = entryFor(state, viewer, entry);
      const patch = patchBetween(before, was, state, viewer);
      payload = { ...bare, patch, entry: seen ? withOwnKey(seen, viewer, key) : undefined };
    }
    const shared = sends.find((send) => dequal(send.payload, payload));
    if (shared) shared.topics.push(topic);
    else sends.push({ topics: [topic], payload });
  }
  return sends.map((send) => (JSON.stringify(send.payload).length > MAX_PAYLOAD ? { ...send, payload: bare } : send));
}

/** The launcher's relay takes several topics in one message, so Postgres writes out a shared payload only once. */
export function addressed(sends: Send[]): Send[] {
  return host()?.relay ? sends.map(({ topics, payload }) => ({ topics: [topics.join(" ")], payload })) : sends;
}
