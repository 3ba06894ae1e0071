"use client";

import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Dice } from "@/components/art/dice";
import { ASKED_FOR } from "@/components/features/soul/prompts";
import { type Rolling, useRolling } from "@/components/features/soul/rolling";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { useDraft } from "@/components/ui/use-draft";
import { usePainted } from "@/components/ui/use-painted";
import type { EntryView, OwnCharacter } from "@/lib/campaign/schema/view";
import { cn } from "@/lib/cn";
import { type Thrown, thrownIn } from "@/lib/show/thrown";
import { summarize } from "@/lib/words/summary";
import { signed } from "@/lib/words/terms";
import type { Verdict } from "@/lib/words/verdict";
import { concerns, EntryText } from "./entry";
import { Fixes } from "./fixes";
import { lastResultFor } from "./last-result";

type OwnResult = Verdict & { cause: string; change: number };

/** A result that is longer, such as a poem, is folded, since it stands over every tab. */
const LONG = { letters: 200, lines: 5 };

const TONES: Record<OwnResult["tone"], string> = {
  good: "text-soul",
  bad: "text-moon",
  grave: "text-blood",
  holy: "text-holy",
  void: "text-void",
};

/** The dice are as large as the room between the words and the number allows. */
function Headline({ outcome, dice, still }: { outcome: OwnResult; dice: Thrown[]; still: boolean }): ReactNode {
  const { title, cause, tone, change } = outcome;
  const cramped = dice.length > 0 && title.length > 6;
  return (
    <div className={cn("flex items-center gap-1.5", (cause || dice.length > 0) && "min-h-11 tall:min-h-15")}>
      <p className="grid w-26 shrink-0 grow grid-cols-1">
        <b
          className={cn(
            "font-serif text-2xl/[1.1] font-semibold large-text:text-xl!",
            !cramped && "tall:text-3xl/[1.1]",
            TONES[tone],
          )}
        >
          {title}
        </b>
        <bdi className="truncate text-left text-mist">{cause}</bdi>
      </p>
      {dice.length > 0 && (
        <div className="@container large-text:hidden" style={{ width: `${dice.length * 3 + 1}rem` }}>
          <div
            className="flex justify-center [--most:2rem] tall:[--most:2.8rem]"
            style={{ fontSize: `min(var(--most), ${100 / (1.06 * Math.min(dice.length, 6) + 0.7)}cqw)` }}
          >
            <Dice dice={dice} still={still} sketched={dice.some(({ face }) => face === null)} apart={30} />
          </div>
        </div>
      )}
      <b className={cn("numeral min-w-12 shrink-0 text-right text-4xl", change < 0 ? "text-blood" : "text-soul")}>
        {change !== 0 && signed(change)}
      </b>
    </div>
  );
}

/** The last result, and the dice of a tap that has none yet. They rise at once, and land once the new number is painted. */
function useRoll(character: OwnCharacter): { entry?: EntryView; inTheAir: Rolling | null } {
  const { entries } = useCampaign();
  const rolling = useRolling(character);
  const roll = useMemo(() => {
    const entry = lastResultFor(entries, character.id);
    // The entry can arrive a moment before its tap leaves the queue.
    return { entry, inTheAir: rolling && rolling.key !== entry?.key ? rolling : null };
  }, [entries, rolling, character.id]);
  return usePainted(roll, { atOnce: roll.inTheAir !== null });
}

interface Props {
  character: OwnCharacter;
  /** Entries that are on screen already. One loss shown twice would read as two. */
  unlessIn?: EntryView[];
}

/** This character's last result: the dice as they land, the outcome, and the working a tap away. */
export function Latest({ character, unlessIn = [] }: Props): ReactNode {
  const { entries, version, terms, settings } = useCampaign();
  const { entry, inTheAir } = useRoll(character);
  const [mountedAt] = useState(version);
  const [worked, setWorked] = useDraft("working shown", false);
  const own = useMemo(
    () => entry && { ...entry, events: entry.events.filter(({ who }) => who?.id === character.id) },
    [entry, character.id],
  );
  const events = own?.events ?? [];
  const last = entries
    .findLast((each) => concerns(each, character.id))
    ?.events.find((event) => event.type === "dismissed");
  const { verdict, cause, change, notes, working } = summarize(events, settings);
  const outcome = verdict && !entry?.undoneBy ? { ...verdict, cause, change: change ?? 0 } : null;
  const told = working.join("\n");
  const long = !outcome && (told.length > LONG.letters || told.split("\n").length > LONG.lines);
  const [unfoldedAt, unfold] = useState(0);
  const unfolded = unfoldedAt === entry?.version;

  // The button that was pressed may be a screen further down.
  const section = useRef<HTMLElement>(null);
  const tapped = inTheAir?.key ?? (outcome && entry && entry.version > mountedAt && entry.key);
  useEffect(() => {
    if (tapped) section.current?.scrollIntoView({ block: "nearest" });
  }, [tapped]);

  if (!inTheAir && (entry ? unlessIn.some((shown) => shown.version === entry.version) : !last?.refused)) return null;
  const headline: OwnResult | null = inTheAir
    ? { title: "Rolling…", cause: inTheAir.cause, tone: "bad", change: 0 }
    : outcome;
  return (
    <section ref={section} aria-label="Latest" className="scroll-mt-72 px-1 text-sm">
      {last?.refused && (
        <p className="pb-1 text-holy">
          The {terms.dm} said no to {ASKED_FOR[last.refused]}.
        </p>
      )}
      {headline && (
        <Headline
          key={inTheAir?.key ?? entry?.key ?? entry?.version}
          outcome={headline}
          dice={inTheAir?.dice ?? thrownIn(events)}
          still={!inTheAir && (entry?.version ?? 0) <= mountedAt}
        />
      )}
      {entry && own && (
        <div className={cn(inTheAir && "invisible")}>
          {outcome && !worked && <p className="line-clamp-4 text-moon empty:hidden">{notes.join(". ")}</p>}
          <div hidden={headline !== null && !worked} className={cn(long && !unfolded && "[&_p>span]:line-clamp-2")}>
            <EntryText unnamed entry={own} />
          </div>
          <div
            className={cn(
              "-my-1.5 flex items-center large-text:flex-wrap",
              outcome ? "justify-between" : "justify-end gap-x-4",
            )}
          >
            {outcome && (
              <Button
                variant="ghost"
                className="-ml-2 gap-0.5 px-1.5 text-sm"
                aria-expanded={worked}
                onClick={() => setWorked(!worked)}
              >
                <ChevronRight aria-hidden className={cn("transition-transform", worked && "rotate-90")} />
                Details
              </Button>
            )}
            {long && (
              <Button
                variant="ghost"
                className="mr-auto -ml-2 px-2 text-sm"
                aria-expanded={unfolded}
                onClick={() => unfold(unfolded ? 0 : entry.version)}
              >
                {unfolded ? "Fold" : "Read it all"}
              </Button>
            )}
            <Fixes entry={entry} characterId={character.id} />
          </div>
        </div>
      )}
    </section>
  );
}
