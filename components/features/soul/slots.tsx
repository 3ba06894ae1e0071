"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Card } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { slotsOf } from "@/lib/campaign/characters/slots";
import type { OwnCharacter } from "@/lib/campaign/schema/view";

/** Casts and rests keep the count. This is for all else, such as Arcane Recovery or a smite. */
export function SlotsLeft({ character }: { character: OwnCharacter }): ReactNode {
  const { settings, send } = useCampaign();
  const slots = settings.slots ? slotsOf(character, settings.edition) : [];
  if (slots.length === 0) return null;
  return (
    <Card title="Spell slots left">
      {slots.map(({ key, level, max, left }) => (
        <Choice
          key={key}
          label={key === "pact" ? `Pact, level ${level}` : `Level ${level}`}
          options={optionsOf([...Array(max + 1).keys()])}
          value={left}
          onChange={(now) => send({ type: "setSlots", characterId: character.id, used: { [key]: max - now } })}
        />
      ))}
    </Card>
  );
}
