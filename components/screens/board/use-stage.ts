import { useEffect, useMemo, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { useMoments } from "@/components/live/use-moments";
import { type Announcement, MOST_ANNOUNCED } from "@/components/ui/announcements";
import { usePainted } from "@/components/ui/use-painted";
import { enqueue, type Queue, type Queued, timeOnScreen } from "@/lib/show/queue";
import { sentenceOf } from "@/lib/show/sentence";
import { describeEntry } from "@/lib/words/wording";
import { useGamble, type Weighing } from "./use-gamble";

export interface Stage {
  playing: (Queued & { lasts: number }) | null;
  /** Waits behind whatever is playing. */
  gamble: Weighing | null;
  brief: boolean;
  /** For a screen reader, which hears of everything at once, however it is staged. */
  said: Announcement[];
}

/** Turns what arrives into moments, and plays them one after another. The cards never wait for it. */
export function useStage(): Stage {
  const { view, settings } = useCampaign();
  const { weigher, open } = useGamble();
  const [queue, setQueue] = useState<Queue>([]);
  const [said, setSaid] = useState<Stage["said"]>([]);
  const staging = view.staging;

  useMoments({
    weigher,
    onUndone: (versions) => setQueue((now) => now.filter((each) => !versions.includes(each.version))),
    onMoments(at, moments, entry) {
      const text = moments.length === 0 && entry ? describeEntry(entry, settings) : moments.map(sentenceOf).join(" ");
      if (!text) return;
      if (staging !== "off") setQueue((now) => enqueue(now, at, moments));
      setSaid((now) => [...now, { key: `${at} ${text}`, text }].slice(-MOST_ANNOUNCED));
    },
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
