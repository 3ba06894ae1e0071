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
  const playsIncarnum = useCampaign().settings.systems.includes("incarnum");
  const tabs = [
    playsIncarnum && { name: "Scenes", content: <Scenes /> },
    playsIncarnum && { name: "Creatures", content: <Creatures /> },
    { name: "Spells", content: <SpellList /> },
    { name: "Notes", content: <Notes /> },
    { name: "Forecast", content: <CampaignForecast /> },
  ];
  return <Tabs label="What to prepare" tabs={tabs} />;
}
