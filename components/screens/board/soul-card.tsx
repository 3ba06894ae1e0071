"use client";

import { memo, type ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Fracture } from "@/components/art/fracture";
import { Meter } from "@/components/art/meter";
import { Portrait } from "@/components/art/portrait";
import { Reading } from "@/components/art/reading";
import { Noticed, Road } from "@/components/art/road";
import { Statuses } from "@/components/features/soul/statuses";
import { useSettings } from "@/components/live/campaign";
import { Badge } from "@/components/ui/badge";
import { usePainted } from "@/components/ui/use-painted";
import { plays } from "@/lib/campaign/characters/status";
import type { CharacterView } from "@/lib/campaign/schema/view";
import { BAND_NAMES } from "@/lib/words/terms";
import { Fitted } from "./fitted";

/** What one line holds at full size. */
const LONG_NAME = 20;

export const SoulCard = memo(function SoulCard({
  character,
  index,
  lit,
}: {
  character: CharacterView;
  index: number;
  /** Its roll is in the banner. */
  lit: boolean;
}): ReactNode {
  const settings = useSettings();
  const painted = usePainted(character);
  const { name, status, band, incarnum, mutations, tags } = character;
  const playsIncarnum = plays(character, "incarnum", settings);
  const playsCorruption = plays(character, "corruption", settings);
  const gone = status === "dead" || status === "void";
  const scars = playsCorruption ? mutations.filter(({ text }) => text).reverse() : [];
  // Once every scar is named, a count of them would only push their names off the card.
  const badged = {
    ...character,
    tags: tags.toReversed(),
    mutations: scars.length === mutations.length ? [] : mutations,
  };
  return (
    <li
      aria-label={name}
      className="soul"
      data-band={playsIncarnum ? band : undefined}
      data-absent={character.away || status === "dead"}
      data-rolling={character.owesSave}
      data-lit={lit}
    >
      <Fracture status={status} />
      <div className="soul-body" data-road={playsCorruption}>
        <h2 className="soul-name" data-long={name.length > LONG_NAME}>
          <bdi>{name}</bdi>
        </h2>
        <div className="soul-portrait">
          <Portrait character={painted} lamp={playsIncarnum} lag={index} />
        </div>
        {playsIncarnum ? (
          <div className="soul-reading">
            <Reading light={character} />
            {incarnum !== null && !gone && <span className="soul-band">{BAND_NAMES[band]}</span>}
            <Meter light={painted} className="h-[0.4em] w-full" />
          </div>
        ) : (
          <CorruptionDice track={character} captions="soul-caption" className="soul-dice" />
        )}
        {playsCorruption && (
          <div className="soul-road">
            {playsIncarnum && <CorruptionDice track={character} className="text-[1.5em]" />}
            <Road track={character} className="min-w-0 grow" />
          </div>
        )}
        <Fitted className="soul-statuses">
          {character.owesSave && <Badge tone="holy">Still rolling…</Badge>}
          <Statuses character={badged} />
          {scars.map(({ text }, place) => (
            <bdi key={place} className="scar">
              {text}
            </bdi>
          ))}
          {playsCorruption && status !== "void" && <Noticed track={character} className="soul-noticed" />}
        </Fitted>
      </div>
    </li>
  );
});
