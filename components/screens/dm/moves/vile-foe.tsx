"use client";

import { type ReactNode, useState } from "react";
import { matching } from "@/components/features/soul/matching";
import { WarningList } from "@/components/live/warning-list";
import { usePanel } from "@/components/screens/dm/panel";
import { Action, ActionForm } from "@/components/ui/action";
import { Checkbox } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import type { Command } from "@/lib/campaign/schema/commands";
import type { FoeInput } from "@/lib/campaign/schema/library";
import { describeCue } from "@/lib/words/cue-wording";
import { foeDraftOf, foesIn, whyNoFoes } from "./foe-draft";
import { FoePicker } from "./foe-picker";
import { MOST_OFFERED, usePrepared } from "./prepared";
import { Targets, useTargets } from "./targets";

export function VileFoe(): ReactNode {
  const prepared = usePrepared("foes");
  const { aim, finish } = usePanel();
  const { nobody } = useTargets();
  const [draft, setDraft, , draftName] = useDraft("vile foe", foeDraftOf());
  const [reveal, setReveal] = useState(false);
  const meeting = (foes: FoeInput[]): Command => ({ type: "vileFoe", foes, ...aim, reveal });
  const command = meeting(foesIn(draft));
  const isLong = prepared.length > MOST_OFFERED;
  const offered = matching(prepared, isLong ? draft.name : "").slice(0, MOST_OFFERED);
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
      {offered.length > 0 && (
        <fieldset className="grid min-w-0 grid-cols-1 gap-1.5">
          <legend className="mb-1 text-sm text-mist">
            Prepared: one tap calls for the saves{isLong && ". Type under Foe to find more"}
          </legend>
          {offered.map(({ name, cue }) => (
            <Action
              key={name}
              className="grid justify-normal gap-0 text-left"
              run={() => finish(meeting(cue.foes), { shown: true })}
            >
              {name}
              <span className="text-sm font-normal text-mist">{describeCue(cue)}</span>
              <WarningList command={meeting(cue.foes)} />
            </Action>
          ))}
        </fieldset>
      )}
      <FoePicker draft={draft} onChange={setDraft} />
      <WarningList command={command} />
    </ActionForm>
  );
}
