import { sendCommand } from "@/app/send-command";
import { parseStored, readStored, writeStored } from "@/components/ui/storage";
import { connectLive, type Live } from "@/lib/live/connect";
import type { Tap } from "@/lib/live/outbox";
import { BROWSER, type Store } from "@/lib/live/surroundings";
import { type SyncState, stateFrom } from "@/lib/live/sync";
import type { Pass } from "@/lib/live/transport";
import type { Opening } from "@/lib/protocol/screens";
import { type Watched, watched } from "./watched";

export interface Connection extends Live {
  state: Watched<SyncState>;
  taps: Store<Tap[]>;
  /** Carries the Realtime events that are not stored, `ORPHAN_REFUSED` and `HAD_COUNTED`, as CustomEvents. */
  signals: EventTarget;
}

/** A tap from before a reload was refused, and no form is left to say so. */
export const ORPHAN_REFUSED = "orphan refused";
/** A tap was discarded, but had applied. */
export const HAD_COUNTED = "had counted";

/** `get` gives the same array until it changes, as React needs. */
function storedUnder(key: string): Store<Tap[]> {
  let read: { text: string | null; taps: Tap[] } = { text: null, taps: [] };
  return {
    get() {
      const text = readStored(key);
      if (text !== read.text) read = { text, taps: parseStored(text) ?? [] };
      return read.taps;
    },
    set: (taps) => writeStored(key, taps.length > 0 ? JSON.stringify(taps) : null),
  };
}

/** Joins the sync code to this app: React, localStorage and the server action. */
export function connect(pass: Pass, opening: Opening): Connection {
  const state = watched(stateFrom(opening));
  const taps = storedUnder(`incarnum taps ${pass.campaignId} ${opening.view.seat?.id}`);
  const signals = new EventTarget();
  const live = connectLive({
    pass,
    state,
    taps,
    surroundings: BROWSER,
    action: sendCommand,
    onRefused: (detail) => signals.dispatchEvent(new CustomEvent(ORPHAN_REFUSED, { detail })),
    onCounted: (detail) => signals.dispatchEvent(new CustomEvent(HAD_COUNTED, { detail })),
    // Whatever has been typed since is kept.
    onSent: ({ name, text }) => readStored(name) === text && writeStored(name, null),
  });
  return { ...live, state, taps, signals };
}
