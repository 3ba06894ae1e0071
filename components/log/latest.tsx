"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import type { EntryView, EventView, OwnCharacter } from "@/lib/campaign/schema/view";
import { AmendDialog, isAmendable } from "./amend";
import { EntryText } from "./entry";

/** These already show as a prompt or a badge, and would push the last roll's working off the screen. */
const SHOWN_ELSEWHERE: EventView["type"][] = ["arrived", "saveOwed", "whisperOffered", "asked", "placed", "seat"];

function Fixes({ entry, character }: { entry: EntryView; character: OwnCharacter }): ReactNode {
  const { view, send } = useCampaign();
  const [amending, setAmending] = useState(false);
  if (view.role === "dm" || entry.undoneBy || entry.type === "undo") return null;
  const saved = isAmendable(entry) && entry.events.some(({ type }) => type === "save");
  return (
    <div className="-mr-2 -mb-1 flex justify-end">
      {saved && (
        <Button variant="ghost" size="sm" className="min-h-7" onClick={() => setAmending(true)}>
          Amend
        </Button>
      )}
      <Action
        variant="ghost"
        size="sm"
        className="min-h-7"
        run={() => send({ type: "askDm", characterId: character.id, asks: "undo", version: entry.version })}
      >
        Ask to undo
      </Action>
      {amending && <AmendDialog entry={entry} onClose={() => setAmending(false)} />}
    </div>
  );
}

/** The last thing that happened to this character, with its working. */
export function Latest({ character }: { character: OwnCharacter }): ReactNode {
  const own = ({ who }: EventView): boolean => who?.id === character.id;
  const entry = useCampaign().entries.findLast(({ events }) =>
    events.some((event) => own(event) && !SHOWN_ELSEWHERE.includes(event.type)),
  );
  if (!entry) return null;
  return (
    <section key={entry.version} aria-label="Latest" className="px-1 text-sm">
      <EntryText unnamed entry={{ ...entry, events: entry.events.filter(own) }} />
      <Fixes entry={entry} character={character} />
    </section>
  );
}
