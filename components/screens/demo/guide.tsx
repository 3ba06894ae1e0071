"use client";

import { HeartCrack } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { STEPS, type Step } from "./step";

function promptFor(step: Step, hero?: OwnCharacter): [title: string, how: ReactNode] {
  const { name, incarnum } = hero ?? {};
  switch (step) {
    case "cast":
      return [
        "Cast this",
        <>
          Magic costs Incarnum, the light of the soul, and {name} has {incarnum} left. On her phone, tap <b>Fireball</b>
          , then <b>Roll</b>.
        </>,
      ];
    case "drain":
      return [
        "Now drain her",
        <>
          You are the DM. On the panel, tap{" "}
          <HeartCrack aria-label="Narrative loss" className="inline size-[1em] text-moon" /> on her card, type{" "}
          <b>{incarnum}</b>, and take all that she has. Watch the TV.
        </>,
      ];
    case "undo":
      return [
        "Now undo it",
        <>
          At 0 she is Possessed. Too cruel? Tap <b>Undo</b> at the top of the panel’s log, and every screen takes it
          back.
        </>,
      ];
    case "done":
      return [
        "That is the game",
        "Every screen here is real, so try a Vile Foe or a Whisper. At your table, players join by scanning a code.",
      ];
  }
}

/** One prompt at a time. */
export function Guide({ step, hero, leave }: { step: Step; hero?: OwnCharacter; leave(): void }): ReactNode {
  const [title, how] = promptFor(step, hero);
  const done = step === "done";
  return (
    <section
      aria-label="Guide"
      className="panel grid content-between gap-1 p-3 max-lg:sticky max-lg:top-1 max-lg:z-10 max-lg:bg-deep lg:p-5"
    >
      <div aria-live="polite" className="grid gap-1 lg:gap-2">
        <h1 className="font-serif text-2xl leading-none font-semibold lg:text-4xl">{title}</h1>
        <p className="leading-snug text-mist lg:text-lg 2xl:text-2xl [&_b]:text-moon">{how}</p>
      </div>
      <div className="flex items-center justify-between gap-3">
        <p className="text-sm text-mist">
          {done ? "The demo is not kept." : `Demo, step ${STEPS.indexOf(step) + 1} of ${STEPS.length - 1}`}
        </p>
        <Button variant={done ? "primary" : "ghost"} size={done ? "default" : "sm"} onClick={leave}>
          Start my own
        </Button>
      </div>
    </section>
  );
}
