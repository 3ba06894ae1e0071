"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Checkbox } from "@/components/ui/input";
import type { Draft } from "./draft";

/** For the DM alone. Both are set as the character is added, so a hidden one is never seen to arrive. */
export function NpcFields({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  if (useCampaign().view.role !== "dm") return null;
  return (
    <div className="flex flex-wrap gap-x-6">
      <Checkbox checked={draft.npc ?? false} onChange={(npc) => onChange({ ...draft, npc })}>
        An NPC
      </Checkbox>
      <Checkbox checked={draft.hidden ?? false} onChange={(hidden) => onChange({ ...draft, hidden })}>
        Hidden from the players
      </Checkbox>
    </div>
  );
}
