"use client";

import type { ReactNode } from "react";
import { Corruption } from "@/components/features/corruption/corruption";
import { Latest } from "@/components/features/log/latest";
import { PortraitButton } from "@/components/features/portrait/portrait-button";
import { HouseRulesOf } from "@/components/features/rules/house-rules-of";
import { EditSheet } from "@/components/features/sheet/edit-sheet";
import { Cast } from "@/components/features/soul/cast";
import { castsMatter } from "@/components/features/soul/casts-matter";
import { Hero } from "@/components/features/soul/hero";
import { Powers } from "@/components/features/soul/powers";
import { Prompts } from "@/components/features/soul/prompts";
import { useCampaign } from "@/components/live/campaign";
import { PersonalLink } from "@/components/screens/dm/seats/invitations";
import { Checkbox } from "@/components/ui/input";
import { Tabs } from "@/components/ui/tabs";
import { plays } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { mayHavePersonalLink } from "@/lib/campaign/seats/seat-access";
import { Correct } from "./correct";

function Place({ character }: { character: OwnCharacter }): ReactNode {
  const { send } = useCampaign();
  const { id: characterId, away } = character;
  const place = (key: "npc" | "hidden" | "retired", label: string): ReactNode => (
    <Checkbox checked={character[key]} onChange={(on) => send({ type: "placeCharacter", characterId, [key]: on })}>
      {label}
    </Checkbox>
  );
  return (
    <>
      <div>
        <Checkbox checked={away} onChange={(on) => send({ type: "setAway", characterId, away: on })}>
          Away: foes and drains pass them by, and they still rest
        </Checkbox>
        {place("npc", "An NPC: no player can claim them")}
        {place("hidden", "Hidden from the players")}
        {place("retired", "Retired: off the board, with their story kept")}
      </div>
      {mayHavePersonalLink(character) && <PersonalLink character={character} />}
    </>
  );
}

/** All that the player's own phone can do, and what only the DM can. */
export function Character({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings } = useCampaign();
  const hasHouseRules = [view.rules.tags, view.rules.triggers, view.rules.tables, character.tags].some(
    ({ length }) => length > 0,
  );
  const tabs = [
    castsMatter(character, view) && { name: "Cast", content: <Cast character={character} /> },
    plays(character, "incarnum", settings) && { name: "Powers", content: <Powers character={character} /> },
    plays(character, "corruption", settings) && { name: "Corruption", content: <Corruption character={character} /> },
    {
      name: "Sheet",
      content: (
        <>
          <EditSheet character={character} />
          <PortraitButton character={character} />
        </>
      ),
    },
    hasHouseRules && { name: "Rules", content: <HouseRulesOf character={character} /> },
    { name: "Correct", content: <Correct character={character} /> },
    { name: "Seat", content: <Place character={character} /> },
  ];
  return (
    <>
      <Hero character={character} />
      <Prompts character={character} />
      <Latest character={character} />
      <Tabs label={`What to do for ${character.name}`} tabs={tabs} />
    </>
  );
}
