"use client";

import { Dices, MoonStar } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Flame } from "@/components/art/flame";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { noteArrival, useArrival } from "@/components/live/newcomer";
import { Button } from "@/components/ui/button";
import { plays } from "@/lib/campaign/characters/status";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Lesson } from "@/lib/rulebook/lessons";

interface Props {
  lessons: Lesson[];
  character: OwnCharacter;
}

const PICTURES = [
  <Flame key="soul" light={{ band: "bright", incarnum: null }} className="w-7" />,
  <Dices key="cost" aria-hidden className="size-7 p-0.5 text-blood" />,
  <MoonStar key="rest" aria-hidden className="size-7 p-0.5 text-holy" />,
];

/** The three cards. They come before a first cast, so they use the browser's own dialog, which needs no script fetched. */
export function Lessons({ lessons, character, onClose }: Props & { onClose(): void }): ReactNode {
  const { settings } = useCampaign();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    // Or the button at the end would take the focus, and the first card would scroll away.
    dialog.current?.focus();
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label="How to play"
      tabIndex={-1}
      onClose={onClose}
      className="m-auto max-h-dvh w-full max-w-md animate-arrive bg-transparent text-moon outline-none backdrop:bg-night/95 lg:max-w-5xl"
    >
      <ol className="grid grid-cols-1 gap-2 px-3 pt-3 lg:grid-cols-3 lg:gap-4">
        {lessons.map(({ title, lines }, index) => (
          <li key={title} className="panel grid grid-cols-1 content-start gap-1 border-edge/60 p-3 lg:gap-3 lg:p-5">
            <h2 className="flex min-h-9 items-center gap-2 font-serif text-xl leading-tight font-semibold">
              <span aria-hidden className="shrink-0">
                {PICTURES[index]}
              </span>
              {title}
            </h2>
            {lines
              .filter(({ system }) => plays(character, system, settings))
              .map(({ lead, text }) => (
                <p key={text} className="leading-tight text-mist lg:text-lg">
                  {lead && <b className="text-moon">{lead}. </b>}
                  {text}
                </p>
              ))}
          </li>
        ))}
      </ol>
      <form method="dialog" className="sticky bottom-0 mx-auto grid gap-1 p-3 max-lg:bg-night lg:max-w-md">
        <p className="text-center text-xs text-mist">Tap any dotted word for its rule. These cards are under More.</p>
        <Button type="submit" variant="primary" size="lg">
          Got it
        </Button>
      </form>
    </dialog>
  );
}

/** Shown once, to a player who has just joined. Someone who comes back on another device is spared them. */
export function FirstLessons({ lessons, character }: Props): ReactNode {
  const { view, entries } = useCampaign();
  const path = useSeatPath();
  const arrival = useArrival(path);
  const hasCast = entries.some(({ events }) =>
    events.some(({ type, who }) => type === "cast" && who?.id === character.id),
  );
  const unplayed = view.day === 1 && character.incarnum === character.maxIncarnum && !hasCast;
  const returning = arrival === "took" && !unplayed;
  useEffect(() => {
    if (returning) noteArrival(path, null);
  }, [returning, path]);
  if (!arrival || returning || view.prompts.length > 0) return null;
  return <Lessons lessons={lessons} character={character} onClose={() => noteArrival(path, null)} />;
}
