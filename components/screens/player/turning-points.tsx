import { type ReactNode, useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { type Opened, useMoments } from "@/components/live/use-moments";
import { useTaps } from "@/components/live/use-taps";
import type { EntryView } from "@/lib/campaign/schema/view";
import { closingOf, saidToPlayer, type TurningPoint, timeOnPhone, turningPointsIn } from "@/lib/show/for-a-player";
import { TurningPointCard } from "./turning-point-card";

/** A poem of several pages, and the fall that follows it. */
const MOST_WAITING = 5;
/** Whatever has waited this long is no longer news. */
const STALE_MS = 20_000;

interface Props {
  since: Opened;
  /** What "While you were away" tells already. */
  missed: EntryView[];
  say(key: string, text: string): void;
}

/** Plays turning points and the DM's lines. They wait while the player has something to answer, and take no tap. */
export function TurningPoints({ since, missed, say }: Props): ReactNode {
  const { view, connection } = useCampaign();
  const [queue, setQueue] = useState<{ key: string; version: number; moment: TurningPoint }[]>([]);
  const { staging, prompts } = view;

  useMoments({
    since,
    onUndone: (versions) => setQueue((now) => now.filter(({ version }) => !versions.includes(version))),
    onMoments(version, moments, entry) {
      const text = saidToPlayer(moments, entry, view);
      if (text) say(`${version} ${text}`, text);
      const added = [...turningPointsIn(moments), ...closingOf(entry, view)].map((moment, index) => ({
        key: `${version} ${moment.kind} ${index}`,
        version,
        moment,
      }));
      if (added.length > 0 && !document.hidden) setQueue((now) => [...now, ...added].slice(-MOST_WAITING));
    },
  });

  const due = queue.filter(({ version }) => staging !== "off" && !missed.some((entry) => entry.version === version));
  if (due.length < queue.length) setQueue(due);
  const busy = useTaps(connection).length > 0 || prompts.some(({ kind }) => kind !== "request");
  const [first] = due;
  const lasts = first && (busy ? STALE_MS : timeOnPhone(first.moment, staging === "brief"));
  useEffect(() => {
    if (!first) return;
    const next = (): void => setQueue((now) => (busy ? [] : now.filter((each) => each !== first)));
    const timer = setTimeout(next, lasts);
    // A player who touches the screen wants what is under it.
    if (!busy) addEventListener("pointerdown", next);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", next);
    };
  }, [first, lasts, busy]);

  return first && !busy && <TurningPointCard key={first.key} moment={first.moment} brief={staging === "brief"} />;
}
