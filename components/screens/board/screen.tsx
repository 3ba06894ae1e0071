"use client";

import { type CSSProperties, type ReactNode, useEffect, useMemo } from "react";
import { Flame } from "@/components/art/flame";
import { Day } from "@/components/art/moon";
import { useCampaign } from "@/components/live/campaign";
import { ConnectionBadge, ConnectionBanner } from "@/components/live/connection-state";
import { Badge } from "@/components/ui/badge";
import { onDemand } from "@/components/ui/deferred";
import { QrCode } from "@/components/ui/qr-code";
import { usePainted } from "@/components/ui/use-painted";
import { cn } from "@/lib/cn";
import { lastEvents } from "@/lib/show/last-events";
import { foeLabel, tagLabel } from "@/lib/words/terms";
import { SoulCard } from "./soul-card";
import { SoundToggle, useSound } from "./sound";
import { Commentary, curtainOf, FullScreen, LowerThird } from "./stage";
import { type Stage, useStage } from "./use-stage";
import "./styles.css";

const Handout = onDemand(() => import("@/components/features/rules/handout").then((module) => module.Handout));

const FOES_NAMED = 2;
const TAGS_NAMED = 3;
/** An overlay has even rows of up to this many cards, which turn compact once there are more than fit at full size. */
const MOST_IN_A_STRIP = 8;
const MOST_AT_FULL_SIZE = 5;

/** On a wide screen, one row up to five and then rows of wide cards. On an upright one, a column of wide cards or more. */
function columnsFor(count: number): CSSProperties {
  const rows = count <= 5 ? 1 : Math.ceil(Math.sqrt(count / 2.5));
  const upright = Math.ceil(Math.sqrt(count / 3));
  const overStream = Math.ceil(count / Math.ceil(count / MOST_IN_A_STRIP));
  return { "--across": Math.ceil(count / rows), "--upright": upright, "--over-stream": overStream } as CSSProperties;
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

function Souls({ stage: { playing } }: { stage: Stage }): ReactNode {
  const party = useCampaign().view.characters.filter(({ retired }) => !retired);
  const rolled = playing?.moment.kind === "banner" ? playing.moment.results.map(({ who }) => who.id) : [];
  return (
    <ul
      aria-label="The party"
      className="souls"
      data-crowded={party.length > MOST_AT_FULL_SIZE}
      style={columnsFor(party.length)}
    >
      {party.map((character, index) => (
        <SoulCard key={character.id} character={character} index={index} lit={rolled.includes(character.id)} />
      ))}
    </ul>
  );
}

function Foes(): ReactNode {
  const foes = useCampaign().view.foesToday.filter(({ defeated }) => !defeated);
  if (foes.length === 0) return null;
  return (
    <div className="board-foes">
      {foes.slice(-FOES_NAMED).map((foe) => (
        <Badge key={foeLabel(foe)} tone="blood" className="block max-w-[18em] truncate">
          {foeLabel(foe)}
        </Badge>
      ))}
      {foes.length > FOES_NAMED && <Badge tone="blood">+{foes.length - FOES_NAMED} more</Badge>}
    </div>
  );
}

function TableTags(): ReactNode {
  const { tags } = useCampaign().view;
  if (tags.length === 0) return null;
  return (
    <div className="board-foes">
      {tags.slice(-TAGS_NAMED).map((tag) => (
        <Badge key={tag.text} tone="holy" className="block max-w-[14em] truncate">
          {tagLabel(tag)}
        </Badge>
      ))}
      {tags.length > TAGS_NAMED && <Badge tone="holy">+{tags.length - TAGS_NAMED} more</Badge>}
    </div>
  );
}

function LastEvents(): ReactNode {
  const { entries, view } = usePainted(useCampaign());
  const lines = useMemo(() => lastEvents(entries, view), [entries, view]);
  return (
    <ol aria-label="Last events" className="last-events">
      {lines.map(({ key, names, text, grave }) => (
        <li key={key} className={cn(grave && "text-blood")}>
          {names && <bdi className="font-bold text-moon">{names}</bdi>}
          {names && " · "}
          {text}
        </li>
      ))}
    </ol>
  );
}

function Invitation({ origin, code }: { origin: string; code: string }): ReactNode {
  return (
    <aside aria-label="Join" className="invitation panel">
      <QrCode
        text={`${origin}/join/${code}`}
        label="QR code of the join link"
        className="size-[11em] rounded-[0.3em]"
      />
      <div className="grid max-w-[11em] gap-[0.2em]">
        <b className="font-display">Scan to join</b>
        <span className="text-[0.75em] wrap-anywhere text-mist">{origin.replace(/^\w+:\/\//, "")}</span>
        <b className="tracking-[0.15em]">{code}</b>
      </div>
    </aside>
  );
}

/** For a stream: the cards along the bottom, and each moment above them. */
export function OverlayScreen({ sound }: { sound: boolean }): ReactNode {
  const { view, reach, live } = useCampaign();
  const stage = useStage();
  useSound(stage, sound);
  return (
    <main className="overlay" data-live={live} data-curtain={curtainOf(stage)}>
      <h1 className="sr-only">{view.name}</h1>
      {reach !== "ok" && (
        <span className="self-center rounded-full bg-night px-[0.8em]">
          <ConnectionBadge />
        </span>
      )}
      <LowerThird stage={stage} />
      <Souls stage={stage} />
      <FullScreen stage={stage} />
      <Commentary stage={stage} />
    </main>
  );
}

/** `origin` is where the join code leads. A board in another site's frame has none, and shows no code. */
export function BoardScreen({ origin }: { origin?: string }): ReactNode {
  const { view, terms, live } = useCampaign();
  const stage = useStage();
  useWakeLock();
  return (
    <main className="board" data-live={live} data-curtain={curtainOf(stage)}>
      <header className="board-header">
        <h1 className="min-w-0 flex-1 basis-[6em] truncate font-display text-[1.4em] leading-tight font-semibold">
          {view.name}
        </h1>
        <Foes />
        <TableTags />
        {view.shortRest && <Badge tone="soul">Short rest</Badge>}
        <span className="flex font-display text-[1.2em]">
          <Day day={view.day} />
        </span>
        <span className="flex items-center gap-[0.8em] text-[0.8em]">
          <ConnectionBadge />
          <SoundToggle stage={stage} />
        </span>
      </header>
      <div className="gathering">
        {view.showRules ? (
          <div className="min-w-0 flex-1">
            <Handout onTv title={view.name} table={view} />
          </div>
        ) : view.characters.some(({ retired }) => !retired) ? (
          <Souls stage={stage} />
        ) : (
          <div className="grid grow place-content-center justify-items-center gap-[0.6em] text-center">
            <Flame light={{ band: "bright", incarnum: null }} className="w-[7em]" />
            <p className="font-serif text-[2em] leading-tight text-balance italic">No souls have gathered yet</p>
            <p className="text-mist">
              Characters appear here as players join. The {terms.dm} can show the join code, under TV board.
            </p>
          </div>
        )}
        {origin && view.joinCode && <Invitation origin={origin} code={view.joinCode} />}
      </div>
      {!view.showRules && <LastEvents />}
      <LowerThird stage={stage} />
      <ConnectionBanner className="fixed inset-x-[1em] bottom-[1em] z-20 text-[1em]" />
      <FullScreen stage={stage} />
      <Commentary stage={stage} />
    </main>
  );
}
