"use client";

import type { ReactNode } from "react";
import { Hint, Warning } from "@/components/ui/card";
import { NumberInput } from "@/components/ui/input";
import { useDraft } from "@/components/ui/use-draft";
import type { Milestone } from "@/lib/forecast/corruption";
import { type Day, QUIET_DAY } from "@/lib/forecast/day";
import { departsFromAuthor } from "@/lib/forecast/dials";
import { CORRUPTION_DAYS } from "@/lib/forecast/outlook";
import type { Member, Terms } from "@/lib/forecast/party";
import { NO_PACK } from "@/lib/rules/pack/pack";
import type { ForecastProps } from "./incarnum-forecast";
import { useAnswer } from "./use-answer";

const MOST_CASTS = 20;

/** Chances are in percent. They start empty, since the author's text does not give the Measure's dice. */
interface Habits {
  casts: number;
  levelOne: number;
  tagged: number;
  fumble: number | null;
  hit: number | null;
  ruleOf7: number | null;
}

function dayOf({ casts, levelOne, tagged, fumble, hit, ruleOf7 }: Habits): Day {
  const spells = Array.from({ length: casts }, (_, index) => (index < levelOne ? 1 : 2));
  const measure = {
    fumble: (fumble ?? 0) / 100,
    hit: (hit ?? 0) / 100,
    ruleOf7: Math.min(100 - (hit ?? 0), ruleOf7 ?? 0) / 100,
  };
  return { ...QUIET_DAY, spells, tagged, measure };
}

function whenOf(day: number | null | undefined): string {
  return day ? `day ${day}` : "over a year";
}

function MilestoneTable({ milestones }: { milestones: Milestone[] }): ReactNode {
  const last = milestones.at(-1);
  const span = last?.days[2] ?? CORRUPTION_DAYS;
  const at = (day: number | null | undefined): number => (100 * (day ?? span)) / span;
  return (
    <table className="w-full text-sm tabular-nums">
      <thead className="text-mist">
        <tr className="text-right *:font-normal">
          <td colSpan={2} />
          <th className="w-21">Likely</th>
          <th className="w-19">8 in 10</th>
        </tr>
      </thead>
      <tbody>
        {milestones.map(({ void: die, days: [early, likely, late] }) => (
          <tr key={die} className="border-t text-right *:py-0.5">
            <th scope="row" className="w-21 text-left font-normal">
              {die === last?.void ? <b>The Void</b> : `Mutation ${die - 1}`}
            </th>
            <td>
              <svg aria-hidden className="h-4 w-full overflow-visible" fill="var(--color-void)">
                <rect x={`${at(early)}%`} y="4" width={`${at(late) - at(early)}%`} height="8" rx="4" opacity="0.4" />
                {likely && <circle cx={`${at(likely)}%`} cy="8" r="4" />}
              </svg>
            </td>
            <td>{whenOf(likely)}</td>
            <td className="text-mist">{early && `${early}–${late ?? "…"}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function MilestoneCard({
  names,
  member,
  terms,
}: {
  names: string;
  member: Member;
  terms: Omit<Terms, "days">;
}): ReactNode {
  const { answer, problem, isStale } = useAnswer("corruptionMilestones", [member, terms]);
  const authors = useAnswer(
    "corruptionMilestones",
    departsFromAuthor(terms.rules) ? [member, { ...terms, rules: NO_PACK }] : null,
  ).answer;
  const end = answer?.at(-1)?.days[1];
  return (
    <article aria-label={names} aria-busy={isStale} className="panel grid grid-cols-1 gap-2 p-3.5">
      <p className="eyebrow">{names}</p>
      {problem && <Warning>{problem}</Warning>}
      {answer && (
        <>
          <p className="font-serif text-xl leading-tight font-semibold">
            {end ? `The Void is likely by day ${end}.` : "The Void is unlikely within a year."}
          </p>
          {authors && authors.at(-1)?.days[1] !== end && (
            <Hint>By the author’s rules: {whenOf(authors.at(-1)?.days[1])}.</Hint>
          )}
          <MilestoneTable milestones={answer} />
        </>
      )}
    </article>
  );
}

export function CorruptionForecast({ party, settings, rules, tags }: ForecastProps): ReactNode {
  const [habits, setHabits] = useDraft<Habits>("corruption forecast", {
    casts: 3,
    levelOne: 1,
    tagged: 0,
    fumble: null,
    hit: null,
    ruleOf7: null,
  });
  const field = (key: keyof Habits, label: string, max: number, isChance = false): ReactNode => (
    <NumberInput
      label={label}
      min={0}
      max={max}
      value={habits[key]}
      onChange={(value) => setHabits({ ...habits, [key]: value })}
      fractions={isChance}
      onEmpty={isChance ? () => setHabits({ ...habits, [key]: null }) : undefined}
    />
  );
  const corruptsFrom = rules.numbers.corruptsFromLevel ?? 0;
  // With no triggers, characters at one place on the track have one future.
  const placeOf = ({ id, integrity, void: die }: Member["character"]): string =>
    rules.triggers.length > 0 ? id : `${integrity} ${die}`;
  const firsts = party.filter(
    (character) => character === party.find((other) => placeOf(other) === placeOf(character)),
  );
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="grid grid-cols-2 gap-2 @2xl:grid-cols-3 @5xl:grid-cols-6">
        {field("casts", "Casts a day", MOST_CASTS)}
        {field("levelOne", "Of them, level 1", habits.casts)}
        {field("tagged", "Of them, always mark", habits.casts)}
        {field("fumble", "Fumble, %", 100, true)}
        {field("hit", "Anchoring Hit, %", 100, true)}
        {field("ruleOf7", "Rule of 7, %", Number((100 - (habits.hit ?? 0)).toFixed(6)), true)}
      </div>
      <Hint>
        The rules do not say what dice the Measure uses, so give your table’s own chances. Anchoring is tried each night
        that Integrity is down: leave its two chances empty for a caster who never does. Casts above level 1 count as
        level 2.
        {corruptsFrom > 2 &&
          ` Spells of level ${corruptsFrom} or higher corrupt here, so count them as always marking.`}
      </Hint>
      {habits.fumble === null ? (
        <p className="font-serif text-lg">Give the chance of a Fumble to see the road to the Void.</p>
      ) : (
        <div className="grid grid-cols-1 items-start gap-3 @3xl:grid-cols-2">
          {firsts.map((character) => (
            <MilestoneCard
              key={character.id}
              names={party
                .filter((other) => placeOf(other) === placeOf(character))
                .map(({ name }) => name)
                .join(", ")}
              member={{ character, day: dayOf(habits) }}
              terms={{ settings, rules, tags, rested: false }}
            />
          ))}
        </div>
      )}
    </div>
  );
}
