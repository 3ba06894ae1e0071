"use client";

import { type CSSProperties, type ReactNode, useEffect } from "react";
import { Flame } from "@/components/art/flame";
import { Day, Moonrise } from "@/components/art/moon";
import { useCampaign } from "@/components/live/campaign";
import { ConnectionBadge, ConnectionBanner } from "@/components/live/connection-state";
import { grouped } from "@/components/log/entry";
import { Badge } from "@/components/ui/badge";
import { QrCode } from "@/components/ui/qr-code";
import { foeLabel } from "@/lib/chronicle/terms";
import { passagesOf } from "@/lib/chronicle/wording";
import { cn } from "@/lib/cn";
import { SoulCard } from "./soul-card";

const EVENTS_SHOWN = 3;

/** One row up to five, and then as few rows as keep the cards wider than tall. */
function columnsFor(count: number): number {
  return Math.ceil(count / (count <= 5 ? 1 : Math.ceil(Math.sqrt(count / 2.5))));
}

/** Keeps a TV from dozing off, where the browser allows it. Plain http does not. */
function useWakeLock(): void {
  useEffect(() => {
    const hold = (): void => void navigator.wakeLock?.request().catch(() => {});
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => document.removeEventListener("visibilitychange", hold);
  }, []);
}

function Souls(): ReactNode {
  const party = useCampaign().view.characters.filter(({ retired }) => !retired);
  return (
    <ul aria-label="The party" className="souls" style={{ "--columns": columnsFor(party.length) } as CSSProperties}>
      {party.map((character, index) => (
        <SoulCard key={character.id} character={character} index={index} />
      ))}
    </ul>
  );
}

function LastEvents(): ReactNode {
  const { entries, settings } = useCampaign();
  const lines = entries
    .slice(-EVENTS_SHOWN * 4)
    .filter(({ undoneBy, type }) => !undoneBy && type !== "undo")
    .flatMap((entry) => {
      const told = { ...entry, events: entry.events.filter(({ type }) => type !== "undone") };
      return grouped(passagesOf(told, settings))
        .reverse()
        .map((line) => ({ ...line, key: `${entry.version} ${line.who?.id}` }));
    });
  return (
    <ol aria-label="Last events" className="grid min-h-[4em] grid-cols-1 content-start leading-[1.33] text-mist">
      {lines
        .slice(-EVENTS_SHOWN)
        .reverse()
        .map(({ key, names, phrases, grave }) => (
          <li key={key} className={cn("landscape:truncate", grave && "text-blood")}>
            {names && <bdi className="font-bold text-moon">{names}</bdi>}
            {names && " · "}
            {phrases.join(". ")}
          </li>
        ))}
    </ol>
  );
}

function Invitation({ origin, code }: { origin: string; code: string }): ReactNode {
  return (
    <aside
      aria-label="Join"
      className="panel fixed right-[1em] bottom-[1em] z-20 grid justify-items-center gap-[0.3em] border-edge p-[0.8em] shadow-2xl"
    >
      <b className="font-display">Scan to join</b>
      <QrCode
        text={`${origin}/join/${code}`}
        label="QR code of the join link"
        className="size-[12em] rounded-[0.3em]"
      />
      <span className="text-[0.75em] text-mist">{origin.replace(/^\w+:\/\//, "")}</span>
      <b className="tracking-[0.15em]">{code}</b>
    </aside>
  );
}

export function BoardScreen({ overlay, origin }: { overlay: boolean; origin: string }): ReactNode {
  const { view, terms } = useCampaign();
  useWakeLock();
  if (overlay) {
    return (
      <main className="overlay">
        <h1 className="sr-only">{view.name}</h1>
        <ConnectionBanner />
        <Souls />
      </main>
    );
  }
  return (
    <main className="board">
      <header className="flex flex-wrap items-center gap-x-[1em] gap-y-[0.3em]">
        <h1 className="min-w-0 flex-1 basis-[14em] truncate font-display text-[1.4em] leading-tight font-semibold">
          {view.name}
        </h1>
        {view.foesToday.slice(-2).map((foe) => (
          <Badge key={foeLabel(foe)} tone="blood" className="block max-w-[18em] truncate">
            {foeLabel(foe)}
          </Badge>
        ))}
        {view.shortRest && <Badge tone="soul">Short rest</Badge>}
        <span className="flex font-display text-[1.2em]">
          <Day day={view.day} />
        </span>
        <span className="flex text-[0.8em]">
          <ConnectionBadge />
        </span>
      </header>
      {view.characters.some(({ retired }) => !retired) ? (
        <Souls />
      ) : (
        <div className="grid place-content-center justify-items-center gap-[0.6em] text-center">
          <Flame light={{ band: "bright", incarnum: 100 }} className="w-[7em]" />
          <p className="font-serif text-[2em] leading-tight text-balance italic">No souls have gathered yet</p>
          <p className="text-mist">
            Characters appear here as players join. The {terms.dm} can show the join code, under Board.
          </p>
        </div>
      )}
      <LastEvents />
      <ConnectionBanner className="fixed inset-x-[1em] bottom-[1em] z-20 text-[1em]" />
      {view.joinCode && <Invitation origin={origin} code={view.joinCode} />}
      <Moonrise day={view.day} />
    </main>
  );
}
