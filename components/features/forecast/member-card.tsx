"use client";

import type { ReactNode } from "react";
import { describeClasses } from "@/components/features/soul/statuses";
import { Disclosure, Hint, Warning } from "@/components/ui/card";
import { cn } from "@/lib/cn";
import { type Day, spellsADay } from "@/lib/forecast/day";
import { endedBy, likelyPossessedBy, marginOf } from "@/lib/forecast/outlook";
import type { Member, MemberForecast, Prospect, Terms } from "@/lib/forecast/party";
import { MOST_SUSTAINED } from "@/lib/forecast/sustain";
import { describeOwnDay, inWords } from "@/lib/forecast/wording";
import { percent } from "@/lib/words/percent";
import { counted } from "@/lib/words/terms";
import { IncarnumChart, PossessionChart } from "./charts";
import { DayTable, FlowTable } from "./tables";
import { useAnswer } from "./use-answer";

function paceInWords(count: number): string {
  if (count >= MOST_SUSTAINED) return `${MOST_SUSTAINED} or more spells a day`;
  return count > 0 ? `about ${inWords(count)} ${count === 1 ? "spell" : "spells"} a day` : "less than one spell a day";
}

function leadOf({ character: { name }, day }: Member, prospect: Prospect): string {
  const { start, sustains, days } = prospect;
  if (start === 0) return `${name} is Possessed already.`;
  if (sustains === -1) return `${name} cannot sustain such days, even without a spell.`;
  const besides = spellsADay(day).holy > 0 ? ", besides Holy ones" : "";
  if (sustains !== null) return `${name} can sustain ${paceInWords(sustains)}${besides}.`;
  const likelyBy = likelyPossessedBy(prospect);
  if (likelyBy) return `${name} is likely to be Possessed by day ${likelyBy}.`;
  const ended = endedBy(prospect);
  const verdict = ended < 0.01 ? "is safe" : ended < 0.5 ? "is likely to last" : "is unlikely to last";
  return `${name} ${verdict} for ${counted(days.length, "day")}.`;
}

/** It names the pace that it assumes, which may be more than the one that the lead says can be sustained. */
function Chances({ day, forecast: { ours, authors } }: { day: Day; forecast: MemberForecast }): ReactNode {
  const { possessed = 0, gone = 0 } = ours.days.at(-1) ?? {};
  const byAuthor = percent(authors?.days.at(-1)?.possessed ?? possessed);
  const { others } = spellsADay(day);
  const runs = ours.runs ?? authors?.runs;
  return (
    <p className="text-sm">
      {others > 0 && `At ${inWords(others)} a day: `}
      <b>{percent(possessed)}</b> chance of Possession by day {ours.days.length}
      {byAuthor !== percent(possessed) && (
        <>
          {" "}
          <span className="whitespace-nowrap text-mist">(the author’s: {byAuthor})</span>
        </>
      )}
      {gone > 0 && `, and ${percent(gone)} of death or the Void`}.
      {runs && (
        <span className="text-holy">
          {" "}
          Sampled from {runs} campaigns: within {(100 * marginOf(runs)).toFixed(1)} points, 19 times in 20.
        </span>
      )}
    </p>
  );
}

/** `children` are the fields that change this member's day. */
export function MemberCard({
  member,
  terms,
  children,
}: {
  member: Member;
  terms: Terms;
  children: ReactNode;
}): ReactNode {
  const { answer, problem, isStale } = useAnswer("forecastMember", [member, terms]);
  const { name } = member.character;
  const fading = cn("transition-opacity", isStale && "opacity-70 delay-500");
  return (
    <article
      aria-label={name}
      aria-busy={isStale}
      className="panel row-span-3 grid grid-cols-1 grid-rows-subgrid p-3.5"
    >
      <header className={cn("grid grid-cols-1 content-start gap-0.5", fading)}>
        <p className="eyebrow">{describeClasses(member.character) || name}</p>
        <p className="font-serif text-xl leading-tight font-semibold">
          {answer ? leadOf(member, answer.ours) : problem ? name : `Working out ${name}’s days…`}
        </p>
        {answer && <Chances day={member.day} forecast={answer} />}
      </header>
      <div className={cn("grid grid-cols-1 content-start gap-3", fading, !answer && !problem && "min-h-96")}>
        {problem && <Warning>{problem}</Warning>}
        {answer && (
          <>
            <IncarnumChart name={name} forecast={answer} />
            <PossessionChart name={name} forecast={answer} />
            <FlowTable forecast={answer} />
          </>
        )}
      </div>
      <div className="border-t pt-2">
        <Hint>{describeOwnDay(member.day)}</Hint>
        <Disclosure summary={`Change ${name}’s day`}>{children}</Disclosure>
        {answer && (
          <Disclosure summary="Day by day">
            <DayTable forecast={answer} />
          </Disclosure>
        )}
      </div>
    </article>
  );
}
