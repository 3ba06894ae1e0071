"use client";

import { focusManager } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { Log } from "@/components/features/log/entry";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Hint } from "@/components/ui/card";
import { readStored, writeStored } from "@/components/ui/storage";
import { useDraft } from "@/components/ui/use-draft";
import { hasTrait } from "@/lib/campaign/event-traits";
import type { EntryView } from "@/lib/campaign/schema/view";

const MOST_SHOWN = 4;
const ABSENCES_KEPT = 50;

interface Span {
  after: number;
  until: number;
}

export interface Missed {
  entries: EntryView[];
  forget(): void;
}

const onFocusChange = (notify: () => void): (() => void) => focusManager.subscribe(notify);

/**
 * What happened to this seat's characters while the phone was asleep, closed or offline, until the player dismisses it.
 */
export function useMissed(): Missed {
  const { pass, view, entries, version, epoch, reach, connection } = useCampaign();
  const visible = useSyncExternalStore(
    onFocusChange,
    () => focusManager.isFocused(),
    () => true,
  );
  const watching = visible && reach === "ok";
  // Stored, since phones discard a sleeping tab. By epoch, since after a restore the same versions mean other entries.
  const seenKey = `incarnum seen ${pass.campaignId}${epoch ? ` ${epoch}` : ""}`;
  const [spans, setSpans, forget] = useDraft<Span[]>(`missed ${epoch}`, []);

  const catchUp = useEffectEvent(async (after: number) => {
    await connection.sync.check();
    const now = connection.state.get();
    if (now.epoch !== epoch || now.version <= after) return;
    setSpans((earlier) => [...earlier, { after, until: now.version }].slice(-ABSENCES_KEPT));
  });
  useEffect(() => {
    const after = Number(watching && readStored(seenKey));
    if (after) void catchUp(after);
  }, [watching, seenKey]);
  useEffect(() => {
    if (watching) writeStored(seenKey, String(version));
  }, [watching, seenKey, version]);

  const isNews = (entry: EntryView): boolean =>
    // An entry with a key is this seat's own tap.
    !entry.key &&
    spans.some(({ after, until }) => entry.version > after && entry.version <= until) &&
    entry.events.some(({ who, type }) => !who || view.seat?.characterIds.includes(who.id) || hasTrait(type, "grave"));
  return { entries: entries.filter(isNews), forget };
}

export function Absence({ missed: { entries, forget } }: { missed: Missed }): ReactNode {
  if (entries.length === 0) return null;
  const dismiss = (
    <Action size="sm" run={forget}>
      Got it
    </Action>
  );
  return (
    <Card title="While you were away" aside={dismiss} className="gap-1 py-2">
      <Log label="Missed" entries={entries.slice(-MOST_SHOWN)} />
      {entries.length > MOST_SHOWN && <Hint>{entries.length - MOST_SHOWN} more are under Party.</Hint>}
    </Card>
  );
}
