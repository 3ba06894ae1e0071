"use client";

import type { ReactNode } from "react";
import { Moonrise } from "@/components/art/moon";
import { TagSwitches } from "@/components/features/rules/tag-switches";
import { BackupWarning } from "@/components/live/backup-warning";
import { useCampaign } from "@/components/live/campaign";
import { ConnectionBanner } from "@/components/live/connection-state";
import { Action } from "@/components/ui/action";
import { cn } from "@/lib/cn";
import { DiscordWarning } from "./bridges/discord";
import { KeepsBackups, LastCopy } from "./copies";
import { Header } from "./header";
import { DmLog } from "./log";
import { everyMove, type Move, useMoves } from "./moves/moves";
import { CuePrompt, OpenScene } from "./moves/scene";
import { useShortcuts } from "./moves/use-shortcuts";
import { TunnelWarning } from "./online/tunnel";
import { PanelProvider, usePanel } from "./panel";
import { FoesToday } from "./party/foes-today";
import { NearPossession } from "./party/near-possession";
import { PartyGrid } from "./party/party";
import { Waiting } from "./party/waiting";
import { Gather, StillArriving } from "./seats/gather";
import { OpenWindow } from "./windows";

function MoveBar({ moves }: { moves: Move[] }): ReactNode {
  const { cue } = usePanel();
  return (
    <section
      aria-label="Moves"
      className={cn(
        "fixed inset-x-0 bottom-0 z-10 grid gap-1 border-t bg-deep p-1.5 lg:static lg:gap-1.5 lg:border-0 lg:bg-transparent lg:p-0",
        moves.length > 10 ? "grid-cols-6" : "grid-cols-5",
        "large-text:static large-text:-mx-3 large-text:grid-cols-3",
        cue && "invisible",
      )}
    >
      {moves.map(({ label, about, key, Icon, run }) => (
        <Action
          key={label}
          run={run}
          title={about}
          aria-keyshortcuts={key}
          className="gap-0 px-0.5 py-0.5 text-[0.72rem] leading-none max-lg:flex-col max-lg:gap-1 lg:min-h-9 lg:justify-start lg:gap-1.5 lg:px-2 lg:text-left lg:text-sm 2xl:min-h-12 2xl:gap-2 2xl:px-2.5"
        >
          <Icon aria-hidden className="size-4! text-soul" />
          {label}
          <kbd aria-hidden className="ml-auto hidden font-sans text-xs font-normal text-mist xl:inline">
            {key}
          </kbd>
        </Action>
      ))}
    </section>
  );
}

function ControlPanel({ isOwner }: { isOwner: boolean }): ReactNode {
  const { view } = useCampaign();
  const isEmpty = usePanel().party.length === 0;
  const moves = useMoves();
  useShortcuts(everyMove(moves));
  return (
    <div className="mx-auto grid max-w-[110rem] grid-cols-1 gap-3 px-3 pt-2 pb-32 lg:h-dvh lg:grid-rows-[auto_minmax(0,1fr)] lg:px-5 lg:pb-4">
      <Header moves={moves} />
      <main className="grid grid-cols-1 gap-3 lg:grid-cols-[minmax(0,1fr)_minmax(21rem,28%)] lg:grid-rows-[auto_minmax(0,1fr)] lg:gap-x-5 lg:gap-y-0">
        {/* Over the log's oldest lines, so that it hides no control and moves none from under the pointer. */}
        <ConnectionBanner className="sticky top-1 z-20 lg:fixed lg:top-auto lg:right-7 lg:bottom-6 lg:w-80" />
        <Waiting className="lg:col-start-2 lg:mb-3 lg:max-h-[52dvh] lg:overflow-y-auto" />
        <div className="relative grid grid-cols-1 content-start gap-3 lg:col-start-1 lg:row-span-2 lg:row-start-1 lg:-m-1 lg:overflow-y-auto lg:p-1">
          {!isEmpty && (
            <div className="relative max-lg:contents">
              <MoveBar moves={moves.play} />
              <CuePrompt />
            </div>
          )}
          <BackupWarning />
          {isOwner && <TunnelWarning />}
          <DiscordWarning />
          <OpenScene />
          <TagSwitches label="On the table" whose={{ table: true }} tags={view.tags} />
          {isEmpty ? <Gather /> : <PartyGrid />}
          <FoesToday />
          <NearPossession />
          <LastCopy />
        </div>
        <div className="flex min-h-0 flex-col gap-3 lg:col-start-2 lg:row-start-2">
          {!isEmpty && <StillArriving />}
          <DmLog className="lg:min-h-0 lg:grow lg:overflow-y-auto" />
        </div>
      </main>
      <OpenWindow />
      <Moonrise day={view.day} />
    </div>
  );
}

export function DmScreen({ keepsBackups, isOwner }: { keepsBackups: boolean; isOwner: boolean }): ReactNode {
  return (
    <KeepsBackups value={keepsBackups}>
      <PanelProvider>
        <ControlPanel isOwner={isOwner} />
      </PanelProvider>
    </KeepsBackups>
  );
}
