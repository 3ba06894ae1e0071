import { RealtimeClient, type RealtimeClientOptions } from "@supabase/realtime-js";
import type { Change, Channel } from "@/lib/protocol/wire";

export interface Listener {
  onChange(change: Change): void;
  /** Also called again when the server says it is ready: messages before that moment may be lost. */
  onLive(live: boolean): void;
}

const REJOIN_MS = 2000;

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
      .on("broadcast", { event: "change" }, ({ payload }) => {
        // Anyone who knows a public topic can send on it, so nothing but a hint is taken from one.
        listener.onChange(channel.private ? (payload as Change) : { version: Number(payload.version) || 0 });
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
