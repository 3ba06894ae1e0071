"use client";

import type { ReactNode } from "react";
import { Previously } from "@/components/features/chronicle/previously";
import { Recap } from "@/components/features/chronicle/recap";
import { CampaignForecast } from "@/components/features/forecast/deferred-forecast";
import { AddCharacter } from "@/components/features/sheet/add-character";
import { LevelParty } from "@/components/features/sheet/level-party";
import { useCampaign } from "@/components/live/campaign";
import { Dialog } from "@/components/ui/dialog";
import { isOn } from "@/lib/rules/pack/features";
import { rulesOf } from "@/lib/rules/pack/pack";
import { Bridges } from "./bridges/bridges";
import { Help } from "./help";
import { BoardControls } from "./moves/board-controls";
import { Assault, NarrativeLoss } from "./moves/drains";
import { Exhaustion } from "./moves/exhaustion";
import { LongRest } from "./moves/long-rest";
import { MarkCorruption } from "./moves/mark-corruption";
import { Narrate } from "./moves/narrate";
import { Palette } from "./moves/palette";
import { Release, Urge } from "./moves/possessed";
import { Restore } from "./moves/restore";
import { VileFoe } from "./moves/vile-foe";
import { OfferWhisper } from "./moves/whisper";
import { usePanel } from "./panel";
import { Character } from "./party/character";
import { Prepare } from "./prepare/prepare";
import { Invitations } from "./seats/invitations";
import { Seats } from "./seats/seats";
import { CampaignSettings } from "./settings";

interface Frame {
  title: string;
  description?: string;
  wide?: boolean;
  children: ReactNode;
}

export function OpenWindow(): ReactNode {
  const { view, terms } = useCampaign();
  const { window, party, close } = usePanel();
  if (!window) return null;
  if (window.name === "palette") return <Palette />;

  if ("characterId" in window) {
    const character = party.find(({ id }) => id === window.characterId);
    if (!character) return null;
    const { name } = character;
    const frame: Frame = {
      character: { title: `Act for ${name}`, children: <Character character={character} /> },
      release: { title: `Release ${name}`, children: <Release character={character} /> },
      urge: {
        title: `An urge for ${name}`,
        description: "Tell their player, in secret, what the thing inside them wants.",
        children: <Urge character={character} />,
      },
    }[window.name];
    return <Dialog key={window.name} {...frame} onClose={close} />;
  }

  const frames: Record<typeof window.name, Frame> = {
    loss: {
      title: "Narrative loss",
      description: "A horror in the story drains Incarnum.",
      children: <NarrativeLoss />,
    },
    assault: {
      title: "Evil Creature Assault",
      description: "A creature’s attack drains Incarnum.",
      children: <Assault />,
    },
    vileFoe: {
      title: "Vile Foe",
      description: `Meeting one can drain Incarnum: one ${rulesOf(view).vileAbility.toUpperCase()} save a day for each creature type.`,
      children: <VileFoe />,
    },
    whisper: { title: "Dark Whispers", description: "Only that player sees the offer.", children: <OfferWhisper /> },
    exhaustion: {
      title: "Exhaustion",
      description: `It restores no Incarnum${isOn("pushingPast", view.rules) ? ": only Pushing Past does" : ""}.`,
      children: <Exhaustion />,
    },
    restore: {
      title: "Restore Incarnum",
      description: "No rule gives this, so it is logged as your adjustment.",
      children: <Restore />,
    },
    corruption: { title: "Mark Corruption", children: <MarkCorruption /> },
    longRest: { title: terms.longRest, children: <LongRest /> },
    add: {
      title: "Add a character",
      description: "A player can claim them later from the join link.",
      children: <AddCharacter onAdded={close} />,
    },
    level: { title: "Level the party", children: <LevelParty onDone={close} /> },
    bridges: {
      title: "Bridges",
      description: "Show this table in Discord, Foundry and other apps.",
      children: <Bridges />,
    },
    narrate: {
      title: "Narrate",
      description: "Everyone reads it, on the board and in the log.",
      children: <Narrate />,
    },
    previously: {
      title: "The night has begun",
      description: "Open it with the last one’s story, or close this.",
      children: <Previously onShown={close} />,
    },
    invite: { title: "Invite", wide: true, children: <Invitations /> },
    board: { title: "TV board", description: "The party’s screen, for a TV or a stream.", children: <BoardControls /> },
    seats: { title: "Seats", description: "Each device that is let in has a seat.", children: <Seats /> },
    prepare: { title: "Prepare", wide: true, children: <Prepare /> },
    help: { title: "Help", wide: true, children: <Help /> },
    forecast: { title: "Forecast", wide: true, children: <CampaignForecast /> },
    settings: {
      title: "Settings",
      description: "A change applies from now on, and is logged.",
      wide: true,
      children: <CampaignSettings />,
    },
    recap: {
      title: "The night’s recap",
      description: "It holds no secrets, so it can go in the group’s chat.",
      children: <Recap />,
    },
  };
  return <Dialog key={window.name} {...frames[window.name]} onClose={close} />;
}
