"use client";

import type { ReactNode } from "react";
import { CorruptionDice } from "@/components/art/die-face";
import { Fracture } from "@/components/art/fracture";
import { Meter } from "@/components/art/meter";
import { Portrait } from "@/components/art/portrait";
import { Reading } from "@/components/art/reading";
import { useCampaign } from "@/components/live/campaign";
import { Term } from "@/components/live/term";
import { usePainted } from "@/components/ui/use-painted";
import { plays } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { BAND_NAMES, FATES } from "@/lib/words/terms";
import { OwnStatuses } from "./own-statuses";

export function Hero({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings } = useCampaign();
  const painted = usePainted(character);
  // On the DM's panel this sits in a window, whose title is already the name.
  const own = view.role === "player";
  const playsIncarnum = plays(character, "incarnum", settings);
  const dice = (size: string): ReactNode => (
    <Term of="Integrity and Void" className="mx-0 shrink-0 px-0">
      <CorruptionDice track={character} className={size} />
    </Term>
  );
  return (
    <section
      aria-label="Soul"
      className="panel relative isolate flex items-center gap-3 px-3 py-2 tall:gap-4 taller:p-4"
    >
      <Fracture status={character.status} />
      <Portrait character={painted} lamp={playsIncarnum} className="mr-1.5 w-15 tall:w-18 taller:w-21" />
      <div className="grid min-w-0 grow grid-cols-1 gap-1">
        {own && (
          <h1 className="truncate font-serif text-xl leading-tight font-semibold taller:text-2xl">{character.name}</h1>
        )}
        {playsIncarnum && (
          <>
            <div className="flex flex-wrap items-end gap-x-1.5 gap-y-1">
              <Reading
                light={character}
                className="pointer-events-none text-5xl/[0.8] tall:text-6xl/[0.8] taller:text-7xl/[0.8] large-text:text-4xl/[0.8]!"
              />
              <Term of="Incarnum" className="mr-auto grid pr-0 text-left text-xs leading-[1.15] text-mist no-underline">
                <span>Incarnum</span>{" "}
                <b className="underline decoration-edge decoration-dotted decoration-2 underline-offset-2">
                  {BAND_NAMES[character.band]}
                </b>
              </Term>
              {plays(character, "corruption", settings) && dice("text-[1.35rem] taller:text-2xl")}
            </div>
            <Meter light={painted} className="mt-1" />
          </>
        )}
        <div className="flex flex-wrap items-center gap-1 pt-0.5 text-sm empty:hidden">
          <OwnStatuses character={character} />
        </div>
      </div>
      {!playsIncarnum && dice("text-3xl")}
    </section>
  );
}

/** In place of the controls that a fallen character has lost. */
export function Fallen({ character: { status, name, magic } }: { character: OwnCharacter }): ReactNode {
  const { dm } = useCampaign().terms;
  const [title, body] = {
    possessed: [
      "Something else looks out through your eyes",
      `The ${dm} tells what ${name} does, and when the Possession ends.`,
    ],
    dead: ["The flame is out", `Only the ${dm} can bring ${name} back.`],
    void: ["There is no way back", `${name} is ${FATES[magic]}.`],
    active: ["At rest", `${name} is retired. The ${dm} can bring them back to the party.`],
  }[status];
  return (
    <div className="grid grow place-content-center gap-2 p-4 text-center">
      <p className="font-serif text-2xl italic">{title}</p>
      <p className="text-mist">{body}</p>
    </div>
  );
}
