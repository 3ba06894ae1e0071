"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action, ActionForm } from "@/components/ui/action";
import { useDraft } from "@/components/ui/use-draft";
import type { CampaignSpell } from "@/lib/campaign/schema/library";
import type { SpellsPreview } from "@/lib/protocol/previews";
import { counted } from "@/lib/words/terms";
import { FileOrPaste, ImportWarnings } from "./file-or-paste";
import { type Levels, SpellLevels, withLevels } from "./spell-levels";

export function ImportSpells({ describe }: { describe(spell: CampaignSpell): string }): ReactNode {
  const { send } = useCampaign();
  const [{ previews, levels }, setDraft, discard, draftName] = useDraft("import spells", {
    previews: [] as SpellsPreview[],
    levels: {} as Levels,
  });
  if (previews.length === 0) {
    return (
      <FileOrPaste<SpellsPreview>
        path="/spells/preview"
        label="Drop or choose a spell list as xlsx or CSV"
        example="Name, Level, School, Radiant"
        onRead={(read) => setDraft({ previews: read, levels: {} })}
      />
    );
  }
  const unlevelled = previews.flatMap((preview) => preview.unlevelled);
  const spells = [...previews.flatMap((preview) => preview.spells), ...withLevels(unlevelled, levels)];
  return (
    <>
      <ActionForm
        run={() => send({ type: "saveSpells", spells }, { draft: draftName })}
        submit={`Add ${counted(spells.length, "spell")}`}
        whyNot={spells.length === 0 && "No spell has a level yet."}
      >
        <ImportWarnings warnings={previews.flatMap(({ warnings }) => warnings)} />
        <ul aria-label="Preview" className="text-sm text-mist">
          {spells.map((spell, index) => (
            <li key={index}>
              <b className="text-moon">{spell.name}</b> {describe(spell)}
            </li>
          ))}
        </ul>
        <SpellLevels
          unlevelled={unlevelled}
          levels={levels}
          onChange={(next) => setDraft({ previews, levels: next })}
        />
      </ActionForm>
      <Action variant="ghost" run={discard}>
        Discard
      </Action>
    </>
  );
}
