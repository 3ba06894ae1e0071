"use client";

import type { ReactNode } from "react";
import { Disclosure, Hint } from "@/components/ui/card";
import { Input, NumberInput } from "@/components/ui/input";
import { Choice, optionsOf } from "@/components/ui/toggle";
import { findNamesake } from "@/lib/campaign/characters/namesake";
import { newCharacter } from "@/lib/campaign/characters/sheet";
import { plays } from "@/lib/campaign/characters/status";
import { LIMITS } from "@/lib/campaign/limits";
import type { Sheet } from "@/lib/campaign/schema/character";
import type { Settings } from "@/lib/campaign/schema/settings";
import { choiceId, SYSTEM_CHOICES } from "@/lib/rulebook/settings";
import { MAGICS } from "@/lib/rules/corruption/kinds";
import { type Ability, HIT_DICE } from "@/lib/rules/fifth-edition";
import { RANGES } from "@/lib/rules/pack/numbers";
import type { HouseRules } from "@/lib/rules/pack/pack";
import { CasterFields, ClassFields } from "./class-fields";
import { type Draft, revise } from "./draft";
import { SlotFields } from "./slot-fields";

export const MAGIC_NAMES = { arcane: "Arcane", divine: "Divine", primal: "Primal" };
const MAGIC_OPTIONS = optionsOf(MAGICS, MAGIC_NAMES);

interface Props {
  draft: Draft;
  /** `step` is what was done, without what follows from it. */
  onChange(draft: Draft, step: Sheet): void;
  settings: Settings;
  isNew?: boolean;
  /** For the most Incarnum that a new character can start with. */
  rules?: HouseRules;
  /** Who else is in the party, to warn of a second character of one name. */
  others?: readonly { name: string }[];
  /** Whether it offers the choice of rules, in a campaign that has both. */
  choosesRules?: boolean;
}

function FifthEditionFields({ draft, onChange, settings, isNew, rules }: Props): ReactNode {
  const edit = (step: Sheet): void => onChange(revise(draft, step), step);
  const score = (ability: Ability): ReactNode => (
    <NumberInput
      key={ability}
      label={ability.toUpperCase()}
      min={1}
      max={50}
      value={draft.abilities[ability]}
      onChange={(value) => edit({ abilities: { [ability]: value } })}
    />
  );
  const save = (ability: Ability): ReactNode => (
    <NumberInput
      key={ability}
      label={`${ability.toUpperCase()} save`}
      min={-30}
      max={50}
      value={draft.saves[ability]}
      onChange={(value) => edit({ saves: { [ability]: value } })}
    />
  );
  return (
    <>
      <ClassFields classes={draft.classes} onChange={(classes) => edit({ classes })} />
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
            onChange={(maxHp) => edit({ maxHp })}
            onEmpty={() => edit({ maxHp: null })}
          />
          {isNew && (
            <NumberInput
              label="Starting Incarnum"
              min={0}
              max={rules ? newCharacter("draft", 0, draft, rules).maxIncarnum : RANGES.maxIncarnum.max}
              placeholder="Full"
              value={draft.incarnum ?? null}
              onEmpty={() => onChange({ ...draft, incarnum: undefined }, {})}
              onChange={(incarnum) => onChange({ ...draft, incarnum }, {})}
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
              onChange={(count) => edit({ hitDice: { ...draft.hitDice, [die]: count } })}
            />
          ))}
        </fieldset>
        <div className="grid grid-cols-2 gap-2">
          {(["str", "dex"] as const).map(score)}
          {(["str", "dex", "int", "cha"] as const).map(save)}
        </div>
        <CasterFields classes={draft.classes} onChange={(classes) => edit({ classes })} />
      </Disclosure>
      {settings.slots && (
        <SlotFields draft={draft} settings={settings} onChange={(extraSlots) => edit({ extraSlots })} />
      )}
    </>
  );
}

export function SheetFields(props: Props): ReactNode {
  const { draft, onChange, settings, choosesRules, others = [] } = props;
  const edit = (step: Sheet): void => onChange(revise(draft, step), step);
  const namesake = findNamesake(others, draft.name);
  return (
    <>
      <Input
        data-first
        required
        label="Character name"
        maxLength={LIMITS.name}
        value={draft.name}
        // A name of spaces alone is then empty, which the browser refuses before it is sent.
        onChange={(name) => edit({ name: name.replace(/\p{Cc}/gu, " ").trimStart() })}
      />
      {namesake && (
        <p role="status" className="text-sm text-holy">
          {namesake.name} is already in the party. Two of one name are hard to tell apart.
        </p>
      )}
      {choosesRules && new Set(settings.systems).size > 1 && (
        <Choice
          label="Plays by"
          options={SYSTEM_CHOICES.options.map(({ value, label }) => ({ value: choiceId(value), label }))}
          value={choiceId(draft.systems)}
          onChange={(id) => edit({ systems: id.split(",") as Draft["systems"] })}
        />
      )}
      {plays(draft, "incarnum", settings) && <FifthEditionFields {...props} />}
      {plays(draft, "corruption", settings) && (
        <Choice label="Magic" options={MAGIC_OPTIONS} value={draft.magic} onChange={(magic) => edit({ magic })} />
      )}
    </>
  );
}
