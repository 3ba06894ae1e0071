"use client";

import type { ReactNode } from "react";
import { toggled } from "@/components/features/toggled";
import { Hint } from "@/components/ui/card";
import { Checkbox, Input } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import { conformed } from "@/lib/campaign/characters/conform";
import { LIMITS } from "@/lib/campaign/limits";
import { withoutUndefined } from "@/lib/campaign/schema/parse";
import type { DraftTrigger } from "@/lib/packs/draft";
import { bearersOf } from "@/lib/packs/draft-bearers";
import { belongsTo } from "@/lib/packs/systems";
import { occasionNames, usesInWords } from "@/lib/rulebook/trigger-words";
import { AUTHORS } from "@/lib/rules/pack/numbers";
import { allSteps, OCCASIONS, PACK_LIMITS, rulesOf, type Trigger, type When } from "@/lib/rules/pack/pack";
import { allOf } from "@/lib/words/lists";
import { isolated } from "@/lib/words/terms";
import { CountBlank, SelectBlank, Wrong } from "./blanks";
import { partyIn, useEditing, useProblem } from "./editing";
import { WithFormulaHelp } from "./formula-blank";
import { OnlyIf } from "./only-if";
import { Steps } from "./steps";

const USUAL_USES = [1, 2, 3, 4, 5, 6, 10];

interface Props {
  drafted: DraftTrigger;
  path: string;
  onChange(drafted: DraftTrigger): void;
}

function Bearers({ drafted, onChange }: Props): ReactNode {
  const { characters } = useEditing();
  const bearers = bearersOf(drafted, characters);
  const toggle = (id: string, on: boolean): void => onChange({ ...drafted, bearers: toggled(bearers, id, on) });
  return (
    <fieldset aria-label="Bearers" className="flex min-w-0 flex-wrap items-center gap-1">
      {characters
        .filter(({ id, retired }) => !retired || bearers.includes(id))
        .map(({ id, name }) => (
          <Toggle key={id} pressed={bearers.includes(id)} onPressedChange={(on) => toggle(id, on)}>
            <bdi className="truncate">{name}</bdi>
          </Toggle>
        ))}
      {bearers.length === 0 && <Hint>Nobody bears it yet. You can also give it from a character’s card.</Hint>}
    </fieldset>
  );
}

/** A trigger as a sentence to fill in. */
export function TriggerBuilder(props: Props): ReactNode {
  const { drafted, path, onChange } = props;
  const { trigger } = drafted;
  const editing = useEditing();
  const { settings } = editing.typed;
  const [nameProblem, belowProblem, stepsProblem] = [
    useProblem(`${path}.name`),
    useProblem(`${path}.below`),
    editing.problems.find(({ blank }) => blank === `${path}.do`)?.why,
  ];
  const change = (some: Partial<Trigger>): void =>
    onChange({ ...drafted, trigger: withoutUndefined({ ...trigger, ...some }) });
  const names = occasionNames(settings);
  const occasions = OCCASIONS.filter((when) => when === trigger.when || belongsTo(when, settings.systems));
  const uses = [...new Set([...USUAL_USES, trigger.uses ?? 1])].sort((a, b) => a - b);
  const souls = partyIn(editing, "incarnum").map((who) => conformed(who, rulesOf(editing.valid)).state);
  const neverAbove = souls.filter(({ maxIncarnum }) => maxIncarnum < (trigger.below ?? 0));
  const quarter = Math.ceil((souls[0] ?? AUTHORS).maxIncarnum / 4);
  const changeWhen = (when: When): void =>
    change({ when, uses: undefined, below: when === "fallsBelow" ? quarter : undefined });

  return (
    <>
      <Input
        label="Trigger name"
        className="max-w-sm"
        maxLength={LIMITS.name}
        problem={nameProblem}
        value={trigger.name}
        onChange={(name) => change({ name })}
        onFocus={({ target }) => drafted.was === null && target.select()}
      />
      <WithFormulaHelp>
        <p className="font-serif text-lg">
          When{" "}
          <SelectBlank
            label="When"
            value={trigger.when}
            options={occasions.map((when) => [when, names[when]])}
            onChange={changeWhen}
          />
          {trigger.when === "fallsBelow" && (
            <>
              {" "}
              <CountBlank
                label="Below"
                problem={belowProblem}
                value={trigger.below ?? 0}
                onChange={(below) => change({ below })}
              />
            </>
          )}
          {trigger.when === "tapped" && (
            <>
              {" "}
              <SelectBlank
                label="How often"
                value={trigger.uses}
                options={[
                  [undefined, "any number of times"],
                  ...uses.map((count) => [count, usesInWords(count, settings)] as const),
                ]}
                onChange={(count) => change({ uses: count })}
              />
            </>
          )}
          , for{" "}
          <SelectBlank
            label="For whom"
            value={trigger.for ?? "everyone"}
            options={[
              ["everyone", "everyone"],
              ["bearers", "those I choose"],
            ]}
            onChange={(reach) => change({ for: reach === "bearers" ? reach : undefined })}
          />
          :
        </p>
        <Wrong>{belowProblem}</Wrong>
        {neverAbove.length > 0 && (
          <Hint>
            It cannot fire for {allOf(neverAbove.map(({ name }) => isolated(name)))}, whose maximum is already below
            that.
          </Hint>
        )}
        {trigger.for === "bearers" && <Bearers {...props} />}
        <OnlyIf trigger={trigger} path={`${path}.if`} onChange={(test) => change({ if: test })} />
        <Steps
          trigger={trigger}
          path={`${path}.do`}
          depth={0}
          steps={trigger.do}
          onChange={(steps) => change({ do: steps })}
        />
        <Wrong>{stepsProblem}</Wrong>
        {allSteps(trigger.do).length === PACK_LIMITS.steps && (
          <Hint>A trigger has at most {PACK_LIMITS.steps} steps.</Hint>
        )}
      </WithFormulaHelp>
      <div>
        {belongsTo("possessed", settings.systems) &&
          (trigger.while || trigger.when === "tapped" || trigger.when === "dawn") && (
            <Checkbox checked={!!trigger.while} onChange={(on) => change({ while: on ? "possessed" : undefined })}>
              Only for the Possessed
              {trigger.when === "tapped" && <span className="text-mist">: they may tap it themselves</span>}
            </Checkbox>
          )}
        <Checkbox
          checked={trigger.secret ?? false}
          onChange={(on) => change({ secret: on || undefined, mayPossess: undefined })}
        >
          Keep it secret<span className="text-mist">: players see the numbers move, but not why</span>
        </Checkbox>
        {trigger.secret && allSteps(trigger.do).some((step) => "lose" in step) && (
          <Checkbox checked={trigger.mayPossess ?? false} onChange={(on) => change({ mayPossess: on || undefined })}>
            It may Possess<span className="text-mist">: otherwise a secret loss stops at 1 Incarnum</span>
          </Checkbox>
        )}
        {trigger.when === "tapped" && (
          <Hint>
            {trigger.secret
              ? "Its button is only in your own window for each character."
              : "Its button is on the phone, and in your window for each character."}
          </Hint>
        )}
      </div>
    </>
  );
}
