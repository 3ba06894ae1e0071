"use client";

import { type ReactNode, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { ActionForm } from "@/components/ui/action";
import { Input, Textarea } from "@/components/ui/input";
import { Tabs } from "@/components/ui/tabs";
import { vileAmong } from "@/lib/campaign/foes";
import { LIMITS } from "@/lib/campaign/limits";
import type { Preset } from "@/lib/campaign/schema/library";
import type { MetFoe } from "@/lib/campaign/schema/records";
import { foeLabel } from "@/lib/chronicle/terms";
import { rulesOf } from "@/lib/rules/house/pack";
import { AssaultFields, BLANK_ASSAULT } from "./drain-fields";
import { FoePicker } from "./foe-picker";
import { Shelf } from "./shelf";
import { SpellList } from "./spell-list";

const BLANK_ENCOUNTER = { name: "", foes: [] as MetFoe[] };

function Encounters(): ReactNode {
  const { view, send } = useCampaign();
  const [encounter, setEncounter] = useState(BLANK_ENCOUNTER);
  const keep = async (): Promise<unknown> =>
    (await send({ type: "saveEncounter", encounter })) && setEncounter(BLANK_ENCOUNTER);
  return (
    <>
      <Shelf
        shelf="encounters"
        items={view.dm?.encounters ?? []}
        empty="A prepared encounter calls for its Vile Foe saves in two taps."
        describe={({ foes }) => vileAmong(foes, rulesOf(view).vileTypes).map(foeLabel).join(", ")}
        onEdit={({ name, foes }) => setEncounter({ name, foes: vileAmong(foes, rulesOf(view).vileTypes) })}
      />
      <ActionForm
        run={keep}
        submit="Keep the encounter"
        whyNot={encounter.foes.length === 0 && "Add a foe."}
        className="grid-cols-1"
      >
        <Input
          required
          label="Encounter name"
          maxLength={LIMITS.name}
          value={encounter.name}
          onChange={(name) => setEncounter({ ...encounter, name })}
        />
        <FoePicker foes={encounter.foes} onChange={(foes) => setEncounter({ ...encounter, foes })} />
      </ActionForm>
    </>
  );
}

function describePreset({ amount, save }: Preset): string {
  return `${amount}${save ? `, DC ${save.dc} ${save.ability.toUpperCase()} save for ${save.onSuccess}` : ""}`;
}

function Presets(): ReactNode {
  const { view, send } = useCampaign();
  const [preset, setPreset] = useState(BLANK_ASSAULT);
  const keep = async (): Promise<unknown> => (await send({ type: "savePreset", preset })) && setPreset(BLANK_ASSAULT);
  return (
    <>
      <Shelf
        shelf="presets"
        items={view.dm?.presets ?? []}
        empty="Keep the drains of your creatures of The Fell here."
        describe={describePreset}
        onEdit={setPreset}
      />
      <ActionForm
        run={keep}
        submit="Keep the Assault"
        whyNot={(!preset.name.trim() || !preset.amount) && "Give it an amount and a name."}
      >
        <AssaultFields assault={preset} onChange={setPreset} />
      </ActionForm>
    </>
  );
}

function Notes(): ReactNode {
  const { view, send } = useCampaign();
  const kept = view.dm?.notes ?? "";
  const [notes, setNotes] = useState(kept);
  const keep = async (): Promise<unknown> => notes.trim() !== kept && send({ type: "setNotes", notes });
  return (
    <ActionForm run={keep} submit="Keep the notes" whyNot={notes.trim() === kept && "These notes are kept."}>
      {/* Also on leaving the field, since closing the window is how people finish a note. */}
      <Textarea label="Notes" rows={10} maxLength={LIMITS.notes} value={notes} onChange={setNotes} onBlur={keep} />
    </ActionForm>
  );
}

export function Prepare(): ReactNode {
  const incarnum = useCampaign().settings.systems.includes("incarnum");
  const tabs = [
    incarnum && { name: "Encounters", content: <Encounters /> },
    incarnum && { name: "Assaults", content: <Presets /> },
    { name: "Spells", content: <SpellList /> },
    { name: "Notes", content: <Notes /> },
  ];
  return <Tabs label="What to prepare" tabs={tabs} />;
}
