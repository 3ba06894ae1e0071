import { useLayoutEffect, useRef } from "react";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import { sightOf } from "@/lib/protocol/sight";
import type { Moment } from "@/lib/show/moment";
import { momentsOf, revealedBetween } from "@/lib/show/staging";
import { useCampaign } from "./campaign";
import { useArrivals } from "./use-arrivals";

/** Where a screen stood when it opened. */
export interface Opened {
  view: View;
  version: number;
}

interface Listener {
  /** A reveal has no entry. */
  onMoments(version: number, moments: Moment[], entry?: EntryView): void;
  onUndone(versions: number[]): void;
  /** Whose gamble is on the screen. */
  weigher?: string;
  /** For a listener that is loaded later than its screen. */
  since?: Opened;
}

/** Hears of the moments in whatever arrives. */
export function useMoments({ onMoments, onUndone, weigher, since }: Listener): void {
  const { view, version } = useCampaign();

  // When a veil lifts or the bands go, old entries come into sight. They are history, and only a fall is news.
  const seen = useRef({ view: since?.view ?? view, historyTo: 0 });
  useLayoutEffect(() => {
    const before = seen.current;
    if (before.view === view) return;
    const historyTo = sightOf(before.view) === sightOf(view) ? Math.min(before.historyTo, version) : version;
    seen.current = { view, historyTo };
    onMoments(version, revealedBetween(before.view, view));
  });

  useArrivals((entries) => {
    for (const entry of entries.filter((each) => each.version > seen.current.historyTo)) {
      const takenBack = entry.events.flatMap((event) => (event.type === "undone" ? [event.version] : []));
      if (takenBack.length > 0) onUndone(takenBack);
      onMoments(entry.version, entry.undoneBy ? [] : momentsOf(entry, view, weigher), entry);
    }
  }, since?.version);
}
