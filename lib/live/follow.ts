import { ECHO_EVENT } from "@/lib/protocol/events";
import type { Change, Channel } from "@/lib/protocol/wire";
import type { Live } from "./connect";
import { hintIn, subscribe } from "./subscription";
import { isShutOut, type SyncState } from "./sync";

/** The server repeats a table's last version, so a healthy socket needs few polls. The DM's also bring presence. */
const POLL_MS = { down: 2500, shutOut: 15_000, dm: 30_000, others: 75_000 };

export function pollInterval({ reach, view }: SyncState, socketUp: boolean): number {
  // A restore can bring back a campaign or a seat.
  if (isShutOut(reach)) return POLL_MS.shutOut;
  if (!socketUp || reach !== "ok") return POLL_MS.down;
  return POLL_MS[view.role === "dm" ? "dm" : "others"];
}

interface Options {
  channel: Channel;
  origin: string;
  /** Whether changes are arriving by the socket. */
  onSocket(up: boolean): void;
  /** An event that is not stored and changes nothing, such as a gamble being weighed. */
  onSignal?(event: string, payload: unknown): void;
  /** Keeps the heartbeat going in a background tab. A page may forbid workers. */
  worker?: boolean;
}

/** Listens for changes, and asks for the version whenever one might have been missed. Gives a way to stop. */
export function follow({ state, sync, outbox }: Live, options: Options): () => void {
  const { channel, origin, onSocket, onSignal, worker } = options;
  const stopping = new AbortController();
  let socketUp = false;
  let checking = 0;
  let checkedAt = Date.now();
  /** The last version that the socket brought, or that the screen had once it joined. Null until that is known. */
  let delivered: number | null = null;

  // When Realtime loses its replication, channels stay joined and bring nothing.
  const isDelivering = (): boolean => socketUp && (delivered === null || delivered >= state.get().version);

  async function check(): Promise<void> {
    checking++;
    await sync.check();
    checking--;
    checkedAt = Date.now();
    if (stopping.signal.aborted) return;
    if (state.get().reach === "ok" && checking === 0) delivered ??= state.get().version;
    onSocket(isDelivering());
    outbox.resume();
  }

  function onLive(up: boolean): void {
    if (up || socketUp) void check();
    socketUp = up;
    delivered = null;
    onSocket(up);
  }

  function hear(change: Change): void {
    delivered = change.version;
    onSocket(socketUp);
    sync.hear(change);
  }

  function hearSignal(event: string, payload: unknown): void {
    if (event === ECHO_EVENT) hear(hintIn(payload));
    else if (channel.private) onSignal?.(event, payload);
  }

  const listener = { onChange: hear, onLive, onSignal: hearSignal };
  const unsubscribe = subscribe(channel, origin, listener, { worker });
  // The interval depends on things that change between polls, so it is looked at often.
  const timer = setInterval(() => {
    if (checking === 0 && Date.now() - checkedAt >= pollInterval(state.get(), isDelivering())) void check();
  }, 500);
  for (const event of ["online", "offline"]) addEventListener(event, check, stopping);
  document.addEventListener("visibilitychange", () => document.visibilityState === "visible" && check(), stopping);
  outbox.resume();
  outbox.recognise(state.get().entries);

  return () => {
    stopping.abort();
    clearInterval(timer);
    unsubscribe();
  };
}
