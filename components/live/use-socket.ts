import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { subscribe } from "@/lib/live/subscription";
import type { Sync, SyncState } from "@/lib/live/sync";
import type { Channel } from "@/lib/protocol/wire";

const POLL_MS = { down: 2500, dm: 10_000, others: 20_000 };

/** Listens for changes, and asks for the version whenever one might have been missed. True while the socket is up. */
export function useSocket(
  sync: Sync,
  { url, key, topic, private: secret }: Channel,
  { reach, view }: SyncState,
): boolean {
  const [live, setLive] = useState(false);
  const over = reach === "signedOut" || reach === "deleted";

  useEffect(() => {
    if (over) return;
    const check = (): void => void sync.check();
    let wasLive = false;
    function onLive(now: boolean): void {
      setLive(now);
      if (now || wasLive) check();
      wasLive = now;
    }
    const listener = { onChange: sync.hear.bind(sync), onLive };
    const stop = subscribe({ url, key, topic, private: secret }, location.origin, listener, { worker: true });
    addEventListener("offline", check);
    return () => {
      stop();
      removeEventListener("offline", check);
    };
  }, [sync, url, key, topic, secret, over]);

  useQuery({
    queryKey: ["pulse"],
    queryFn: () => sync.check().then(() => null),
    initialData: null,
    enabled: !over,
    refetchInterval: live && reach === "ok" ? POLL_MS[view.role === "dm" ? "dm" : "others"] : POLL_MS.down,
    refetchIntervalInBackground: true,
    refetchOnMount: false,
    refetchOnWindowFocus: "always",
    refetchOnReconnect: "always",
  });
  return live;
}
