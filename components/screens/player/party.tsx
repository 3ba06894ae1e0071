"use client";

import { memo, type ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Portrait } from "@/components/art/portrait";
import { Reading } from "@/components/art/reading";
import { describeClasses, Statuses } from "@/components/features/soul/statuses";
import { useCampaign, useSettings } from "@/components/live/campaign";
import { Card, Hint } from "@/components/ui/card";
import { plays } from "@/lib/campaign/characters/status";
import type { CharacterView } from "@/lib/campaign/schema/view";

const Companion = memo(function Companion({ character }: { character: CharacterView }): ReactNode {
  const settings = useSettings();
  return (
    <li aria-label={character.name} className="flex flex-wrap items-center gap-x-2.5 border-b py-1.5 last:border-0">
      <Portrait character={character} className="w-8" />
      <div className="grid min-w-0 flex-1 grid-cols-1">
        <b className="truncate font-serif text-lg leading-tight">{character.name}</b>
        <span className="truncate text-xs text-mist">{describeClasses(character)}</span>
      </div>
      {plays(character, "corruption", settings) && <CorruptionDice track={character} className="text-xl" />}
      {plays(character, "incarnum", settings) && (
        <Reading light={character} className="min-w-11 shrink-0 text-right text-3xl" />
      )}
      <div className="flex w-full flex-wrap gap-1 pt-0.5 pl-10.5 text-sm empty:hidden">
        <Statuses character={character} />
      </div>
    </li>
  );
});

export function Party(): ReactNode {
  const { view } = useCampaign();
  const party = view.characters.filter(({ retired }) => !retired);
  return (
    <Card title="The party">
      {party.length === 0 && <Hint>Nobody is here yet.</Hint>}
      <ul>
        {party.map((character) => (
          <Companion key={character.id} character={character} />
        ))}
      </ul>
    </Card>
  );
}
