"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { WarningList } from "@/components/live/warning-list";
import { usePanel } from "@/components/screens/dm/panel";
import { Action, ActionForm } from "@/components/ui/action";
import { Checkbox } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import type { Command } from "@/lib/campaign/schema/commands";
import type { FoeInput } from "@/lib/campaign/schema/library";
import { describeFoes } from "./cues";
import { foeDraftOf, foesIn, whyNoFoes } from "./foe-draft";
import { FoePicker } from "./foe-picker";
import { Targets, useTargets } from "./targets";

export function VileFoe(): ReactNode {
  const encounters = useCampaign().view.dm?.encounters ?? [];
  const { aim, finish } = usePanel();
  const { nobody } = useTargets();
  const [draft, setDraft, , draftName] = useDraft("vile foe", foeDraftOf());
  const [reveal, setReveal] = useState(false);
  const meeting = (foes: FoeInput[]): Command => ({ type: "vileFoe", foes, ...aim, reveal });
  const command = meeting(foesIn(draft));
  return (
    <ActionForm
      run={() => finish(command, { shown: true, draft: draftName })}
      submit="Call for saves"
      whyNot={nobody || whyNoFoes(draft)}
      button={{ size: "lg" }}
      className="grid-cols-1"
    >
      <Targets />
      <Checkbox checked={reveal} onChange={setReveal}>
        Tell the players what they face
      </Checkbox>
      {encounters.length > 0 && (
        <fieldset className="grid min-w-0 grid-cols-1 gap-1.5">
          <legend className="mb-1 text-sm text-mist">Prepared: one tap calls for the saves</legend>
          {encounters.map(({ name, foes }) => (
            <Action
              key={name}
              className="grid justify-normal gap-0 text-left"
              run={() => finish(meeting(foes), { shown: true })}
            >
              {name}
              <span className="text-sm font-normal text-mist">{describeFoes(foes)}</span>
              <WarningList command={meeting(foes)} />
            </Action>
          ))}
        </fieldset>
      )}
      <FoePicker draft={draft} onChange={setDraft} />
      <WarningList command={command} />
    </ActionForm>
  );
}
