"use client";

import { memo, type ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Flame } from "@/components/art/flame";
import { Fracture } from "@/components/art/fracture";
import { Meter } from "@/components/art/meter";
import { Reading } from "@/components/art/reading";
import { useSettings } from "@/components/live/campaign";
import { Statuses } from "@/components/soul/statuses";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { plays } from "@/lib/campaign/standing";
import { BAND_NAMES } from "@/lib/chronicle/terms";
import { cn } from "@/lib/cn";

/** What two lines hold at full size. */
const LONG_NAME = 42;

export const SoulCard = memo(function SoulCard({
  character,
  index,
}: {
  character: CharacterView;
  index: number;
}): ReactNode {
  const settings = useSettings();
  const { name, status, band, incarnum } = character;
  const burns = plays(character, "incarnum", settings);
  return (
    <li
      aria-label={name}
      className="soul"
      data-band={burns ? band : undefined}
      data-absent={character.away || status === "dead"}
    >
      <Fracture status={status} />
      <div className="soul-body">
        <h2 className="soul-name max-w-full font-serif font-semibold">
          <bdi className={cn("line-clamp-2 leading-[1.15]", name.length > LONG_NAME && "text-[0.8em]")}>{name}</bdi>
        </h2>
        {burns && (
          <>
            <Flame light={character} lag={index} />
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
});
