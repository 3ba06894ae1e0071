"use client";

import type { ReactNode } from "react";
import { percent } from "@/components/soul/odds";
import { describeClasses } from "@/components/soul/statuses";
import { Disclosure, Hint, Warning } from "@/components/ui/card";
import { cn } from "@/lib/cn";
import { marginOf } from "@/lib/forecast/outlook";
import type { Member, MemberForecast, Prospect, Terms } from "@/lib/forecast/party";
import { MOST_SUSTAINED } from "@/lib/forecast/sustain";
import { describeOwnDay, inWords } from "@/lib/forecast/wording";
import { IncarnumChart, PossessionChart } from "./charts";
import { DayTable, FlowTable } from "./tables";
import { useAnswer } from "./use-answer";

function spellsADay(count: number): string {
  if (count >= MOST_SUSTAINED) return `${MOST_SUSTAINED} or more spells a day`;
  return count > 0 ? `about ${inWords(count)} ${count === 1 ? "spell" : "spells"} a day` : "less than one spell a day";
}

function leadOf({ character: { name }, day }: Member, { sustains, days }: Prospect): string {
  if (sustains === -1) return `${name} cannot sustain such days, even without a spell.`;
  if (sustains !== null)
    return `${name} can sustain ${spellsADay(sustains)}${day.holy > 0 ? ", besides Holy ones" : ""}.`;
  const likelyOn = days.findIndex(({ possessed }) => possessed >= 0.5) + 1;
  if (likelyOn > 0) return `${name} is likely to be Possessed by day ${likelyOn}.`;
  const { possessed = 0, gone = 0 } = days.at(-1) ?? {};
  return `${name} ${gone >= 0.5 ? "is unlikely to last" : possessed + gone < 0.01 ? "is safe" : "is likely to last"} until day ${days.length}.`;
}

function Chances({ forecast: { ours, authors } }: { forecast: MemberForecast }): ReactNode {
  const { possessed = 0, gone = 0 } = ours.days.at(-1) ?? {};
  const runs = ours.runs ?? authors?.runs;
  return (
    <p className="text-sm">
      <b>{percent(possessed)}</b> chance of Possession by day {ours.days.length}
      {authors && <span className="text-mist"> (the author’s: {percent(authors.days.at(-1)?.possessed ?? 0)})</span>}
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
  return (
    <article aria-label={name} aria-busy={isStale} className="panel grid grid-cols-1 content-start gap-3 p-3.5">
      <div
        className={cn(
          "grid grid-cols-1 content-start gap-3 transition-opacity",
          isStale && "opacity-60 delay-500",
          !answer && !problem && "min-h-96",
        )}
      >
        <header className="grid grid-cols-1 gap-0.5">
          <p className="eyebrow">{describeClasses(member.character) || name}</p>
          <p className="font-serif text-xl leading-tight font-semibold">
            {answer ? leadOf(member, answer.ours) : problem ? name : `Working out ${name}’s days…`}
          </p>
          {answer && <Chances forecast={answer} />}
        </header>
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
