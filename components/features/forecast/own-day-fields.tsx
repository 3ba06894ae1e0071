"use client";

import type { ReactNode } from "react";
import { toggled } from "@/components/features/toggled";
import { Checkbox, NumberInput } from "@/components/ui/input";
import type { Member } from "@/lib/forecast/party";
import { isOn } from "@/lib/rules/pack/features";
import { RANGES } from "@/lib/rules/pack/numbers";
import type { Pack } from "@/lib/rules/pack/pack";
import type { OwnChanges } from "./assumptions";

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOST_OF_A_LEVEL = 20;

interface Props {
  member: Member;
  rules: Pack;
  onChange(changes: OwnChanges): void;
}

export function OwnDayFields({ member: { character, day }, rules, onChange }: Props): ReactNode {
  const { spells, pushing, tags = [] } = day;
  const { bears } = character;
  const pushes = isOn("pushingPast", rules);
  const usualPushing = { below: Math.ceil(character.maxIncarnum / 5), upTo: 2 };
  const countAt = (level: number): number => spells.filter((other) => other === level).length;
  const withCount = (changed: number, count: number): number[] =>
    LEVELS.flatMap((level) => new Array<number>(level === changed ? count : countAt(level)).fill(level));
  const levels = rules.numbers.strainFromLevel === 0 || countAt(0) > 0 ? LEVELS : LEVELS.slice(1);
  return (
    <>
      <fieldset className="grid min-w-0 grid-cols-5 gap-1.5">
        <legend className="mb-1 text-sm text-mist">Spells a day, at each level</legend>
        {levels.map((level) => (
          <NumberInput
            key={level}
            label={level === 0 ? "Cantrip" : `Lv ${level}`}
            min={0}
            max={MOST_OF_A_LEVEL}
            value={countAt(level)}
            onChange={(count) => onChange({ spells: withCount(level, count) })}
          />
        ))}
      </fieldset>
      <div className="grid grid-cols-2 gap-2">
        <NumberInput
          label="Holy, lowest first"
          min={0}
          max={spells.length}
          value={day.holy}
          onChange={(holy) => onChange({ holy })}
        />
        <NumberInput
          label="Hit Dice a day"
          hint={day.shortRests === 0 && "Needs a short rest."}
          min={0}
          max={40}
          value={day.hitDice}
          onChange={(hitDice) => onChange({ hitDice })}
        />
      </div>
      {pushes && (
        <Checkbox checked={pushing !== null} onChange={(on) => onChange({ pushing: on ? usualPushing : null })}>
          Pushes Past when low
        </Checkbox>
      )}
      {pushes && pushing && (
        <div className="grid grid-cols-2 gap-2">
          <NumberInput
            label="Below Incarnum"
            min={1}
            max={RANGES.maxIncarnum.max}
            value={pushing.below}
            onChange={(below) => onChange({ pushing: { ...pushing, below } })}
          />
          <NumberInput
            label="Up to Exhaustion"
            min={1}
            max={RANGES.lethalExhaustion.max - 1}
            value={pushing.upTo}
            onChange={(upTo) => onChange({ pushing: { ...pushing, upTo } })}
          />
        </div>
      )}
      {rules.tags.map(({ name, chosen }) => (
        <Checkbox
          key={name}
          checked={tags.includes(name)}
          onChange={(on) => onChange({ tags: toggled(tags, name, on) })}
        >
          {chosen ? `Chooses ${name} at each cast` : `${name} is on all day`}
        </Checkbox>
      ))}
      {rules.triggers
        .filter((trigger) => trigger.for === "bearers")
        .map(({ name }) => (
          <Checkbox
            key={name}
            checked={bears.includes(name)}
            onChange={(on) => onChange({ bears: toggled(bears, name, on) })}
          >
            Suppose {character.name} bears {name}
          </Checkbox>
        ))}
    </>
  );
}
