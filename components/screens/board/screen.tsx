"use client";

import { type ReactNode, useMemo } from "react";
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
import { Souls } from "./souls";
import { SoundToggle } from "./sound";
import { Commentary, curtainOf, FullScreen, LowerThird } from "./stage";
import { useStage } from "./use-stage";
import { useWakeLock } from "./use-wake-lock";
import "./styles.css";

const Handout = onDemand(() => import("@/components/features/rules/handout").then((module) => module.Handout));

const HEADER_BADGES = {
  foes: { tone: "blood", most: 2, width: "max-w-[18em]" },
  tags: { tone: "holy", most: 3, width: "max-w-[14em]" },
} as const;

/** Names the latest few, and counts the rest. */
function HeaderBadges({ of, labels }: { of: keyof typeof HEADER_BADGES; labels: string[] }): ReactNode {
  const { tone, most, width } = HEADER_BADGES[of];
  if (labels.length === 0) return null;
  return (
    <div className="board-badges">
      {labels.slice(-most).map((label) => (
        <Badge key={label} tone={tone} className={cn("block truncate", width)}>
          {label}
        </Badge>
      ))}
      {labels.length > most && <Badge tone={tone}>+{labels.length - most} more</Badge>}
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
        <HeaderBadges of="foes" labels={view.foesToday.filter(({ defeated }) => !defeated).map(foeLabel)} />
        <HeaderBadges of="tags" labels={view.tags.map(tagLabel)} />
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
      <ConnectionBanner className="fixed inset-x-[1em] bottom-[1em] z-20 text-[1em]! leading-[inherit]" />
      <FullScreen stage={stage} />
      <Commentary stage={stage} />
    </main>
  );
}
