import { RealtimeClient, type RealtimeClientOptions } from "@supabase/realtime-js";
import type { Change, Channel } from "@/lib/protocol/wire";

export interface Listener {
  onChange(change: Change): void;
  /** Also called again when the server says it is ready: messages before that moment may be lost. */
  onLive(live: boolean): void;
  /** Every other event. */
  onSignal?(event: string, payload: unknown): void;
}

const REJOIN_MS = 2000;

/** Anyone who knows a public topic can send on it, so no more is taken from one than a reason to ask the server. */
export function hintIn(payload: unknown): Change {
  const { version, epoch } = Object(payload);
  return { version: Number(version) || 0, ...(epoch > 0 && { epoch: Number(epoch) }) };
}

/** Listens on a seat's topic until the returned function is called. */
export function subscribe(
  channel: Channel,
  origin: string,
  listener: Listener,
  options: Pick<RealtimeClientOptions, "transport" | "worker"> = {},
): () => void {
  const client = new RealtimeClient((channel.url ?? `${origin}/realtime/v1`).replace(/^http/, "ws"), {
    params: { apikey: channel.key },
    reconnectAfterMs: (tries: number) => Math.min(3000, 300 * tries),
    ...options,
  });
  let stopped = false;
  let rejoin: ReturnType<typeof setTimeout> | undefined;

  function join(): void {
    client
      .channel(channel.topic, { config: { private: channel.private, broadcast: { replication_ready: true } } })
      .on("broadcast", { event: "*" }, ({ event, payload }) => {
        if (event === "change") listener.onChange(channel.private ? (payload as Change) : hintIn(payload));
        else listener.onSignal?.(event, payload);
      })
      .on("system", {}, ({ status }) => status === "ok" && listener.onLive(true))
      .subscribe((status) => {
        if (stopped) return;
        listener.onLive(status === "SUBSCRIBED");
        // The client rejoins after an error, but not after the server closes the channel.
        if (status === "CLOSED") rejoin = setTimeout(join, REJOIN_MS);
      });
  }

  join();
  return () => {
    stopped = true;
    clearTimeout(rejoin);
    void client.removeAllChannels();
  };
}
