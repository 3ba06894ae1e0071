"use client";

import type { ReactNode } from "react";
import { toggled } from "@/components/features/toggled";
import { useCampaign } from "@/components/live/campaign";
import { Toggle } from "@/components/ui/toggle";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { Details } from "./casting";
import { WhisperToggle } from "./save-options";
import type { ReadyCast } from "./use-cast-plan";

interface Props {
  character: OwnCharacter;
  ready: ReadyCast;
  change(details: Details): void;
}

/** A chip for each tag that a caster may choose. */
export function ChosenTags({ tags = [], onChange }: { tags?: string[]; onChange(tags: string[]): void }): ReactNode {
  return useCampaign()
    .view.rules.tags.filter(({ chosen }) => chosen)
    .map(({ name }) => (
      <Toggle key={name} pressed={tags.includes(name)} onPressedChange={(on) => onChange(toggled(tags, name, on))}>
        <bdi className="truncate">{name}</bdi>
      </Toggle>
    ));
}

/** The chips that only some casts have. */
export function CastChips({ character, ready, change }: Props): ReactNode {
  const { view } = useCampaign();
  const { choices, plan, asksConcentration, doubtsBless } = ready;
  const { save = {}, radiant, tags } = choices;
  return (
    <>
      <ChosenTags tags={tags} onChange={(next) => change({ tags: next })} />
      {plan.strain?.save && (
        <WhisperToggle character={character} choices={save} onChange={(next) => change({ save: next })} />
      )}
      {plan.strain?.save && doubtsBless && (
        <Toggle pressed={save.bless === true} onPressedChange={(bless) => change({ save: { ...save, bless } })}>
          Blessed by another
        </Toggle>
      )}
      {radiant !== undefined && (
        <Toggle pressed={radiant} onPressedChange={(on) => change({ radiant: on })}>
          Radiant this time
        </Toggle>
      )}
      {asksConcentration && (
        <Toggle pressed={plan.concentrates === true} onPressedChange={(concentration) => change({ concentration })}>
          Concentration
        </Toggle>
      )}
      {plan.measured && (
        <Toggle pressed={plan.mark === "fumble"} onPressedChange={(fumbled) => change({ fumbled })}>
          Fumbled
        </Toggle>
      )}
      {view.role === "dm" && plan.costly && !plan.holy && (
        <Toggle pressed={plan.waived} onPressedChange={(waived) => change({ waived })}>
          Waive Strain
        </Toggle>
      )}
    </>
  );
}

/** Whom Bless or Bane falls on. Their toggles then follow the caster's concentration. */
export function Targets({ ready: { choices }, change }: Omit<Props, "character">): ReactNode {
  const { targetIds = [] } = choices;
  const party = useCampaign().view.characters.filter(
    ({ retired, status }) => !retired && status !== "dead" && status !== "void",
  );
  return (
    <fieldset aria-label="On whom" className="min-w-0">
      <legend className="text-xs text-mist">
        On whom? {targetIds.length === 0 && <span className="text-holy">Nobody yet: tap each one.</span>}
      </legend>
      <div className="flex flex-wrap gap-1 pt-1">
        {party.map(({ id, name }) => (
          <Toggle
            key={id}
            tick={false}
            className="max-w-32 min-w-11 px-1.5"
            pressed={targetIds.includes(id)}
            onPressedChange={(on) => change({ targetIds: toggled(targetIds, id, on) })}
          >
            <span className="truncate">{name}</span>
          </Toggle>
        ))}
      </div>
    </fieldset>
  );
}
