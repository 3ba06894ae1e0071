"use client";

import type { ReactNode } from "react";
import { Hint } from "@/components/ui/card";
import { Tabs } from "@/components/ui/tabs";
import { plays, whyGone } from "@/lib/campaign/characters/status";
import { CorruptionForecast } from "./corruption-forecast";
import { type ForecastProps, IncarnumForecast } from "./incarnum-forecast";

const SYSTEMS = [
  { system: "incarnum", name: "Incarnum", Forecast: IncarnumForecast },
  { system: "corruption", name: "Corruption", Forecast: CorruptionForecast },
] as const;

/** One forecast for each rule set that anyone plays. */
export function PartyForecast(props: ForecastProps): ReactNode {
  const tabs = SYSTEMS.flatMap(({ system, name, Forecast }) => {
    const party = props.party.filter((character) => plays(character, system, props.settings) && !whyGone(character));
    return party.length > 0 ? { name, content: <Forecast {...props} party={party} /> } : [];
  });
  return (
    <div className="@container">
      {tabs.length > 1 ? (
        <Tabs label="Rules to forecast" tabs={tabs} />
      ) : (
        (tabs[0]?.content ?? <Hint>Nobody is left to forecast.</Hint>)
      )}
    </div>
  );
}
