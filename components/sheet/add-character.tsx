"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Checkbox } from "@/components/ui/input";
import { Tabs } from "@/components/ui/tabs";
import { draftFrom } from "./draft";
import { ImportCharacters } from "./import-characters";
import { SheetFields } from "./sheet-fields";

function NewSheet({ onAdded }: { onAdded(): void }): ReactNode {
  const { view, settings, send } = useCampaign();
  const [draft, setDraft] = useState(() => draftFrom({ name: "" }));
  const add = async (): Promise<unknown> => (await send({ type: "addCharacter", character: draft })) && onAdded();
  return (
    <ActionForm run={add} submit="Add to the party">
      <SheetFields isNew choosesRules draft={draft} onChange={setDraft} settings={settings} />
      {view.role === "dm" && (
        <div className="flex flex-wrap gap-x-6">
          <Checkbox checked={draft.npc ?? false} onChange={(npc) => setDraft({ ...draft, npc })}>
            An NPC
          </Checkbox>
          <Checkbox checked={draft.hidden ?? false} onChange={(hidden) => setDraft({ ...draft, hidden })}>
            Hidden from the players
          </Checkbox>
        </div>
      )}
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
