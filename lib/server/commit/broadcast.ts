import "server-only";
import { dequal } from "dequal";
import jsonPatch from "fast-json-patch";
import type { Decision } from "@/lib/campaign/decide";
import { entryFor } from "@/lib/campaign/entry-view";
import type { State } from "@/lib/campaign/state";
import { viewFor } from "@/lib/campaign/view";
import type { Change } from "@/lib/protocol/wire";
import { privateTopics } from "@/lib/server/config";
import { topicOf, viewersOf } from "@/lib/server/seats/access";

export interface Send {
  topics: string[];
  payload: Change;
}

/** In UTF-16 units, so at most 240 KB: Supabase's Free plan drops a message over 256 KB. */
const MAX_PAYLOAD = 80_000;

/**
 * What each open screen is told. A patch is the difference between two of that viewer's own views, so it can hold
 * no secret, and viewers who saw the same thing happen share one payload.
 */
export function sendsFor(before: State, { state, entry }: Decision): Send[] {
  const bare: Change = { version: entry.version };
  const remaining = new Map(viewersOf(state).map((viewer) => [topicOf(state, viewer), viewer]));
  const sends: Send[] = [];

  for (const was of viewersOf(before)) {
    const topic = topicOf(before, was);
    const viewer = remaining.get(topic);
    // A removed seat gets one last bare version, so that it asks and learns why.
    let payload = bare;
    if (viewer && privateTopics()) {
      const patch = jsonPatch.compare(viewFor(before, was), viewFor(state, viewer)) as Change["patch"];
      payload = { ...bare, patch, entry: entryFor(state, viewer, entry) ?? undefined };
    }
    const shared = sends.find((send) => dequal(send.payload, payload));
    if (shared) shared.topics.push(topic);
    else sends.push({ topics: [topic], payload });
  }
  return sends.map((send) => (JSON.stringify(send.payload).length > MAX_PAYLOAD ? { ...send, payload: bare } : send));
}
