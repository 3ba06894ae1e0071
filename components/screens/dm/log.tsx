"use client";

import { type ReactNode, useMemo } from "react";
import { Log, Stamp } from "@/components/features/log/entry";
import { PutRight, UNDER_ENTRY } from "@/components/features/log/put-right";
import { SeatLink } from "@/components/features/seats/seat-link";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Disclosure } from "@/components/ui/card";
import { findSpell } from "@/lib/campaign/characters/spells";
import type { EntryView } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { withoutSeatingOfArrivals } from "@/lib/words/arrivals";
import { logOf, storyOf } from "@/lib/words/story";
import { drainOffers } from "./offers";

const MOST_SHOWN = 40;

function isPreparation({ events }: EntryView): boolean {
  return events.length > 0 && events.every(({ type }) => type === "prepared" || type === "scene");
}

function HolyRuling({ entry: { events, version } }: { entry: EntryView }): ReactNode {
  const { view, send } = useCampaign();
  const cast = events.find((event) => event.type === "cast");
  if (!cast?.unlisted || !cast.spell || findSpell(view.spells, cast.spell)) return null;
  const { spell: name, level } = cast;
  return (
    <>
      <span className="w-full text-holy">“{name}” is on no list, and is Holy only on the player’s word.</span>
      <Action {...UNDER_ENTRY} run={() => send({ type: "saveSpells", spells: [{ name, level, holy: true }] })}>
        It is Holy
      </Action>
      <Action {...UNDER_ENTRY} run={() => send({ type: "amend", version, changes: { holy: false }, replay: true })}>
        Not Holy: roll Strain
      </Action>
    </>
  );
}

export function DmLog({ className }: { className?: string }): ReactNode {
  const { entries, send } = useCampaign();

  const [log, story] = useMemo(() => [logOf(entries), storyOf(entries)] as const, [entries]);
  const played = withoutSeatingOfArrivals(log).filter((entry) => !isPreparation(entry) && entry.events.length > 0);
  const prepared = log.filter(isPreparation);

  const footer = (entry: EntryView & { replayedBy?: number }): ReactNode => (
    <div className="-mr-2 -mb-1 flex flex-wrap items-center justify-end text-xs">
      <Stamp entry={entry}>{entry.replayedBy && ` · played again in #${entry.replayedBy}`}</Stamp>
      {!entry.undoneBy && <HolyRuling entry={entry} />}
      {drainOffers(entry, story).map(({ label, command }) => (
        <Action key={label} {...UNDER_ENTRY} run={() => send(command)}>
          {label}
        </Action>
      ))}
      <PutRight entry={entry} />
    </div>
  );
  return (
    <Card
      title="Log"
      aside={played.some(({ amendable }) => amendable) && "Amend edits an entry, and keeps its dice"}
      className={cn("relative", className)}
    >
      <Log entries={played.slice(-MOST_SHOWN)} footer={footer} />
      {played.length > MOST_SHOWN && (
        <SeatLink to="/chronicle" className="text-sm text-mist underline">
          Undo or amend anything older in the whole log
        </SeatLink>
      )}
      {prepared.length > 0 && (
        <Disclosure summary="Preparation">
          <Log label="Preparation" entries={prepared.slice(-MOST_SHOWN)} footer={footer} />
        </Disclosure>
      )}
    </Card>
  );
}
