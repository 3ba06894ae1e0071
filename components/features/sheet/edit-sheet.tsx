"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm } from "@/components/ui/action";
import { useDraft } from "@/components/ui/use-draft";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { changedFields, draftOf } from "./draft";
import { type Edits, edited, stillMeant, withStep } from "./edits";
import { ImportCharacters } from "./import-on-demand";
import { SheetFields } from "./sheet-fields";
import { Changes } from "./summary";

export function EditSheet({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings, send } = useCampaign();
  const [kept, setEdits, discard, draftName] = useDraft<Edits | null>(`sheet edits ${character.id}`, null);
  const [isImporting, setImporting] = useState(false);
  const before = draftOf(character);
  const edits = stillMeant(kept, before);
  const draft = edited(before, edits);
  const sheet = changedFields(before, draft);

  if (isImporting) {
    return (
      <div className="grid grid-cols-1 gap-2">
        <ImportCharacters onto={character} onAdded={() => setImporting(false)} />
        <Action variant="ghost" run={() => setImporting(false)}>
          Back to the sheet
        </Action>
      </div>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-2">
      <ActionForm
        run={() => send({ type: "editCharacter", characterId: character.id, sheet }, { draft: draftName })}
        submit="Keep changes"
        whyNot={Object.keys(sheet).length === 0 && "The sheet is up to date."}
      >
        <SheetFields
          draft={draft}
          onChange={(_, step) => setEdits((now) => withStep(now, step, before))}
          settings={settings}
          choosesRules={view.role === "dm"}
          others={view.characters.filter(({ id }) => id !== character.id)}
        />
        <Changes before={before} after={draft} />
      </ActionForm>
      <Action variant="ghost" run={edits ? discard : () => setImporting(true)}>
        {edits ? "Discard changes" : "Update from a file"}
      </Action>
    </div>
  );
}
