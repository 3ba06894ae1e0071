"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { type Announcement, Announcements, MOST_ANNOUNCED } from "@/components/ui/announcements";
import { onDemand } from "@/components/ui/deferred";
import { usePainted } from "@/components/ui/use-painted";
import type { EntryView } from "@/lib/campaign/schema/view";

const TurningPoints = onDemand(() => import("./turning-points").then((module) => module.TurningPoints));

/** What happens at the table, for the eye and for a screen reader. Its code is fetched once something has happened. */
export function TableNews({ missed }: { missed: EntryView[] }): ReactNode {
  const { view, version } = useCampaign();
  const [opened] = useState({ view, version });
  const [said, setSaid] = useState<Announcement[]>([]);
  const say = (key: string, text: string): void => setSaid((now) => [...now, { key, text }].slice(-MOST_ANNOUNCED));
  return (
    <>
      <Announcements lines={usePainted(said)} />
      {version > opened.version && <TurningPoints since={opened} missed={missed} say={say} />}
    </>
  );
}
