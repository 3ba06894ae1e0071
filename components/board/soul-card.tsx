"use client";

import type { ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Flame } from "@/components/art/flame";
import { Fracture } from "@/components/art/fracture";
import { Meter } from "@/components/art/meter";
import { Reading } from "@/components/art/reading";
import { useCampaign } from "@/components/live/campaign";
import { Statuses } from "@/components/soul/statuses";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { plays } from "@/lib/campaign/standing";
import { BAND_NAMES } from "@/lib/chronicle/terms";

export function SoulCard({ character, index }: { character: CharacterView; index: number }): ReactNode {
  const { settings } = useCampaign();
  const { name, status, band, incarnum } = character;
  const burns = plays(character, "incarnum", settings);
  const gone = status === "dead" || status === "void";
  return (
    <li
      aria-label={name}
      className="soul"
      data-band={burns ? band : undefined}
      data-absent={character.away || status === "dead"}
    >
      <Fracture status={status} />
      <div className="soul-body">
        <h2 className="soul-name line-clamp-2 max-w-full font-serif leading-[1.1] font-semibold">{name}</h2>
        {burns && (
          <>
            <Flame light={gone ? { band, incarnum: 0 } : character} lag={index} />
            <div className="soul-reading grid leading-none">
              <Reading light={character} />
              {incarnum !== null && <span className="text-[0.22em] text-mist">{BAND_NAMES[band]}</span>}
            </div>
            <Meter light={character} className="soul-meter h-[0.4em] w-full" />
          </>
        )}
        {plays(character, "corruption", settings) && (
          <CorruptionDice
            track={character}
            captions={burns ? "text-[0.34em]" : "text-[0.22em]"}
            className="soul-dice"
          />
        )}
        <div className="soul-statuses flex flex-wrap content-start gap-[0.2em] overflow-hidden">
          <Statuses character={character} />
        </div>
      </div>
    </li>
  );
}
