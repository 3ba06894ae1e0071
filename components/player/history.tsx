"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { concerns, Log } from "@/components/log/entry";
import { Card } from "@/components/ui/card";
import { Toggle } from "@/components/ui/toggle";
import type { OwnCharacter } from "@/lib/campaign/schema/view";

export function History({ character }: { character: OwnCharacter }): ReactNode {
  const { entries } = useCampaign();
  const [onlyMine, setOnlyMine] = useState(false);
  const filter = (
    <Toggle pressed={onlyMine} onPressedChange={setOnlyMine}>
      Only mine
    </Toggle>
  );
  return (
    <Card title="History" aside={filter}>
      <Log entries={entries.filter((entry) => !onlyMine || concerns(entry, character.id))} />
    </Card>
  );
}
