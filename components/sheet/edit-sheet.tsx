"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { type Draft, draftOf } from "./draft";
import { SheetFields } from "./sheet-fields";

export function EditSheet({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings, send } = useCampaign();
  const [draft, setDraft] = useState<Draft | null>(null);
  const isDm = view.role === "dm";

  async function keep(): Promise<void> {
    if (!draft) return;
    const { systems, hp: _, ...sheet } = draft;
    if (await send({ type: "editCharacter", characterId: character.id, sheet: isDm ? { ...sheet, systems } : sheet }))
      setDraft(null);
  }

  return (
    <ActionForm run={keep} submit="Keep changes" whyNot={!draft && "The sheet is up to date."}>
      <SheetFields draft={draft ?? draftOf(character)} onChange={setDraft} settings={settings} choosesRules={isDm} />
    </ActionForm>
  );
}
