"use client";

import type { ReactNode } from "react";
import { CampaignForecast } from "@/components/features/forecast/deferred-forecast";
import { useCampaign } from "@/components/live/campaign";
import { Tabs } from "@/components/ui/tabs";
import { Creatures } from "./creatures";
import { Notes } from "./notes";
import { Scenes } from "./scenes";
import { SpellList } from "./spell-list";

export function Prepare(): ReactNode {
  const incarnum = useCampaign().settings.systems.includes("incarnum");
  const tabs = [
    incarnum && { name: "Scenes", content: <Scenes /> },
    incarnum && { name: "Creatures", content: <Creatures /> },
    { name: "Spells", content: <SpellList /> },
    { name: "Notes", content: <Notes /> },
    { name: "Forecast", content: <CampaignForecast /> },
  ];
  return <Tabs label="What to prepare" tabs={tabs} />;
}
