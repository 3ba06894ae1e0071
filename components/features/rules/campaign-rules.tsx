"use client";

import type { ReactNode } from "react";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { Card } from "@/components/ui/card";
import { PageFrame } from "@/components/ui/page-frame";
import { chosenLabel, settingsFor } from "@/lib/rulebook/settings";
import { Rulebook } from "./rulebook";

export function CampaignRules(): ReactNode {
  const { view, settings } = useCampaign();
  // What a table has not switched on is not on its players' screens.
  const shown = settingsFor(settings).filter(
    ({ key }) => (key !== "concentration" && key !== "slots") || settings[key],
  );
  const rows = shown.map((choices) => [choices.label, chosenLabel(choices, settings)]);
  if (settings.fumbleNote && settings.systems.includes("corruption")) rows.push(["A Fumble is", settings.fumbleNote]);
  return (
    <PageFrame title={`The rules of ${view.name}`} back={{ href: useSeatPath(), label: "Back to the table" }} narrow>
      <Rulebook table={view} />
      <Card title="This campaign’s settings">
        <dl className="grid gap-x-8 sm:grid-cols-2">
          {rows.map(([label, value]) => (
            <div key={label} className="flex justify-between gap-3 border-b py-1.5">
              <dt className="text-mist">{label}</dt>
              <dd className="text-right font-bold">{value}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </PageFrame>
  );
}
