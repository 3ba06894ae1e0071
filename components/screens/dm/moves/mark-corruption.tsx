"use client";

import { type ReactNode, useState } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { useCampaign } from "@/components/live/campaign";
import { usePanel } from "@/components/screens/dm/panel";
import { Action } from "@/components/ui/action";
import { Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { plays, whyGone } from "@/lib/campaign/characters/status";

export function MarkCorruption(): ReactNode {
  const { settings } = useCampaign();
  const { party, finish } = usePanel();
  const [marks, setMarks] = useState(1);
  const markable = party.filter((character) => plays(character, "corruption", settings) && !whyGone(character));
  return (
    <>
      <Choice label="Marks" options={optionsOf([1, 2, 3, 4, 5])} value={marks} onChange={setMarks} />
      <div className="grid grid-cols-1 gap-1.5">
        {markable.map((character) => (
          <Action
            key={character.id}
            variant="void"
            className="justify-between text-left"
            run={() => finish({ type: "markCorruption", characterId: character.id, marks })}
          >
            Mark {character.name}
            <CorruptionDice track={character} className="text-2xl" />
          </Action>
        ))}
      </div>
      {markable.length === 0 && <Hint>There is nobody to mark.</Hint>}
    </>
  );
}
