"use client";

import { type ReactNode, useId } from "react";
import { Disclosure, Hint } from "@/components/ui/card";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { useDraft } from "@/components/ui/use-draft";
import { riseFor } from "@/lib/campaign/characters/conform";
import type { Character } from "@/lib/campaign/schema/character";
import type { Settings } from "@/lib/campaign/schema/settings";
import { HABIT_DAYS } from "@/lib/chronicle/habits";
import { cn } from "@/lib/cn";
import { departsFromAuthor } from "@/lib/forecast/dials";
import { PACES } from "@/lib/forecast/pace";
import type { Terms } from "@/lib/forecast/party";
import { hasPace } from "@/lib/forecast/played";
import { describeSharedDay } from "@/lib/forecast/wording";
import { MAX_DAYS } from "@/lib/protocol/limits";
import { isOn } from "@/lib/rules/pack/features";
import { type Pack, rulesOf } from "@/lib/rules/pack/pack";
import { counted } from "@/lib/words/terms";
import { type Assumptions, daysUnder, type PartyHabits } from "./assumptions";
import { Legend } from "./charts";
import { MemberCard } from "./member-card";
import { OwnDayFields } from "./own-day-fields";
import { type Prepared, SharedDayFields } from "./shared-day-fields";
import { Solver } from "./solver";
import { TopUp, useTopUp } from "./top-up";

const PACE_NAMES = { light: "Light", normal: "Normal", brutal: "Brutal", played: "As we played" };
const STARTS = optionsOf(["now", "rested"] as const, { now: "As they are", rested: "Full" });

/** What the DM has not chosen is left out, so that it follows the campaign: the pace turns to their own in time. */
type Chosen = Omit<Assumptions, "pace"> & { pace?: Assumptions["pace"]; days: number; startsFull?: boolean };

export interface ForecastProps {
  party: Character[];
  settings: Settings;
  rules: Pack;
  tags?: Terms["tags"];
  /** What the charts call `rules`. */
  called: "Your rules" | "Your draft" | "These rules";
  prepared?: Prepared[];
  /** Given for a campaign's own party, who start from where they stand. A sample party starts full. */
  habits?: PartyHabits;
  onTry?(numbers: Pack["numbers"]): void;
}

export function IncarnumForecast({
  party,
  settings,
  rules,
  tags,
  called,
  prepared = [],
  habits,
  onTry,
}: ForecastProps): ReactNode {
  const slider = useId();
  const { topUp } = useTopUp();
  const [assumed, assume] = useDraft<Chosen>("forecast", {
    days: 14,
    shared: {},
    own: {},
  });
  const { days, own, startsFull: rested = habits === undefined } = assumed;
  const isMeasured = hasPace(party.map(({ id }) => habits?.[id]));
  const paces = isMeasured ? ([...PACES, "played"] as const) : PACES;
  const pace = paces.find((each) => each === (assumed.pace ?? "played")) ?? "normal";
  const house = rulesOf({ settings, rules });
  const { shared, members } = daysUnder({ ...assumed, pace }, party, house, habits);
  const terms = { settings, rules, tags, days, rested, topUp };
  const isChanged = Object.keys({ ...assumed.shared, ...own }).length > 0;
  return (
    <div className="grid grid-cols-1 gap-3">
      <div
        className={cn(
          "grid max-w-2xl gap-x-3 gap-y-2 large-text:grid-cols-1",
          isMeasured ? "@xl:grid-cols-[3fr_2fr]" : "grid-cols-[minmax(13rem,3fr)_minmax(0,2fr)]",
        )}
      >
        <Choice
          label={isChanged ? "Each day, with your changes" : "Each day"}
          options={optionsOf<Assumptions["pace"]>(paces, PACE_NAMES)}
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
        {habits && !rested && party.some((who) => riseFor(who, house) > 0) && <TopUp />}
        <Disclosure summary="Change everyone’s day">
          <Choice
            label="Starting"
            options={STARTS}
            value={rested ? "rested" : "now"}
            onChange={(start) => assume({ ...assumed, startsFull: start === "rested" })}
          />
          <SharedDayFields
            day={shared}
            vileTypes={isOn("vileFoe", house) ? house.vileTypes : []}
            prepared={prepared}
            onChange={(changes) => assume({ ...assumed, shared: { ...assumed.shared, ...changes } })}
          />
        </Disclosure>
      </div>
      <Legend ours={departsFromAuthor(rules) ? called : null} />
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
      <Solver members={members} terms={terms} onDays={(next) => assume({ ...assumed, days: next })} onTry={onTry} />
      <Hint>
        Light, Normal and Brutal are our guesses, and not the author’s.
        {isMeasured && ` “As we played” is measured from each character’s last ${HABIT_DAYS} days at most.`} To sustain
        a pace is to keep the chance of Possession under 10% for a month, from full. Nobody is Released, Fumbles, drops
        to 0 HP or taps a trigger.
      </Hint>
    </div>
  );
}
