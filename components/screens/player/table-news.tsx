"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { onDemand } from "@/components/ui/deferred";
import { usePainted } from "@/components/ui/use-painted";
import type { EntryView } from "@/lib/campaign/schema/view";

const TurningPoints = onDemand(() => import("./turning-points").then((module) => module.TurningPoints));

/** Enough for a whole party saving at once, and short of reading out a night's catch-up. */
const MOST_SAID = 8;

/** What happens at the table, for the eye and for a screen reader. Its code is fetched once something has happened. */
export function TableNews({ missed }: { missed: EntryView[] }): ReactNode {
  const { view, version } = useCampaign();
  const [opened] = useState({ view, version });
  const [said, setSaid] = useState<{ key: string; text: string }[]>([]);
  const say = (key: string, text: string): void => setSaid((now) => [...now, { key, text }].slice(-MOST_SAID));
  return (
    <>
      <div role="log" aria-live="polite" aria-relevant="additions" aria-label="Announcements" className="sr-only">
        {usePainted(said).map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
      {version > opened.version && <TurningPoints since={opened} missed={missed} say={say} />}
    </>
  );
}
