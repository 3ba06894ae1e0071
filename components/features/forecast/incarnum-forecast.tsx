"use client";

import { type ReactNode, useId } from "react";
import { Disclosure, Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { useDraft } from "@/components/ui/use-draft";
import type { Character } from "@/lib/campaign/schema/character";
import type { Settings } from "@/lib/campaign/schema/settings";
import { departsFromAuthor } from "@/lib/forecast/dials";
import { PACES } from "@/lib/forecast/pace";
import { describeSharedDay } from "@/lib/forecast/wording";
import { MAX_DAYS } from "@/lib/protocol/limits";
import { type Pack, rulesOf } from "@/lib/rules/pack/pack";
import { counted } from "@/lib/words/terms";
import { type Assumptions, daysUnder } from "./assumptions";
import { Legend } from "./charts";
import { MemberCard } from "./member-card";
import { OwnDayFields } from "./own-day-fields";
import { type Prepared, SharedDayFields } from "./shared-day-fields";
import { Solver } from "./solver";

const PACE_OPTIONS = optionsOf(PACES, { light: "Light", normal: "Normal", brutal: "Brutal" });
const STARTS = optionsOf(["now", "rested"] as const, { now: "As they are", rested: "Full" });

export interface ForecastProps {
  party: Character[];
  settings: Settings;
  rules: Pack;
  /** Whether `rules` are a draft, and not yet the table's. */
  isDraft: boolean;
  prepared?: Prepared[];
  onTry?(numbers: Pack["numbers"]): void;
}

export function IncarnumForecast({ party, settings, rules, isDraft, prepared = [], onTry }: ForecastProps): ReactNode {
  const slider = useId();
  const [assumed, assume] = useDraft<Assumptions>("forecast", {
    pace: "normal",
    days: 14,
    rested: isDraft,
    shared: {},
    own: {},
  });
  const { pace, days, rested, own } = assumed;
  const house = rulesOf({ settings, rules });
  const { shared, members } = daysUnder(assumed, party, house);
  const terms = { settings, rules, days, rested };
  const isChanged = Object.keys({ ...assumed.shared, ...own }).length > 0;
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="grid max-w-2xl grid-cols-[minmax(13rem,3fr)_minmax(0,2fr)] gap-x-3">
        <Choice
          label={isChanged ? "Each day, with your changes" : "Each day"}
          options={PACE_OPTIONS}
          value={isChanged ? null : pace}
          onChange={(next) => assume({ ...assumed, pace: next, shared: {}, own: {} })}
        />
        <div className="grid content-start gap-1">
          <label htmlFor={slider} className="text-sm text-mist">
            Over <b className="text-moon">{counted(days, "day")}</b>
          </label>
          <input
            id={slider}
            type="range"
            className="h-11 w-full"
            min={1}
            max={MAX_DAYS}
            value={days}
            onChange={({ target }) => assume({ ...assumed, days: target.valueAsNumber })}
          />
        </div>
      </div>
      <div>
        <p className="text-sm">
          <span className="text-mist">Assumed for everyone, each day:</span> {describeSharedDay(shared)}. They start{" "}
          {rested ? "full" : "as they are"}.
        </p>
        <Disclosure summary="Change everyone’s day">
          <Choice
            label="Starting"
            options={STARTS}
            value={rested ? "rested" : "now"}
            onChange={(start) => assume({ ...assumed, rested: start === "rested" })}
          />
          <SharedDayFields
            day={shared}
            vileTypes={house.vileTypes}
            prepared={prepared}
            onChange={(changes) => assume({ ...assumed, shared: { ...assumed.shared, ...changes } })}
          />
        </Disclosure>
      </div>
      <Legend ours={departsFromAuthor(rules) ? (isDraft ? "Your draft" : "Your rules") : null} />
      <div className="grid grid-cols-1 gap-3 @2xl:grid-cols-2 @5xl:grid-cols-3">
        {members.map((member) => {
          const { id } = member.character;
          return (
            <MemberCard key={id} member={member} terms={terms}>
              <OwnDayFields
                member={member}
                rules={rules}
                onChange={(changes) => assume({ ...assumed, own: { ...own, [id]: { ...own[id], ...changes } } })}
              />
            </MemberCard>
          );
        })}
      </div>
      <Solver members={members} terms={terms} onTry={onTry} />
      <Hint>
        The three kinds of day are our guesses, and not the author’s. To sustain a pace is to keep the chance of
        Possession under 10% for a month, from full. Nobody is Released, Fumbles, drops to 0 HP or taps a trigger.
      </Hint>
    </div>
  );
}
