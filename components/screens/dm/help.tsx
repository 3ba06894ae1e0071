"use client";

import { BookOpen, ChartLine, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { SeatLink } from "@/components/features/seats/seat-link";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { Hint, Section } from "@/components/ui/card";
import { type Move, useMoves } from "./moves/moves";
import { usePanel } from "./panel";

const STEPS = [
  ["Invite the party.", "Menu, then Invite, has their link, and your recovery link to keep safe."],
  ["Start the night.", "Players roll on their phones. The ··· on a card lets you do anything for them."],
  ["Make a move.", "It falls on everyone who is ticked. Undo and Amend, in the log, put any mistake right."],
  ["End the night.", "You get a recap for the group’s chat."],
];

function Explained({ moves }: { moves: Move[] }): ReactNode {
  return (
    <dl className="grid gap-x-4 gap-y-1 text-sm sm:grid-cols-[max-content_1fr]">
      {moves.map(({ label, about, key, Icon }) => (
        <div key={label} className="col-span-full grid sm:grid-cols-subgrid">
          <dt className="flex items-center gap-2 self-start font-bold">
            <Icon aria-hidden className="size-4 text-soul" /> {label}
            {key && <kbd className="ml-auto font-sans font-normal text-mist max-sm:hidden">{key}</kbd>}
          </dt>
          <dd className="text-mist">{about}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Help(): ReactNode {
  const { open } = usePanel();
  const { play, atHand } = useMoves();
  const { settings } = useCampaign();
  return (
    <>
      <ol className="grid list-decimal gap-1 pl-5 text-mist">
        {STEPS.map(([step, how]) => (
          <li key={step}>
            <b className="text-moon">{step}</b> {how}
          </li>
        ))}
      </ol>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button asChild>
          <SeatLink to="/rules">
            <BookOpen aria-hidden /> Read or change the rules
          </SeatLink>
        </Button>
        <Button asChild>
          <SeatLink to="/handout">
            <Printer aria-hidden /> The players’ handout
          </SeatLink>
        </Button>
        <Button onClick={() => open({ name: "forecast" })}>
          <ChartLine aria-hidden /> Forecast the days ahead
        </Button>
      </div>
      <Section title="What each button does">
        <Explained moves={[...play, ...atHand]} />
        {settings.systems.includes("corruption") && (
          <Hint>A card’s two dice are Integrity, which counts down, and Void, which counts up.</Hint>
        )}
        <Hint>A letter makes its move. 1 to 9 picks one character, and 0 everyone. Ctrl K finds anything.</Hint>
      </Section>
    </>
  );
}
