"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { describeAssault, describeFoes } from "@/components/screens/dm/moves/cues";
import { AssaultFields, BLANK_ASSAULT, whyNoDrain } from "@/components/screens/dm/moves/drain-fields";
import { foeDraftOf, foesIn, whyNoFoes } from "@/components/screens/dm/moves/foe-draft";
import { FoePicker } from "@/components/screens/dm/moves/foe-picker";
import { deferred } from "@/components/ui/deferred";
import { Tabs } from "@/components/ui/tabs";
import { NameField } from "./name-field";
import { Notes } from "./notes";
import { Scenes } from "./scenes";
import { Shelf } from "./shelf";
import { SpellList } from "./spell-list";

const CampaignForecast = deferred(() =>
  import("@/components/features/forecast/campaign-forecast").then((module) => module.CampaignForecast),
);

function Encounters(): ReactNode {
  return (
    <Shelf
      shelf="encounters"
      noun="encounter"
      items={useCampaign().view.dm?.encounters ?? []}
      empty="A prepared encounter calls for its Vile Foe saves in two taps."
      describe={({ foes }) => describeFoes(foes)}
      blank={{ name: "", foes: foeDraftOf() }}
      draftOf={({ name, foes }) => ({ name, foes: foeDraftOf(foes) })}
      whyNot={({ foes }) => whyNoFoes(foes)}
      commandOf={({ name, foes }, replaces) => ({
        type: "saveEncounter",
        encounter: { name, foes: foesIn(foes) },
        replaces,
      })}
      fields={(encounter, onChange) => (
        <>
          <NameField label="Encounter name" of={encounter} onChange={onChange} />
          <FoePicker draft={encounter.foes} onChange={(foes) => onChange({ ...encounter, foes })} />
        </>
      )}
    />
  );
}

function Presets(): ReactNode {
  return (
    <Shelf
      shelf="presets"
      noun="Assault"
      items={useCampaign().view.dm?.presets ?? []}
      empty="Keep the drains of your creatures of The Fell here."
      describe={describeAssault}
      blank={BLANK_ASSAULT}
      draftOf={(preset) => preset}
      whyNot={(preset) => whyNoDrain(preset) || (!preset.name.trim() && "Give it a name.")}
      commandOf={(preset, replaces) => ({ type: "savePreset", preset, replaces })}
      fields={(preset, onChange) => <AssaultFields assault={preset} onChange={onChange} />}
    />
  );
}

export function Prepare(): ReactNode {
  const incarnum = useCampaign().settings.systems.includes("incarnum");
  const tabs = [
    incarnum && { name: "Foes", content: <Encounters /> },
    incarnum && { name: "Assaults", content: <Presets /> },
    incarnum && { name: "Scenes", content: <Scenes /> },
    { name: "Spells", content: <SpellList /> },
    { name: "Notes", content: <Notes /> },
    { name: "Forecast", content: <CampaignForecast /> },
  ];
  return <Tabs label="What to prepare" tabs={tabs} />;
}
