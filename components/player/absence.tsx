"use client";

import { focusManager } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Log } from "@/components/log/entry";
import { Button } from "@/components/ui/button";
import { Card, Hint } from "@/components/ui/card";
import type { EntryView } from "@/lib/campaign/schema/view";

const MOST_SHOWN = 4;

const onFocusChange = (notify: () => void): (() => void) => focusManager.subscribe(notify);

/** The versions that passed while this phone was dark, closed or out of reach. */
function useMissed(): [missed: { after: number; until: number } | null, forget: () => void] {
  const { pass, version, reach, connection } = useCampaign();
  const visible = useSyncExternalStore(
    onFocusChange,
    () => focusManager.isFocused(),
    () => true,
  );
  const [missed, setMissed] = useState<{ after: number; until: number } | null>(null);
  const watching = visible && reach === "ok";
  // Phones discard a sleeping tab, so memory alone would forget.
  const key = `incarnum seen ${pass.campaignId}`;

  useEffect(() => {
    const after = Number(watching && localStorage.getItem(key));
    if (!after) return;
    void connection.sync.check().then(() => setMissed({ after, until: connection.state.get().version }));
  }, [watching, key, connection]);

  useEffect(() => {
    if (watching) localStorage.setItem(key, String(version));
  }, [watching, key, version]);

  return [missed, () => setMissed(null)];
}

export function Absence(): ReactNode {
  const { entries, view } = useCampaign();
  const [missed, forget] = useMissed();
  const matters = ({ events }: EntryView): boolean =>
    events.some(
      ({ who, type }) => !who || view.seat?.characterIds.includes(who.id) || type === "possessed" || type === "died",
    );
  const news = entries.filter(
    (entry) => missed && entry.version > missed.after && entry.version <= missed.until && matters(entry),
  );
  if (news.length === 0) return null;
  const dismiss = (
    <Button size="sm" onClick={forget}>
      Got it
    </Button>
  );
  return (
    <Card title="While you were away" aside={dismiss} className="gap-1 py-2">
      <Log label="Missed" entries={news.slice(-MOST_SHOWN)} />
      {news.length > MOST_SHOWN && <Hint>{news.length - MOST_SHOWN} more are under Party.</Hint>}
    </Card>
  );
}
