"use client";

import type { ReactNode } from "react";
import { ClauseItem, Sourced } from "@/components/features/rules/rulebook";
import { SettingChoice } from "@/components/features/rules/setting-choice";
import { Disclosure } from "@/components/ui/card";
import { Toggle } from "@/components/ui/toggle";
import { rulebookFor } from "@/lib/rulebook/rulebook";
import type { Clause, Section } from "@/lib/rulebook/section";
import { SOURCE_NAMES } from "@/lib/rulebook/section";
import { SETTING_CHOICES } from "@/lib/rulebook/settings";
import { FEATURE_NAMES, isOn } from "@/lib/rules/pack/features";
import { FEATURES, type Feature, NO_PACK } from "@/lib/rules/pack/pack";
import { RULINGS } from "@/lib/rules/pack/rulings";
import { counted } from "@/lib/words/terms";
import { useEditing } from "./editing";
import { TunableClause } from "./tunable-clause";

/** The edition bears on many clauses, so it is chosen once, in Settings. */
const isChosenHere = ({ setting }: Clause): boolean => setting !== "edition" && RULINGS.some((key) => key === setting);

function ChosenRuling({ clause }: { clause: Clause }): ReactNode {
  const { typed, edit } = useEditing();
  const choices = SETTING_CHOICES.find(({ key }) => key === clause.setting);
  return (
    <Sourced source={clause.source}>
      <p className="text-mist">{clause.text}</p>
      {choices && (
        <div className="max-w-xs">
          <SettingChoice
            choices={choices}
            settings={typed.settings}
            onChange={(change) => edit(({ settings }) => ({ settings: { ...settings, ...change } }))}
          />
        </div>
      )}
    </Sourced>
  );
}

function EditableSection({
  section: { id, title, clauses },
  original,
}: {
  section: Section;
  original: Clause[];
}): ReactNode {
  const { settings } = useEditing().typed;
  const isShown = (clause: Clause): boolean =>
    clause.source === "author" || clause.source === "table" || !!clause.form || isChosenHere(clause);
  const folded = clauses.filter((clause) => !isShown(clause));
  return (
    <section id={id} aria-labelledby={`${id}-title`} className="panel grid grid-cols-1 gap-3 p-3.5 sm:p-5">
      <h2 id={`${id}-title`} className="font-display text-xl font-semibold">
        {title}
      </h2>
      <ul className="grid grid-cols-1 gap-4">
        {clauses.filter(isShown).map((clause) => {
          const { form, text, setting } = clause;
          if (form)
            return (
              <TunableClause
                key={form}
                form={form}
                source={original.find((each) => each.form === form)?.source ?? "author"}
              />
            );
          return isChosenHere(clause) ? (
            <ChosenRuling key={setting} clause={clause} />
          ) : (
            <ClauseItem key={text} clause={clause} />
          );
        })}
      </ul>
      {folded.length > 0 && (
        <Disclosure summary={`${counted(folded.length, "ruling")} on the details`}>
          <ul className="grid grid-cols-1 gap-3">
            {folded.map((clause) => (
              <ClauseItem key={clause.text} clause={clause} settings={settings} />
            ))}
          </ul>
        </Disclosure>
      )}
    </section>
  );
}

function Features(): ReactNode {
  const { draft, edit } = useEditing();
  const switchTo = (feature: Feature, on: boolean): void =>
    edit(({ off }) => ({ off: FEATURES.filter((each) => (each === feature ? !on : off.includes(each))) }));
  return (
    <fieldset className="panel grid min-w-0 grid-cols-1 gap-2 p-3.5 sm:p-5">
      <legend className="float-left font-display text-xl font-semibold">The author’s features</legend>
      <p className="text-mist">One that you switch off leaves every screen, and the rulebook.</p>
      <div className="flex flex-wrap gap-1">
        {FEATURES.map((feature) => (
          <Toggle key={feature} pressed={isOn(feature, draft)} onPressedChange={(on) => switchTo(feature, on)}>
            {FEATURE_NAMES[feature]}
          </Toggle>
        ))}
      </div>
    </fieldset>
  );
}

/** The parts of the rulebook that have something to change. */
export function EditableRules(): ReactNode {
  const { valid, typed } = useEditing();
  const original = rulebookFor({ settings: typed.settings, rules: NO_PACK }).flatMap(({ clauses }) => clauses);
  const sections = rulebookFor({ settings: typed.settings, rules: valid.rules }).filter(({ clauses }) =>
    clauses.some((clause) => clause.form || isChosenHere(clause)),
  );
  return (
    <>
      <p className="text-mist">
        Change any boxed number or word. Nothing changes at the table until you adopt it. A rule marked{" "}
        <b>{SOURCE_NAMES.author}</b> comes from the homebrew’s own writer, and <b>{SOURCE_NAMES.ruling}</b> is this
        app’s choice where they left a gap.
      </p>
      {sections.map((section) => (
        <EditableSection key={section.id} section={section} original={original} />
      ))}
      {typed.settings.systems.includes("incarnum") && <Features />}
    </>
  );
}
