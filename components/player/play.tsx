"use client";

import { Dice5, Flame, HeartPulse, type LucideIcon, Menu, Users } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Latest } from "@/components/log/latest";
import { Cast } from "@/components/soul/cast";
import { Fallen, Hero } from "@/components/soul/hero";
import { Prompts } from "@/components/soul/prompts";
import { deferred } from "@/components/ui/deferred";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { plays, whyCannotAct } from "@/lib/campaign/standing";
import { Absence, type Missed } from "./absence";
import { Party } from "./party";

const Powers = deferred(() => import("@/components/soul/powers").then((module) => module.Powers));
const Corruption = deferred(() => import("@/components/corruption/corruption").then((module) => module.Corruption));
const History = deferred(() => import("./history").then((module) => module.History));
const More = deferred(() => import("./more").then((module) => module.More));

interface Pane {
  name: string;
  Icon: LucideIcon;
  content: ReactNode;
}

function usePanes(character: OwnCharacter): Pane[] {
  const { settings } = useCampaign();
  const casting = whyCannotAct(character) ? <Fallen character={character} /> : <Cast character={character} />;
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
    : [corruption, cast];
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
  const pane = panes.find(({ name }) => name === chosen) ?? panes[0];

  const newestPrompt = view.prompts.findLast(({ characterId }) => characterId === character.id)?.id;
  useEffect(() => {
    if (newestPrompt) scrollTo(0, 0);
  }, [newestPrompt]);

  return (
    <Tabs.Root
      value={pane?.name}
      onValueChange={choose}
      className="flex grow flex-col gap-2 [--bar:3.25rem] [--ground:var(--color-night)]"
    >
      <Hero character={character} />
      <Prompts character={character} />
      <Absence missed={missed} />
      <Latest character={character} unlessIn={missed.entries} />
      {panes.map(({ name, content }) => (
        <Tabs.Content
          key={name}
          value={name}
          tabIndex={-1}
          className="flex grow flex-col gap-2 outline-none data-[state=inactive]:hidden"
        >
          {content}
        </Tabs.Content>
      ))}
      <Tabs.List
        aria-label="Your screens"
        className="sticky bottom-0 z-10 -mx-3 flex h-(--bar) shrink-0 border-t bg-deep sm:mx-0 sm:rounded-t-xl sm:border-x"
      >
        {panes.map(({ name, Icon }) => (
          <Tabs.Trigger
            key={name}
            value={name}
            className="-mt-px grid flex-1 place-content-center justify-items-center border-t-2 border-transparent text-xs font-bold text-mist -outline-offset-4 focus-visible:rounded-xl aria-selected:border-soul aria-selected:text-soul"
          >
            <Icon aria-hidden className="size-5" />
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
    </Tabs.Root>
  );
}
