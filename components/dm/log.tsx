"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { AmendDialog, isAmendable } from "@/components/log/amend";
import { Log, Stamp } from "@/components/log/entry";
import { useRewind } from "@/components/log/use-rewind";
import { Action } from "@/components/ui/action";
import { Card } from "@/components/ui/card";
import type { EntryView } from "@/lib/campaign/schema/view";
import { findSpell } from "@/lib/campaign/spells";
import { cn } from "@/lib/cn";

const MOST_SHOWN = 40;

function Small({ run, children }: { run(): unknown; children: ReactNode }): ReactNode {
  return (
    <Action variant="ghost" size="sm" className="min-h-7 px-2" run={run}>
      {children}
    </Action>
  );
}

/** The rulings that an entry leaves to the DM. */
function Offers({ entry: { events, version } }: { entry: EntryView }): ReactNode {
  const { view, entries, send } = useCampaign();
  const rewind = useRewind();
  const cast = events.find((event) => event.type === "cast");
  const name = cast?.unlisted && cast.spell && !findSpell(view.spells, cast.spell) ? cast.spell : null;
  const rule = (holy: boolean) => async (): Promise<unknown> =>
    name &&
    (await send({ type: "saveSpells", spells: [{ name, level: cast?.level ?? 1, holy }] })) &&
    !holy &&
    rewind({ type: "amend", version, changes: {} });

  const spared = events.flatMap((event) =>
    event.type === "alreadyMet" && event.who ? [{ ...event.who, loss: event.loss }] : [],
  );
  const amount = Math.max(...spared.map(({ loss }) => loss));
  const stillFresh = !entries.some((later) => later.version > version && later.type !== "answerSave");
  return (
    <>
      {name && (
        <>
          <span className="w-full text-holy">“{name}” is on no list, and is Holy only on the player’s word.</span>
          <Small run={rule(true)}>It is Holy</Small>
          <Small run={rule(false)}>Not Holy: roll Strain</Small>
        </>
      )}
      {spared.length > 0 && stillFresh && (
        <Small run={() => send({ type: "narrativeLoss", characterIds: spared.map(({ id }) => id), amount })}>
          Drain {amount} anyway
        </Small>
      )}
    </>
  );
}

export function DmLog({ className }: { className?: string }): ReactNode {
  const { entries } = useCampaign();
  const rewind = useRewind();
  const [amending, setAmending] = useState<EntryView | null>(null);
  const footer = (entry: EntryView): ReactNode => (
    <div className="-mr-2 -mb-1 flex flex-wrap items-center justify-end text-xs">
      <Stamp entry={entry} />
      {!entry.undoneBy && <Offers entry={entry} />}
      {isAmendable(entry) && <Small run={() => setAmending(entry)}>Amend</Small>}
      {entry.undoable && !entry.undoneBy && (
        <Small run={() => rewind({ type: "undo", version: entry.version })}>Undo</Small>
      )}
    </div>
  );
  return (
    <Card title="Log" className={cn("relative", className)}>
      <Log entries={entries.slice(-MOST_SHOWN)} footer={footer} />
      {amending && <AmendDialog entry={amending} onClose={() => setAmending(null)} />}
    </Card>
  );
}
