import { type ReactNode, useState } from "react";
import { usePainted } from "@/components/ui/use-painted";
import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView } from "@/lib/campaign/schema/view";
import { describeEntry } from "@/lib/words/wording";

/** Enough for a whole party saving at once, and short of reading out a night's catch-up. */
const MOST_AT_ONCE = 8;

/** Tells the DM's screen reader of each entry that arrives after the page has loaded. */
export function Announcer(props: { entries: EntryView[]; version: number; settings: Settings }): ReactNode {
  const [loadedAt] = useState(props.version);
  const news = usePainted(props.entries)
    .filter(({ version }) => version > loadedAt)
    .slice(-MOST_AT_ONCE);
  return (
    <div role="log" aria-live="polite" aria-relevant="additions" aria-label="Announcements" className="sr-only">
      {news.map((entry) => (
        <p key={entry.version}>{describeEntry(entry, props.settings)}</p>
      ))}
    </div>
  );
}
