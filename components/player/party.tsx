"use client";

import { memo, type ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Flame } from "@/components/art/flame";
import { Reading } from "@/components/art/reading";
import { useCampaign, useSettings } from "@/components/live/campaign";
import { Statuses } from "@/components/soul/statuses";
import { Card, Hint } from "@/components/ui/card";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { plays } from "@/lib/campaign/standing";

const Companion = memo(function Companion({
  character,
  index,
}: {
  character: CharacterView;
  index: number;
}): ReactNode {
  const settings = useSettings();
  return (
    <li aria-label={character.name} className="flex flex-wrap items-center gap-x-2.5 border-b py-1.5 last:border-0">
      {plays(character, "incarnum", settings) && <Flame light={character} lag={index} className="w-7" />}
      <b className="min-w-0 flex-1 truncate font-serif text-lg">{character.name}</b>
      {plays(character, "corruption", settings) && <CorruptionDice track={character} className="text-xl" />}
      {plays(character, "incarnum", settings) && (
        <Reading light={character} className="min-w-11 shrink-0 text-right text-3xl" />
      )}
      <div className="flex w-full flex-wrap gap-1 pt-0.5 text-sm empty:hidden">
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
        {party.map((character, index) => (
          <Companion key={character.id} character={character} index={index} />
        ))}
      </ul>
    </Card>
  );
}
