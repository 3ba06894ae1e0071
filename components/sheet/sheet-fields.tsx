"use client";

import type { ReactNode } from "react";
import { Disclosure, Hint } from "@/components/ui/card";
import { Input, NumberInput } from "@/components/ui/input";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { LIMITS } from "@/lib/campaign/limits";
import type { Settings } from "@/lib/campaign/schema/settings";
import { plays } from "@/lib/campaign/standing";
import { choiceId, SYSTEM_CHOICES } from "@/lib/rulebook/settings";
import { MAGICS } from "@/lib/rules/corruption/track";
import { AUTHORS } from "@/lib/rules/house/numbers";
import { type Ability, HIT_DICE } from "@/lib/rules/incarnum/soul";
import { ClassFields } from "./class-fields";
import { type Draft, revise } from "./draft";

const MAGIC_OPTIONS = optionsOf(MAGICS, { arcane: "Arcane", divine: "Divine", primal: "Primal" });

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
  settings: Settings;
  isNew?: boolean;
  /** Whether it offers the choice of rules, in a campaign that has both. */
  choosesRules?: boolean;
}

function FifthEditionFields({ draft, onChange, isNew }: Props): ReactNode {
  const score = (ability: Ability): ReactNode => (
    <NumberInput
      key={ability}
      label={ability.toUpperCase()}
      min={1}
      max={50}
      value={draft.abilities[ability]}
      onChange={(value) => onChange(revise(draft, { abilities: { ...draft.abilities, [ability]: value } }))}
    />
  );
  const save = (ability: Ability): ReactNode => (
    <NumberInput
      key={ability}
      label={`${ability.toUpperCase()} save`}
      min={-30}
      max={50}
      value={draft.saves[ability]}
      onChange={(value) => onChange({ ...draft, saves: { ...draft.saves, [ability]: value } })}
    />
  );
  return (
    <>
      <ClassFields classes={draft.classes} onChange={(classes) => onChange(revise(draft, { classes }))} />
      <div className="grid grid-cols-4 gap-2">{(["con", "int", "wis", "cha"] as const).map(score)}</div>
      <div className="grid grid-cols-2 gap-2">{(["con", "wis"] as const).map(save)}</div>
      <Hint>The saves follow from class and scores. Change them if an item or a feat adds more.</Hint>
      <Disclosure summary="Hit points, Hit Dice and other saves">
        <div className="grid grid-cols-2 gap-2">
          <NumberInput
            label="Maximum HP"
            placeholder="On paper"
            min={1}
            max={9999}
            value={draft.maxHp}
            // An imported sheet may bring its current hit points, which a new maximum makes meaningless.
            onChange={(maxHp) => onChange({ ...draft, maxHp, hp: undefined })}
            onEmpty={() => onChange({ ...draft, maxHp: null, hp: undefined })}
          />
          {isNew && (
            <NumberInput
              label="Starting Incarnum"
              min={0}
              max={AUTHORS.maxIncarnum}
              value={draft.incarnum ?? AUTHORS.maxIncarnum}
              onChange={(incarnum) => onChange({ ...draft, incarnum })}
            />
          )}
        </div>
        <fieldset aria-label="Hit Dice" className="grid min-w-0 grid-cols-5 gap-1.5">
          {HIT_DICE.toReversed().map((die) => (
            <NumberInput
              key={die}
              label={die}
              min={0}
              max={100}
              value={draft.hitDice[die] ?? 0}
              onChange={(count) => onChange({ ...draft, hitDice: { ...draft.hitDice, [die]: count } })}
            />
          ))}
        </fieldset>
        <div className="grid grid-cols-2 gap-2">
          {(["str", "dex"] as const).map(score)}
          {(["str", "dex", "int", "cha"] as const).map(save)}
        </div>
      </Disclosure>
    </>
  );
}

export function SheetFields(props: Props): ReactNode {
  const { draft, onChange, settings, choosesRules } = props;
  return (
    <>
      <Input
        data-first
        required
        label="Character name"
        maxLength={LIMITS.name}
        value={draft.name}
        onChange={(name) => onChange({ ...draft, name })}
      />
      {choosesRules && new Set(settings.systems).size > 1 && (
        <Choice
          label="Plays by"
          options={SYSTEM_CHOICES.options.map(({ value, label }) => ({ value: choiceId(value), label }))}
          value={choiceId(draft.systems)}
          onChange={(id) => onChange({ ...draft, systems: id.split(",") as Draft["systems"] })}
        />
      )}
      {plays(draft, "incarnum", settings) && <FifthEditionFields {...props} />}
      {plays(draft, "corruption", settings) && (
        <Choice
          label="Magic"
          options={MAGIC_OPTIONS}
          value={draft.magic}
          onChange={(magic) => onChange({ ...draft, magic })}
        />
      )}
    </>
  );
}
