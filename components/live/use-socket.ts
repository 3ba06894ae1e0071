import { useEffect, useLayoutEffect, useState } from "react";
import { watchStored } from "@/components/ui/storage";
import { follow } from "@/lib/live/follow";
import type { Channel } from "@/lib/protocol/wire";
import type { Connection } from "./connect";

/** Follows the campaign for as long as the caller is mounted. True while the socket is up. */
export function useSocket(connection: Connection, { url, key, topic, private: secret }: Channel): boolean {
  const [up, setUp] = useState(false);
  useEffect(() => watchStored(() => connection.outbox.collect()), [connection]);
  // Before the screen's own effects, so that the socket opens while they run.
  useLayoutEffect(
    () =>
      follow(connection, {
        channel: { url, key, topic, private: secret },
        origin: location.origin,
        worker: true,
        onSocket: setUp,
        onSignal: (event, detail) => connection.signals.dispatchEvent(new CustomEvent(event, { detail })),
      }),
    [connection, url, key, topic, secret],
  );
  return up;
}
