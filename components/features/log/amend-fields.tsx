"use client";

import type { ReactNode } from "react";
import { OneOffChoices, ToggleChips, WhisperToggle } from "@/components/features/soul/save-options";
import { useCampaign } from "@/components/live/campaign";
import { useSrd } from "@/components/live/use-srd";
import { Disclosure } from "@/components/ui/card";
import { Input, NumberInput } from "@/components/ui/input";
import { Toggle } from "@/components/ui/toggle";
import { findSpell } from "@/lib/campaign/characters/spells";
import type { Amendment } from "@/lib/campaign/schema/amendment";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { MAX_AMOUNT } from "@/lib/dice/dice";
import { PLAIN_SAVE } from "./amendment";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

interface Props {
  /** The entry's values, with the changes made so far. */
  values: Amendment;
  change(some: Amendment): void;
}

/** A spell cannot be cast below its own level, and a cantrip has no other. */
export function LevelField({ values: { spell, level }, change, caster }: Props & { caster?: OwnCharacter }): ReactNode {
  const { spells } = useCampaign().view;
  const srd = useSrd().data?.spells ?? [];
  const least = (spell && findSpell([...spells, ...srd, ...(caster?.favourites ?? [])], spell)?.level) ?? 1;
  if (least === 0 && level === 0) return null;
  return (
    <fieldset className="grid min-w-0 grid-cols-5 gap-1 sm:grid-cols-9">
      <legend className="mb-1 text-sm text-mist">
        Level{Number(least) > 1 && ` (${spell} is level ${least} at least)`}
      </legend>
      {LEVELS.map((each) => (
        <Toggle
          key={each}
          size="default"
          tick={false}
          className="px-0"
          aria-label={`Level ${each}`}
          aria-disabled={each < Number(least) || undefined}
          pressed={each === level}
          onPressedChange={() => each >= Number(least) && change({ level: each })}
        >
          {each}
        </Toggle>
      ))}
    </fieldset>
  );
}

export function SaveFields({ values, change, saver }: Props & { saver: OwnCharacter }): ReactNode {
  const choices = { ...PLAIN_SAVE, ...values.save };
  return (
    <div className="grid grid-cols-1 gap-2 [&_button]:min-h-11">
      <ToggleChips toggles={choices} onChange={(some) => change({ save: { ...choices, ...some } })} />
      <WhisperToggle character={saver} choices={choices} onChange={(save) => change({ save })} />
      <Disclosure summary="Bonus dice and changed forms">
        <OneOffChoices choices={choices} onChange={(save) => change({ save })} />
      </Disclosure>
    </div>
  );
}

/** Whichever amounts the entry has. Hit points are whole numbers, and a drain may be dice. */
export function AmountFields({ values, change, wounds }: Props & { wounds: boolean }): ReactNode {
  const { amount, damage, by, marks, characterIds } = values;
  const whole = (label: string, key: "amount" | "by" | "marks", min: number, max: number): ReactNode => (
    <NumberInput
      data-first
      label={label}
      min={min}
      max={max}
      value={Number(values[key])}
      onChange={(value) => change({ [key]: value })}
    />
  );
  if (by !== undefined) return whole("Amount", "by", -MAX_AMOUNT, MAX_AMOUNT);
  if (marks !== undefined) return whole("Marks", "marks", 1, 100);
  if (amount === undefined) return null;
  if (!characterIds) return whole("Amount", "amount", 0, 9999);
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-2">
      <Input
        data-first
        label="Amount"
        autoCapitalize="none"
        value={String(amount)}
        onFocus={(event) => event.target.select()}
        onChange={(text) => change({ amount: text })}
      />
      {wounds && (
        <Input
          label="HP damage"
          autoCapitalize="none"
          value={String(damage || "")}
          onChange={(text) => change({ damage: text.trim() ? text : 0 })}
        />
      )}
    </div>
  );
}

interface GroupProps {
  legend: string;
  able: { id: string; name: string }[];
  ids?: string[];
  onChange(ids: string[]): void;
}

export function GroupField({ legend, able, ids = [], onChange }: GroupProps): ReactNode {
  const toggled = (id: string, on: boolean): string[] =>
    able.map((each) => each.id).filter((other) => (other === id ? on : ids.includes(other)));
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1.5">
      <legend className="mb-1 text-sm text-mist">{legend}</legend>
      {able.map(({ id, name }) => (
        <Toggle key={id} size="default" pressed={ids.includes(id)} onPressedChange={(on) => onChange(toggled(id, on))}>
          {name}
        </Toggle>
      ))}
    </fieldset>
  );
}
