"use client";

import { type ReactNode, useMemo, useState } from "react";
import { CampaignForecast } from "@/components/features/forecast/deferred-forecast";
import { Rulebook } from "@/components/features/rules/rulebook";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { Section } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { PageFrame } from "@/components/ui/page-frame";
import { Tabs } from "@/components/ui/tabs";
import { useWide } from "@/components/ui/use-wide";
import { partyUnder } from "@/lib/packs/draft-bearers";
import { withoutSecrets } from "@/lib/rules/pack/secrets";
import { DraftBar } from "./draft-bar";
import { EditingContext, useEditing, useRulesDraft } from "./editing";
import { EditableRules } from "./numbers";
import { ArrivingPack, Packs } from "./packs";
import { Tables } from "./tables";
import { Triggers } from "./triggers";

function DraftForecast(): ReactNode {
  const { draft, valid, characters, edit } = useEditing();
  const tried = useMemo(
    () => ({ file: valid.file, characters: partyUnder(draft, characters) }),
    [valid, draft, characters],
  );
  return (
    <CampaignForecast
      draft={tried}
      onTry={(solved) => edit(({ numbers }) => ({ numbers: { ...numbers, ...solved } }))}
    />
  );
}

function AsPlayersRead(): ReactNode {
  const { valid, library, differs } = useEditing();
  return (
    <>
      {differs && <p className="text-holy">This is how your draft will read once you adopt it.</p>}
      <Rulebook table={{ settings: valid.settings, rules: withoutSecrets(valid.rules), spells: library.spells }} />
    </>
  );
}

/** The DM's rules page. */
export function RulesEditor(): ReactNode {
  const { view } = useCampaign();
  const editing = useRulesDraft();
  // The forecast works hard, so where it has no room beside the rules it is not mounted until asked for.
  const wide = useWide();
  const [forecast, setForecast] = useState(false);
  return (
    <EditingContext value={editing}>
      <PageFrame title={`The rules of ${view.name}`} back={{ href: useSeatPath(), label: "Back to the table" }}>
        <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] xl:grid-cols-[minmax(0,1fr)_27rem] print:block">
          <div className="grid grid-cols-1 gap-4">
            <Tabs
              label="House rules"
              tabs={[
                { name: "Numbers", content: <EditableRules /> },
                { name: "Triggers", content: <Triggers /> },
                { name: "Tables", content: <Tables /> },
                { name: "Packs", content: <Packs /> },
                { name: "Rulebook", content: <AsPlayersRead /> },
              ]}
            />
            <DraftBar onForecast={wide ? undefined : () => setForecast(true)} />
          </div>
          {wide && (
            <Section
              title="Forecast"
              className="sticky top-4 max-h-[calc(100dvh-2rem)] overflow-y-auto p-1 print:hidden"
            >
              <DraftForecast />
            </Section>
          )}
        </div>
      </PageFrame>
      {forecast && !wide && (
        <Dialog wide title="Forecast" onClose={() => setForecast(false)}>
          <DraftForecast />
        </Dialog>
      )}
      <ArrivingPack />
    </EditingContext>
  );
}
