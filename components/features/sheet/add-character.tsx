"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Tabs } from "@/components/ui/tabs";
import { useDraft } from "@/components/ui/use-draft";
import { rulesOf } from "@/lib/rules/pack/pack";
import { draftFrom } from "./draft";
import { ImportCharacters } from "./import-on-demand";
import { NpcFields } from "./npc-fields";
import { SheetFields } from "./sheet-fields";

function NewSheet({ onAdded }: { onAdded(): void }): ReactNode {
  const { view, settings, send } = useCampaign();
  const [draft, setDraft, , draftName] = useDraft("new character", draftFrom({ name: "" }));
  async function add(): Promise<void> {
    if (await send({ type: "addCharacter", character: draft }, { draft: draftName })) onAdded();
  }
  return (
    <ActionForm run={add} submit="Add to the party">
      <SheetFields
        isNew
        choosesRules
        draft={draft}
        onChange={setDraft}
        settings={settings}
        rules={rulesOf(view)}
        others={view.characters}
      />
      <NpcFields draft={draft} onChange={setDraft} />
    </ActionForm>
  );
}

export function AddCharacter({ onAdded, importFirst }: { onAdded(): void; importFirst?: boolean }): ReactNode {
  const tabs = [
    { name: "New", content: <NewSheet onAdded={onAdded} /> },
    { name: "Import", content: <ImportCharacters onAdded={onAdded} /> },
  ];
  return <Tabs label="Ways to add a character" tabs={importFirst ? tabs.toReversed() : tabs} />;
}
