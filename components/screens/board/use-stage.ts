import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useArrivals } from "@/components/live/use-arrivals";
import { usePainted } from "@/components/ui/use-painted";
import { sightOf } from "@/lib/protocol/sight";
import type { Moment } from "@/lib/show/moment";
import { enqueue, type Queue, type Queued, timeOnScreen } from "@/lib/show/queue";
import { sentenceOf } from "@/lib/show/sentence";
import { momentsOf, revealedBetween } from "@/lib/show/staging";
import { describeEntry } from "@/lib/words/wording";
import { useGamble, type Weighing } from "./use-gamble";

/** Enough for a whole party saving at once, and short of reading out a night's catch-up. */
const MOST_SAID = 8;

export interface Stage {
  playing: (Queued & { lasts: number }) | null;
  /** Waits behind whatever is playing. */
  gamble: Weighing | null;
  brief: boolean;
  /** For a screen reader, which hears of everything at once, however it is staged. */
  said: { key: string; text: string }[];
}

/** Turns what arrives into moments, and plays them one after another. The cards never wait for it. */
export function useStage(): Stage {
  const { view, version, settings } = useCampaign();
  const { weigher, open } = useGamble();
  const [queue, setQueue] = useState<Queue>([]);
  const [said, setSaid] = useState<Stage["said"]>([]);
  const staging = view.staging;

  function stage(at: number, moments: Moment[], text = moments.map(sentenceOf).join(" ")): void {
    if (!text) return;
    if (staging !== "off") setQueue((now) => enqueue(now, at, moments));
    setSaid((now) => [...now, { key: `${at} ${text}`, text }].slice(-MOST_SAID));
  }

  // When a veil lifts or the bands go, old entries come into sight. They are history, and only a fall is news.
  const seen = useRef({ view, historyTo: 0 });
  useLayoutEffect(() => {
    const before = seen.current;
    if (before.view === view) return;
    const historyTo = sightOf(before.view) === sightOf(view) ? Math.min(before.historyTo, version) : version;
    seen.current = { view, historyTo };
    stage(version, revealedBetween(before.view, view));
  });

  useArrivals((entries) => {
    for (const entry of entries.filter((each) => each.version > seen.current.historyTo)) {
      const takenBack = entry.events.flatMap((event) => (event.type === "undone" ? [event.version] : []));
      if (takenBack.length > 0) setQueue((now) => now.filter((each) => !takenBack.includes(each.version)));
      const moments = entry.undoneBy ? [] : momentsOf(entry, view, weigher);
      stage(entry.version, moments, moments.length > 0 ? undefined : describeEntry(entry, settings));
    }
  });

  if (staging === "off" && queue.length > 0) setQueue([]);
  const [first] = queue;
  const key = first?.key;
  const lasts = timeOnScreen(queue, staging === "brief");
  const started = useMemo(() => ({ key, at: performance.now() }), [key]);
  useEffect(() => {
    if (!started.key) return;
    const next = (): void => setQueue((now) => now.filter((each) => each.key !== started.key));
    const timer = setTimeout(next, started.at + lasts - performance.now());
    return () => clearTimeout(timer);
  }, [started, lasts]);

  // A card's number is painted before a banner comes, goes or is cut short for it. A full screen must be down first, or
  // the card would spoil it.
  const due = useMemo(() => (first ? { ...first, lasts } : null), [first, lasts]);
  const playing = usePainted(due, { atOnce: due !== null && due.moment.kind !== "banner" });

  return {
    playing,
    gamble: staging === "off" ? null : open,
    brief: staging === "brief",
    said,
  };
}
