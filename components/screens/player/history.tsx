"use client";

import { type ReactNode, useState } from "react";
import { concerns, Log, Stamp } from "@/components/features/log/entry";
import { Fixes } from "@/components/features/log/fixes";
import { SeatLink } from "@/components/features/seats/seat-link";
import { useCampaign } from "@/components/live/campaign";
import { Card, Hint } from "@/components/ui/card";
import { Toggle } from "@/components/ui/toggle";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { logOf } from "@/lib/words/story";

export function History({ character }: { character: OwnCharacter }): ReactNode {
  const { entries } = useCampaign();
  const [onlyMine, setOnlyMine] = useState(false);
  const log = logOf(entries);
  const lastRoll = log.findLast((entry) => entry.amendable && !entry.undoneBy && concerns(entry, character.id));
  const filter = (
    <Toggle pressed={onlyMine} onPressedChange={setOnlyMine}>
      Only mine
    </Toggle>
  );
  return (
    <Card title="History" aside={filter}>
      <Log
        entries={log.filter((entry) => !onlyMine || concerns(entry, character.id))}
        footer={(entry) => (
          <div className="flex items-center gap-4 has-[button]:-my-1.5">
            <Stamp entry={entry} />
            <Fixes entry={entry} characterId={character.id} amendable={entry === lastRoll} />
          </div>
        )}
      />
      <Hint>
        These are the latest entries. The{" "}
        <SeatLink to="/chronicle" className="text-soul underline">
          Chronicle
        </SeatLink>{" "}
        has them all.
      </Hint>
    </Card>
  );
}
