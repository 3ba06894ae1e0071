"use client";

import type { ReactNode } from "react";
import { Recap } from "@/components/chronicle/recap";
import { useCampaign } from "@/components/live/campaign";
import { AddCharacter } from "@/components/sheet/add-character";
import { Dialog } from "@/components/ui/dialog";
import { Character } from "./character";
import { Assault, NarrativeLoss } from "./drains";
import { Invitations } from "./invitations";
import { LongRest } from "./long-rest";
import { Palette } from "./palette";
import { usePanel } from "./panel";
import { Prepare } from "./prepare";
import { Seats } from "./seats";
import { CampaignSettings } from "./settings";
import { MarkCorruption, OfferWhisper, Release, Restore, SetExhaustion } from "./small-moves";
import { Stage } from "./stage";
import { VileFoe } from "./vile-foe";

interface Frame {
  title: string;
  description?: string;
  wide?: boolean;
  children: ReactNode;
}

export function OpenWindow(): ReactNode {
  const { terms } = useCampaign();
  const { window, party, close } = usePanel();
  if (!window) return null;
  if (window.name === "palette") return <Palette />;

  if ("characterId" in window) {
    const character = party.find(({ id }) => id === window.characterId);
    if (!character) return null;
    const releasing = window.name === "release";
    return (
      <Dialog title={`${releasing ? "Release" : "Act for"} ${character.name}`} onClose={close}>
        {releasing ? <Release character={character} /> : <Character character={character} />}
      </Dialog>
    );
  }

  const frames: Record<typeof window.name, Frame> = {
    loss: { title: "Narrative loss", children: <NarrativeLoss /> },
    assault: { title: "Evil Creature Assault", children: <Assault /> },
    vileFoe: {
      title: "Vile Foe",
      description: "A WIS save for each type they have not met today.",
      children: <VileFoe />,
    },
    whisper: { title: "Dark Whispers", description: "Only that player sees the offer.", children: <OfferWhisper /> },
    exhaustion: {
      title: "Exhaustion",
      description: "It restores no Incarnum: only Pushing Past does.",
      children: <SetExhaustion />,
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
    invite: { title: "Invite", wide: true, children: <Invitations /> },
    board: { title: "The board", children: <Stage /> },
    seats: { title: "Seats", children: <Seats /> },
    prepare: { title: "Prepare", children: <Prepare /> },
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
