import { type ReactNode, useState } from "react";
import { Announcements, MOST_ANNOUNCED } from "@/components/ui/announcements";
import { usePainted } from "@/components/ui/use-painted";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView } from "@/lib/campaign/schema/view";
import { describeEntry } from "@/lib/words/wording";

/** Tells the DM's screen reader of each entry that arrives after the page has loaded. */
export function Announcer(props: { entries: EntryView[]; version: number; settings: Settings }): ReactNode {
  const [loadedAt] = useState(props.version);
  const news = usePainted(props.entries)
    .filter(({ version }) => version > loadedAt)
    .slice(-MOST_ANNOUNCED);
  const lines = news.map((entry) => ({ key: String(entry.version), text: describeEntry(entry, props.settings) }));
  return <Announcements lines={lines} />;
}
