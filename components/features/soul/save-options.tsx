"use client";

import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { toggled } from "@/components/features/toggled";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { Hint } from "@/components/ui/card";
import { NumberInput } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import type { CommandOf } from "@/lib/campaign/schema/commands";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { HIT_DICE } from "@/lib/rules/fifth-edition";
import type { SavePlan } from "@/lib/rules/incarnum/saving-throw";
import type { SaveToggles } from "@/lib/rules/incarnum/soul";
import { signed } from "@/lib/words/terms";

export type SaveChoices = NonNullable<CommandOf<"cast">["save"]>;

const TOGGLES = [
  ["advantage", "Advantage", "Adv"],
  ["disadvantage", "Disadvantage", "Dis"],
  ["bless", "Bless", "Bless"],
  ["bane", "Bane", "Bane"],
] as const;

export function ToggleChips({
  toggles,
  onChange,
}: {
  toggles: SaveToggles;
  onChange(change: Partial<SaveToggles>): void;
}): ReactNode {
  const step = (by: number): void => onChange({ flat: toggles.flat + by });
  return (
    <fieldset aria-label="On saves" className="flex min-w-0 flex-wrap gap-1">
      {TOGGLES.map(([key, name, short]) => (
        <Toggle
          key={key}
          aria-label={name}
          tick={false}
          className="grow px-1 min-[22rem]:min-w-11"
          pressed={toggles[key]}
          onPressedChange={(on) => onChange({ [key]: on })}
        >
          {short}
        </Toggle>
      ))}
      <div className="flex items-center rounded-lg border bg-dusk">
        <Button
          variant="ghost"
          size="sm"
          className="min-h-8.5 px-1.5 min-[22rem]:min-w-11"
          aria-label="Lower the flat bonus"
          onClick={() => step(-1)}
        >
          <Minus aria-hidden />
        </Button>
        <span className={toggles.flat ? "rounded bg-moon px-0.5 font-bold text-night" : "px-0.5 text-mist"}>
          <span className="sr-only">Flat bonus </span>
          {signed(toggles.flat)}
        </span>
        <Button
          variant="ghost"
          size="sm"
          className="min-h-8.5 px-1.5 min-[22rem]:min-w-11"
          aria-label="Raise the flat bonus"
          onClick={() => step(1)}
        >
          <Plus aria-hidden />
        </Button>
      </div>
    </fieldset>
  );
}

/** These stay on, for every save, until they are switched off or the character sleeps. */
export function StandingToggles({ character }: { character: OwnCharacter }): ReactNode {
  const { send } = useCampaign();
  return (
    <ToggleChips
      toggles={character.toggles}
      onChange={(toggles) => send({ type: "setToggles", characterId: character.id, toggles })}
    />
  );
}

interface Props {
  character: OwnCharacter;
  choices: SaveChoices;
  onChange(choices: SaveChoices): void;
}

/** A spent Whisper bonus drops out of the choices, whoever spent it. */
export function stillValid(choices: SaveChoices, character: OwnCharacter): SaveChoices {
  return choices.useWhisper && character.whisperBonus === null ? { ...choices, useWhisper: false } : choices;
}

export function WhisperToggle({ character: { whisperBonus }, choices, onChange }: Props): ReactNode {
  if (whisperBonus === null) return null;
  return (
    <Toggle
      variant="void"
      pressed={choices.useWhisper ?? false}
      onPressedChange={(useWhisper) => onChange({ ...choices, useWhisper })}
    >
      Add Whisper +{whisperBonus}
    </Toggle>
  );
}

/** What is special about one save, and is forgotten after it. */
export function OneOffChoices({ choices, onChange }: Omit<Props, "character">): ReactNode {
  const { bonusDice = [], saveBonus } = choices;
  return (
    <div className="grid gap-2">
      <fieldset className="flex min-w-0 flex-wrap gap-1">
        <legend className="mb-1 text-sm text-mist">Bonus dice, for this save only</legend>
        {HIT_DICE.toReversed().map((die) => (
          <Toggle
            key={die}
            pressed={bonusDice.includes(die)}
            onPressedChange={(on) => onChange({ ...choices, bonusDice: toggled(bonusDice, die, on) })}
          >
            +{die}
          </Toggle>
        ))}
      </fieldset>
      <NumberInput
        label="Save bonus in a changed form"
        min={-30}
        max={50}
        value={saveBonus ?? null}
        onChange={(value) => onChange({ ...choices, saveBonus: value })}
        onEmpty={() => onChange({ ...choices, saveBonus: undefined })}
      />
    </div>
  );
}

/** "CON +2 +Bless, advantage" */
export function describePlan({ ability, bonus, dice, flats, mode }: SavePlan): string {
  const extras = [
    ...dice.map(({ label, sign }) => `${sign < 0 ? "−" : "+"}${label}`),
    ...flats.map(({ label, value }) => `${signed(value)} ${label}`),
  ];
  return `${[ability.toUpperCase(), signed(bonus), ...extras].join(" ")}${mode === "normal" ? "" : `, ${mode}`}`;
}

export function ExhaustionNote({ character: { exhaustion } }: { character: OwnCharacter }): ReactNode {
  const { edition } = useCampaign().settings;
  const effect =
    edition === "2024"
      ? exhaustion > 0 && `${signed(-2 * exhaustion)} on saves`
      : exhaustion >= 3 && "disadvantage on saves";
  return (
    effect && (
      <Hint>
        Exhaustion {exhaustion} gives {effect}. The app applies it.
      </Hint>
    )
  );
}
