import type { WebSocketLikeConstructor } from "@supabase/realtime-js";
import { WebSocket } from "ws";
import { type Replica, withChange } from "@/lib/live/replica";
import { subscribe } from "@/lib/live/subscription";
import type { Arrivals } from "../arrivals";
import type { Campaign } from "./campaign";

/** Listens with the app's own client code, and reports each version once its patch is applied. Gives a way to stop. */
export async function openScreen(campaign: Campaign, token: string, arrivals: Arrivals): Promise<() => void> {
  const { version, view, channel } = await campaign.snapshot(token);
  let replica: Replica = { version, view, entries: [], logTo: version };
  return new Promise((resolve) => {
    const stop = subscribe(
      channel,
      campaign.origin,
      {
        onChange(change) {
          const held = replica.version;
          replica = withChange(replica, change);
          if (replica.version > held) arrivals.report(replica.version);
        },
        onLive: (live) => live && resolve(stop),
      },
      { transport: WebSocket as unknown as WebSocketLikeConstructor },
    );
  });
}
