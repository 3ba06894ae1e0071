import { useEffectEvent, useLayoutEffect, useState } from "react";
import type { EntryView } from "@/lib/campaign/schema/view";
import { useCampaign } from "./campaign";

/**
 * Hears of each entry once, as it becomes visible: live, in a catch-up, or when a veil lifts. Never of those from before
 * the caller mounted, or up to `since`, so a reload or a restore replays nothing.
 */
export function useArrivals(onArrive: (entries: EntryView[]) => void, since?: number): void {
  const { entries, version } = useCampaign();
  const [{ mountedAt, told }] = useState(() => ({ mountedAt: since ?? version, told: new Set<number>() }));
  const tell = useEffectEvent(onArrive);
  useLayoutEffect(() => {
    const news = entries.filter((entry) => entry.version > mountedAt && !told.has(entry.version));
    for (const entry of news) told.add(entry.version);
    if (news.length > 0) tell(news);
  }, [entries, mountedAt, told]);
}
