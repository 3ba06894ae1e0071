"use client";

import type { CSSProperties, ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { SoulCard } from "./soul-card";
import type { Stage } from "./use-stage";

/** An overlay has even rows of up to this many cards, which turn compact once there are more than fit at full size. */
const MOST_IN_A_STRIP = 8;
const MOST_AT_FULL_SIZE = 5;

/** On a wide screen, one row up to five and then rows of wide cards. On an upright one, a column of wide cards or more. */
function columnsFor(count: number): CSSProperties {
  const rows = count <= 5 ? 1 : Math.ceil(Math.sqrt(count / 2.5));
  const upright = Math.ceil(Math.sqrt(count / 3));
  const overStream = Math.ceil(count / Math.ceil(count / MOST_IN_A_STRIP));
  return { "--across": Math.ceil(count / rows), "--upright": upright, "--over-stream": overStream } as CSSProperties;
}

export function Souls({ stage: { playing } }: { stage: Stage }): ReactNode {
  const party = useCampaign().view.characters.filter(({ retired }) => !retired);
  const rolled = playing?.moment.kind === "banner" ? playing.moment.results.map(({ who }) => who.id) : [];
  return (
    <ul
      aria-label="The party"
      className="souls"
      data-crowded={party.length > MOST_AT_FULL_SIZE}
      style={columnsFor(party.length)}
    >
      {party.map((character, index) => (
        <SoulCard key={character.id} character={character} index={index} lit={rolled.includes(character.id)} />
      ))}
    </ul>
  );
}
