"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { useDraft } from "@/components/ui/use-draft";
import { namesOf } from "@/lib/words/lists";

/** What became of this device's claim or characters, until the player has read it. */
export function SeatNews(): ReactNode {
  const { view, terms, send } = useCampaign();
  const [read, markRead] = useDraft("seat news", 0);
  const news = view.seat?.news;
  if (!news || news.version === read) return null;

  const own = view.characters.filter(({ mine }) => mine);
  const [first] = news.characters;
  const [names, is] = [namesOf(news.characters), news.characters.length > 1 ? "are" : "is"];
  const says = {
    denied: `The ${terms.dm} said no.`,
    lost: `${names} ${is} now played on another device. This one still plays ${namesOf(own)}.`,
    leftBehind: `${names} ${is} still on the old device.`,
  }[news.kind];
  return (
    <div role="status" className="panel flex flex-wrap items-center gap-2 border-holy/60 p-3">
      <p className="min-w-0 grow basis-48">{says}</p>
      {news.kind === "leftBehind" && first && (
        <Action size="sm" className="max-w-full" run={() => send({ type: "claimCharacter", characterId: first.id })}>
          <span className="truncate">Ask for {first.name} too</span>
        </Action>
      )}
      <Action size="sm" run={() => markRead(news.version)}>
        Got it
      </Action>
    </div>
  );
}
