"use client";

import { Dice5, Flame, HeartPulse, Menu, Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { lastResultFor } from "@/components/features/log/last-result";
import { Latest } from "@/components/features/log/latest";
import { Cast } from "@/components/features/soul/cast";
import { castsMatter } from "@/components/features/soul/casts-matter";
import { Fallen, Hero } from "@/components/features/soul/hero";
import { Prompts } from "@/components/features/soul/prompts";
import { useRolling } from "@/components/features/soul/rolling";
import { useCampaign } from "@/components/live/campaign";
import { deferred } from "@/components/ui/deferred";
import { plays, whyCannotAct } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { Absence, type Missed } from "./absence";
import { Party } from "./party";
import { type Pane, TabBar } from "./tab-bar";

const Powers = deferred(() => import("./later").then((module) => module.Powers));
const Corruption = deferred(() => import("./later").then((module) => module.Corruption));
const Struggle = deferred(() => import("./later").then((module) => module.Struggle));
const History = deferred(() => import("./later").then((module) => module.History));
const More = deferred(() => import("./later").then((module) => module.More));

/** It stands where the last result will, so it takes no room of its own. */
function FirstCast({ character }: { character: OwnCharacter }): ReactNode {
  const { view, settings, entries } = useCampaign();
  const rolling = useRolling(character);
  const busy = rolling || view.shortRest || view.prompts.some(({ characterId }) => characterId === character.id);
  if (busy || !plays(character, "incarnum", settings) || lastResultFor(entries, character.id)) return null;
  return (
    <p className="hidden px-1 pt-3 text-center text-mist tall:block large-text:hidden!">
      When you cast a spell, tap its level, then <b className="text-moon">Roll</b>.
      <br />
      No spells? See what else you can do in <b className="text-moon">Powers</b>.
    </p>
  );
}

function usePanes(character: OwnCharacter): Pane[] {
  const { view, settings } = useCampaign();
  const fallen = (
    <>
      <Fallen character={character} />
      {character.status === "possessed" && view.rules.triggers.some((trigger) => trigger.while) && (
        <Struggle character={character} />
      )}
    </>
  );
  const casting = whyCannotAct(character) ? (
    fallen
  ) : (
    <>
      <FirstCast character={character} />
      <Cast character={character} />
    </>
  );
  const cast = { name: "Cast", Icon: Flame, content: casting };
  const powers = { name: "Powers", Icon: HeartPulse, content: <Powers character={character} /> };
  const corruption = { name: "Corruption", Icon: Dice5, content: <Corruption character={character} /> };
  const party = (
    <>
      <Party />
      <History character={character} />
    </>
  );
  const own = plays(character, "incarnum", settings)
    ? [cast, powers, ...(plays(character, "corruption", settings) ? [corruption] : [])]
    : [corruption, ...(castsMatter(character, view) ? [cast] : [])];
  return [
    ...own,
    { name: "Party", Icon: Users, content: party },
    { name: "More", Icon: Menu, content: <More character={character} /> },
  ];
}

/** One character: the soul and whatever waits on it, over panes that the thumb switches between. */
export function Play({ character, missed }: { character: OwnCharacter; missed: Missed }): ReactNode {
  const { view } = useCampaign();
  const panes = usePanes(character);
  const [chosen, choose] = useState("");

  // A request about an entry shows under that entry, where the player is looking.
  const newestPrompt = view.prompts.findLast(
    (prompt) => prompt.characterId === character.id && !(prompt.kind === "request" && prompt.version),
  )?.id;
  useEffect(() => {
    if (newestPrompt) scrollTo(0, 0);
  }, [newestPrompt]);

  function open(pane: string): void {
    choose(pane);
    scrollTo(0, 0);
  }

  return (
    <div className="flex grow flex-col gap-2 [--bar:--spacing(13)] [--ground:var(--color-night)]">
      <Hero character={character} />
      <Prompts character={character} />
      <Absence missed={missed} />
      <Latest character={character} unlessIn={missed.entries} />
      <TabBar panes={panes} chosen={chosen} onChoose={open} />
    </div>
  );
}
