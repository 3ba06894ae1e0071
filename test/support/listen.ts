import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { subscribe } from "@/lib/live/subscription";
import type { Change, Channel } from "@/lib/protocol/wire";

/** Listens with the browser's own code on a real socket, from when it resolves until the test ends. */
export async function listen(origin: string, channel: Channel) {
  const frames: string[] = [];
  const changes: Change[] = [];
  const signals: [event: string, payload: unknown][] = [];
  const sockets: WebSocket[] = [];
  let onNews = () => {};
  let live = false;

  class Recorded extends WebSocket {
    constructor(address, protocols) {
      super(address, protocols);
      sockets.push(this.on("message", (data) => frames.push(String(data))));
    }
  }
  const listener = {
    onChange(change) {
      changes.push(change);
      onNews();
    },
    onSignal(event, payload) {
      signals.push([event, payload]);
      onNews();
    },
    onLive(now) {
      live = now;
      onNews();
    },
  };
  async function until(condition: () => boolean): Promise<void> {
    while (!condition()) await new Promise<void>((resolve) => (onNews = resolve));
  }

  onTestFinished(subscribe(channel, origin, listener, { transport: Recorded }));
  await until(() => live);
  return {
    frames,
    changes,
    signals,
    sockets,
    until,
    isLive: (wanted: boolean) => until(() => live === wanted),
    hears: (version: number) => until(() => changes.some((change) => change.version >= version)),
  };
}
