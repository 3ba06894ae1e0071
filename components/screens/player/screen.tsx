"use client";

import type { ReactNode } from "react";
import { Day, Moonrise } from "@/components/art/moon";
import { Log } from "@/components/features/log/entry";
import { useCampaign } from "@/components/live/campaign";
import { ConnectionBadge, ConnectionBanner } from "@/components/live/connection-state";
import { Card } from "@/components/ui/card";
import { deferred } from "@/components/ui/deferred";
import { Toggle } from "@/components/ui/toggle";
import { useDraft } from "@/components/ui/use-draft";
import { usePainted } from "@/components/ui/use-painted";
import { useWide } from "@/components/ui/use-wide";
import type { Lesson } from "@/lib/rulebook/lessons";
import { logOf } from "@/lib/words/story";
import { useMissed } from "./absence";
import { FirstLessons } from "./lessons";
import { Party } from "./party";
import { Play } from "./play";
import { SeatNews } from "./seat-news";
import { TableNews } from "./table-news";
import { useBuzz } from "./use-buzz";

const Unseated = deferred(() => import("./later").then((module) => module.Unseated));

const RECENT = 12;

function Table(): ReactNode {
  const recent = logOf(usePainted(useCampaign().entries)).slice(-RECENT);
  return (
    <>
      <Party />
      <Card title="At the table">
        <Log entries={recent} label="Table log" />
      </Card>
    </>
  );
}

export function PlayerScreen({ lessons }: { lessons: Lesson[] }): ReactNode {
  const { view } = useCampaign();
  const [chosen, choose] = useDraft<string | null>("character", null);
  const missed = useMissed();
  const wide = useWide();
  useBuzz();
  const mine = view.characters.filter((character) => character.mine);
  const character = mine.find(({ id }) => id === chosen) ?? mine.find(({ retired }) => !retired) ?? mine[0];
  return (
    <div className="mx-auto flex max-w-5xl justify-center gap-8">
      <main className="flex min-h-dvh w-full max-w-md min-w-0 flex-col gap-2 px-3">
        <header className="flex items-center gap-3 pt-2 text-sm text-mist">
          <span className="grow truncate">{view.name}</span>
          <Day day={view.day} />
          <ConnectionBadge />
        </header>
        <ConnectionBanner className="sticky top-1 z-20" />
        <SeatNews />
        {mine.length > 1 && (
          <nav aria-label="Your characters" className="flex flex-wrap gap-1">
            {mine.map(({ id, name }) => (
              <Toggle key={id} pressed={id === character?.id} onPressedChange={() => choose(id)}>
                <span className="truncate">{name}</span>
                {view.prompts.some(({ characterId }) => characterId === id) && "(waiting)"}
              </Toggle>
            ))}
          </nav>
        )}
        {character ? <Play key={character.id} character={character} missed={missed} /> : <Unseated />}
        {character && <FirstLessons lessons={lessons} character={character} />}
      </main>
      <aside
        aria-label="The table"
        className="hidden w-full max-w-md min-w-0 sticky top-0 h-dvh grid-cols-1 content-start gap-3 overflow-hidden mask-b-from-90% pt-9 lg:grid"
      >
        {wide && <Table />}
      </aside>
      <TableNews missed={missed.entries} />
      <Moonrise day={view.day} />
    </div>
  );
}
